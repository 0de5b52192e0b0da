"""Reads records, and the undecoded lines that stand for them, into tallies."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from analyzer.cluster.objects import Ref
from analyzer.matching.clipping import CONTEXT_WIDTH, clip
from analyzer.matching.crowds import Crowd, Excerpt
from analyzer.matching.occurrences import Hit, Sample
from analyzer.matching.tallies import Reading, Tally
from analyzer.matching.templates import template_of
from analyzer.matching.texts import TextMatcher
from analyzer.readers.records import ERROR_LEVELS, Command, Line, LogSource
from analyzer.readers.text.lines import decode_line
from analyzer.rulebook.schema import Origin

_TEXTS_REMEMBERED = 8192
_LONGEST_REMEMBERED = 4000


class Reader:
    def __init__(self, matcher: TextMatcher) -> None:
        self.lines_decoded = 0
        self._matcher = matcher
        self._recall = lru_cache(_TEXTS_REMEMBERED)(self._look)

    def read(self, record: Line, source: LogSource) -> Reading | None:
        """None if the record holds no signal and is no error."""
        text, is_error = record.text, record.level in ERROR_LEVELS
        look = self._recall if len(text) <= _LONGEST_REMEMBERED else self._look
        matches, mention = look(text, origins_of(source), is_error)
        if matches and (hits := self._matcher.settle(matches, writer_of(record, source))):
            return Reading(hits, mention, (mention, *[f"{hit.signal} {hit.failure} {hit.values}" for hit in hits]))
        return Reading([], mention, (mention, template_of(text))) if is_error else None

    def tally_line(self, line: Excerpt, source: LogSource, command: Command | None = None) -> Tally | None:
        self.lines_decoded += 1
        record = decode_line(raw := line.block.text(line.index), line.number())
        record.command = command
        if (reading := self.read(record, source)) is None:
            return None
        line.detach()
        near = [line.block.text(index) for index in range(len(line.block.lines))]
        return tally_of(record, reading, near[: line.index], raw, near[line.index + 1 :])

    def tally_crowd(self, crowd: Crowd, source: LogSource, command: Command | None = None) -> list[Tally]:
        """The lines between the first and the last count as repeats of the last."""
        last = self.tally_line(crowd.last, source, command)
        first = self.tally_line(crowd.first, source, command) if crowd.first is not crowd.last else None
        if last and first and first.key == last.key:
            last.first, first = first.first, None
        if last:
            last.count = crowd.count - bool(first)
            if (end := last.last.time) is not None:
                last.bursts = [(min(last.first.time or end, end), end, last.count)]
        return [tally for tally in (first, last) if tally]

    def _look(self, text: str, origins: tuple[Origin, ...], is_error: bool) -> tuple[list[Hit], Ref | None]:
        if not (patterns := self._matcher.scanner.candidates(text)):
            return [], None
        matches = self._matcher.matches(patterns, text, origins)
        return matches, self._matcher.mention(patterns, text) if matches or is_error else None


def tally_of(record: Line, reading: Reading, before: Sequence[str], raw: str, after: Sequence[str]) -> Tally:
    above, below = [clip(line, CONTEXT_WIDTH) for line in before], [clip(line, CONTEXT_WIDTH) for line in after]
    text, time = record.text, record.time
    sample = Sample(record.line, record.end_line, text, above, below, time, text not in raw)
    bursts = [] if time is None else [(time, time, 1)]
    return Tally(reading, record.level, record.node, record.command, sample, sample, 1, bursts)


def origins_of(source: LogSource) -> tuple[Origin, ...]:
    """A loose file may be a log or a command's output, with nothing to tell which."""
    return ("log", "command") if source.role == "unknown" else ("log",)


def writer_of(record: Line, source: LogSource) -> str:
    return record.unit or " ".join(filter(None, (source.pod, source.container, source.unit)))
