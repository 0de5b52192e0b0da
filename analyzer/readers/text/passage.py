"""Reads a small text in full: a ticket, a transcript, a CI log or kubectl's output."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from analyzer.intake.limits import Limits
from analyzer.readers.documents.embedded import read_document
from analyzer.readers.kubectl.sections import read_section
from analyzer.readers.records import Command, Line, Listing, LogSource, ObjectRecord, Passage, Record
from analyzer.readers.text.entries import entries_of
from analyzer.readers.text.escapes import plain_characters, plain_links
from analyzer.readers.text.fragments import document_runs, read_with_objects, status_block
from analyzer.readers.text.frames import printed_rows
from analyzer.readers.text.grouping import group
from analyzer.readers.text.origins import RawOrigin
from analyzer.readers.text.sections import Section, sections_of


@dataclass(frozen=True, slots=True)
class TextHint:
    """What a file's place in a bundle says of the tables in it."""

    kind: str = ""
    namespace: str = ""
    complete: bool = False


def read_text(source: LogSource, text: str, limits: Limits, hint: TextHint) -> Iterator[Record]:
    """The objects that the text shows, and last one Passage with everything else."""
    raw = _split_lines(text)
    rows = printed_rows(raw)
    row_ends = {row.line: row.end_line for row in rows if row.end_line > row.line}
    lines: list[Line] = []
    commands: list[Command] = []
    for section in sections_of(rows):
        if section.command:
            commands.append(section.command)
        records, taken = _read_objects(source.file, section, limits, hint)
        for record in records:
            if isinstance(record, ObjectRecord):
                record.origin = RawOrigin(record.origin, raw, row_ends)
            yield record
        lines += _remaining_lines(section, taken)
    yield Passage(source, lines, commands, raw)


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


def _remaining_lines(section: Section, taken: set[int]) -> Iterator[Line]:
    for is_taken, run in groupby(enumerate(section.rows), lambda item: item[0] in taken):
        if not is_taken:
            yield from group(entries_of(row for _, row in run), section.command)
