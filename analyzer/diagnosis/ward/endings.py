"""Decodes the end of a log, and says of each record what kind of news it is."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from analyzer.diagnosis.scene.scene import Scene
from analyzer.matching.clipping import CONTEXT_LINES
from analyzer.matching.occurrences import Hit, Log, Sample
from analyzer.matching.readings import origins_of, writer_of
from analyzer.matching.tails import read_tail, tail_numbers
from analyzer.matching.templates import template_of
from analyzer.readers.records import ERROR_LEVELS, Line
from analyzer.readers.text.exceptions import innermost_line, is_trace
from analyzer.readers.text.lines import decode_lines
from analyzer.readers.text.requests import Request, names_server, request_in
from analyzer.readers.text.times import is_after
from analyzer.rulebook.patterns import found

_MAX_LINES = 400
_MARKED_LENGTH = 600


class Gravity(IntEnum):
    NONE = 0
    WORDS = 1  # it has no level, but reads like a failure
    WARNING = 2  # a rule knows it, but the program did not call it an error
    ERROR = 3
    FATAL = 4


@dataclass(eq=False)
class Entry:
    """A record near the end of a log. `index` counts records, and stands in for time where the log has none."""

    record: Line
    index: int
    log: Log
    scene: Scene

    @property
    def time(self) -> float | None:
        return self.scene.dated(self.record.time)

    @cached_property
    def gist(self) -> str:
        """The innermost exception of a trace, or else the first line."""
        return innermost_line(self.record.text)

    @cached_property
    def template(self) -> str:
        return template_of(self.gist)

    @cached_property
    def hits(self) -> list[Hit]:
        source = self.log.source
        return self.scene.matcher.hits(self.record.text, origins_of(source), writer_of(self.record, source))

    @cached_property
    def request(self) -> Request | None:
        """One that it served."""
        is_own_call = self.record.level in ("warning", *ERROR_LEVELS) and names_server(self.record.text)
        return None if is_own_call else request_in(self.record.text)

    @cached_property
    def precision(self) -> str:
        """How well the rules know its wording: `exact`, `general`, or not at all."""
        matcher = self.scene.matcher
        known = {matcher.rulebook.signals[h.signal].precision for h in self.hits if h.signal in matcher.naming}
        return "exact" if "exact" in known else "general" if known else ""

    @cached_property
    def gravity(self) -> Gravity:
        level, signals = self.record.level, self.scene.rulebook.signals
        if any(signals[hit.signal].harmless for hit in self.hits):
            return Gravity.NONE
        if level == "fatal" or (is_trace(self.record.text) and self.record.time is None and level != "warning"):
            return Gravity.FATAL
        if level in ERROR_LEVELS or (self.precision and not level):
            return Gravity.ERROR
        if self.precision or (level == "warning" and self.scene.matcher.failure_in(self.record.text)):
            return Gravity.WARNING
        return Gravity.WORDS if level != "info" and self.has_mark("trouble") else Gravity.NONE

    @cached_property
    def is_recovery(self) -> bool:
        return self.has_mark("recovery") and self.gravity == Gravity.NONE

    @cached_property
    def is_closing(self) -> bool:
        return not self.precision and self.has_mark("closing", self.gist)

    @cached_property
    def is_probe(self) -> bool:
        return self.request is not None and self.has_mark("probe")

    def has_mark(self, name: str, text: str = "") -> bool:
        return has_mark(text or self.record.text, name, self.scene)


class Ending:
    """`is_whole`: it reaches back to the log's first line."""

    def __init__(self, log: Log, scene: Scene) -> None:
        self.log = log
        raw, _ = read_tail(log)
        self._raw, self._numbers = raw[-_MAX_LINES:], list(tail_numbers(log))[-_MAX_LINES:]
        self.is_whole = not self._numbers or self._numbers[0] <= log.first_line + 1
        typed = {command.line for command in log.commands}
        earliest = scene.earliest_in(log)
        self.entries: list[Entry] = []
        for record in decode_lines(self._raw, 0):
            record.line, record.end_line = self._numbers[record.line], self._numbers[record.end_line]
            entry = Entry(record, len(self.entries), log, scene)
            is_older = entry.time is not None and entry.time < earliest
            if (
                not is_older
                and record.line not in typed
                and not is_after(record.time, scene.until)
                and not _is_foreign(entry)
            ):
                self.entries.append(entry)

    def sample_of(self, entry: Entry) -> Sample:
        record = entry.record
        start, end = self._numbers.index(record.line), self._numbers.index(record.end_line) + 1
        before, after = self._raw[max(0, start - CONTEXT_LINES) : start], self._raw[end : end + CONTEXT_LINES]
        is_decoded = record.text not in "\n".join(self._raw[start:end])
        return Sample(record.line, record.end_line, record.text, before, after, record.time, is_decoded)


def has_mark(text: str, name: str, scene: Scene) -> bool:
    mark = scene.rulebook.marks.get(name)
    candidates = scene.matcher.scanner.candidates(start := text[:_MARKED_LENGTH])
    return mark is not None and any(pattern in candidates and found(pattern, start) for pattern in mark.text)


def _is_foreign(entry: Entry) -> bool:
    return entry.record.time is None and entry.has_mark("foreign")


class Endings(dict[Log, Ending]):
    """Each is decoded when it is first asked for."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    def __missing__(self, log: Log) -> Ending:
        ending = self[log] = Ending(log, self._scene)
        return ending
