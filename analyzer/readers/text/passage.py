"""Reads a text in full: a ticket, a transcript, a CI log or kubectl's output."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from analyzer.intake.limits import Limits
from analyzer.readers.documents.embedded import read_document
from analyzer.readers.kubectl.sections import read_section
from analyzer.readers.records import Listing, LogBlock, LogSource, ObjectRecord, Record
from analyzer.readers.text.escapes import plain_characters, plain_links, strip_colours
from analyzer.readers.text.fragments import document_runs, read_with_objects, status_block
from analyzer.readers.text.frames import printed_rows
from analyzer.readers.text.labels import Labels
from analyzer.readers.text.origins import RawOrigin
from analyzer.readers.text.parts import Parts, SectionWriters
from analyzer.readers.text.sections import Section, sections_of


@dataclass(frozen=True, slots=True)
class TextHint:
    """What a file's place in a bundle says of the tables in it."""

    kind: str = ""
    namespace: str = ""
    complete: bool = False


class TextReader:
    """Reads one file, whole or a piece at a time. It remembers under which command or heading a piece ended."""

    def __init__(self, source: LogSource, limits: Limits, hint: TextHint) -> None:
        self._source, self._limits, self._hint = source, limits, hint
        self._labels = Labels()
        self._section = Section(None)

    def decode(self, text: str, first_line: int) -> Iterator[Record]:
        """The objects that the text shows, and last a Passage for each log in it."""
        raw = _split_lines(text)
        rows = printed_rows(raw, first_line, self._labels)
        row_ends = {row.line: row.end_line for row in rows if row.end_line > row.line}
        parts = Parts(self._source, raw, first_line)
        for section in sections_of(rows, self._section):
            records, taken = _read_objects(self._source.file, section, self._limits, self._hint)
            for record in records:
                if isinstance(record, ObjectRecord):
                    record.origin = RawOrigin(record.origin, raw, row_ends, first_line)
                yield record
            parts.add(section, taken)
            self._section = replace(section, rows=[])
        yield from parts.passages()

    def pass_on(self, data: bytes, first_line: int, *, has_labels: bool) -> Iterator[LogBlock]:
        """Whole lines that hold no command, heading or object, undecoded."""
        writers = SectionWriters(self._source, self._section)
        if not has_labels:
            numbers = range(first_line, first_line + data.count(b"\n") + (not data.endswith(b"\n")))
            yield LogBlock(writers.source_of(""), data, first_line, numbers, writers.command_of(""))
            return
        lines = strip_colours(data.decode(errors="replace")).removesuffix("\n").split("\n")
        for label, own in self._labels.sort(lines, first_line).items():
            text = "\n".join([*own.values(), ""]).encode()
            yield LogBlock(writers.source_of(label), text, next(iter(own)), list(own), writers.command_of(label))


def _split_lines(text: str) -> list[str]:
    """Lines as editors and grep count them: str.splitlines would also break at form feeds and progress bars."""
    lines = text.split("\n" if "\n" in text else "\r")
    if not lines[-1]:
        lines.pop()
    return [line.rstrip("\r") for line in lines] if "\r" in text else lines


def _read_objects(
    file: str, section: Section, limits: Limits, hint: TextHint
) -> tuple[Sequence[ObjectRecord | Listing], set[int]]:
    if not section.rows and not section.command:
        return [], set()
    texts = [plain_links(plain_characters(row.text, keep_syntax=True)) for row in section.rows]
    numbers = [row.line for row in section.rows]
    command = section.command.text if section.command else ""
    records, taken = read_section(file, texts, numbers, command, hint.kind, hint.namespace, hint.complete)
    for whole in list(document_runs(texts, taken)):
        # Edits by hand often break a spec and spare the status.
        for run in dict.fromkeys((whole, status_block(texts, whole))):
            if run and (
                objects := read_document(file, texts[run.start : run.stop], numbers[run.start : run.stop], limits)
            ):
                records += objects
                taken.update(read_with_objects(texts, run, objects))
                break
    return records, taken
