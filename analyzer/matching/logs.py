"""Matches logs and transcripts as they stream by, and folds their repeats."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass

from analyzer.cluster.objects import Ref
from analyzer.matching.occurrences import Hit, Log, Occurrence, Sample
from analyzer.matching.tails import last_lines, pack_tail
from analyzer.matching.templates import template_of
from analyzer.matching.texts import TextMatcher
from analyzer.readers.records import Line, LogBlock, LogSource, Passage
from analyzer.readers.text.lines import decode_line
from analyzer.readers.text.times import line_time, with_year
from analyzer.rulebook.schema import Origin

CONTEXT_LINES = 2

_CONTEXT_WIDTH = 500
_COLOUR = re.compile(rb"\x1b\[[0-9;]{0,20}[mK]")
_ERROR_LEVELS = ("error", "fatal")
_REMEMBERED_TEXTS = 20_000
# Past this many in one log, records of the same signals fold together whatever their values.
_DISTINCT_PER_LOG = 2000
_LINES_TRIED_FOR_A_TIME = 30
_HALF_YEAR = 183 * 86400


@dataclass(slots=True)
class _Reading:
    hits: list[Hit]
    mention: Ref | None
    key: Hashable


class LogMatcher:
    """`until` leaves out later records."""

    def __init__(self, matcher: TextMatcher, until: float | None = None) -> None:
        self.logs: list[Log] = []
        self.occurrences: list[Occurrence] = []
        self._matcher = matcher
        self._until = until
        self._open: Log | None = None
        self._tail = b""
        self._folded: dict[Hashable, Occurrence] = {}
        self._readings: dict[tuple[str, str, bool], _Reading] = {}

    def add_passage(self, passage: Passage) -> None:
        log = self._start(passage.source, 1)
        log.commands = list(passage.commands)
        log.last_line = len(passage.raw)
        times = [line.time for line in passage.lines if line.time is not None]
        log.first_time, log.last_time = (times[0], times[-1]) if times else (None, None)
        self._tail = last_lines("".join(f"{line}\n" for line in passage.raw[-200:]).encode(errors="replace"))
        scanner = self._matcher.scanner
        for line in passage.lines:
            if sample := self._note(log, line, scanner.phrases_in(line.text)):
                sample.before = _clipped(passage.raw[max(0, line.line - 1 - CONTEXT_LINES) : line.line - 1])
                sample.after = _clipped(passage.raw[line.end_line : line.end_line + CONTEXT_LINES])
        self.finish()

    def add_block(self, block: LogBlock) -> None:
        log = self._open
        if log is None or log.source != block.source or block.first_line not in (0, log.last_line + 1):
            log = self._start(block.source, block.first_line or 1)
        data = _COLOUR.sub(b"", block.data) if b"\x1b" in block.data else block.data
        number, counted = log.last_line + 1, 0
        placed: list[tuple[Sample, int, int]] = []
        for start, phrases in self._matcher.scanner.flag_lines(data).items():
            number += data.count(b"\n", counted, start)
            counted = start
            end = data.find(b"\n", start) % (len(data) + 1)
            if sample := self._note(log, decode_line(data[start:end].decode(errors="replace"), number), phrases):
                placed.append((sample, start, end))
        self._add_context(placed, data)
        log.last_line = number + data.count(b"\n", counted) - data.endswith(b"\n")
        if log.first_time is None:
            log.first_time = _first_time(data[:8192].split(b"\n"))
        self._tail = last_lines(self._tail + last_lines(data) if len(data) < 65536 else data)
        log.last_time = _first_time(reversed(self._tail.split(b"\n"))) or log.last_time

    def finish(self) -> None:
        if self._open is not None:
            pack_tail(self._open, self._tail)
        self._open, self._tail, self._folded = None, b"", {}

    def _start(self, source: LogSource, first_line: int) -> Log:
        self.finish()
        self._open = Log(source, first_line, first_line - 1)
        self.logs.append(self._open)
        return self._open

    def _note(self, log: Log, line: Line, phrases: set[int]) -> Sample | None:
        is_error = line.level in _ERROR_LEVELS
        if not (phrases or is_error) or self._is_too_late(line.time):
            return None
        reading = self._read(log.source, line, phrases)
        if not (reading.hits or is_error):
            return None
        sample = Sample(line.line, line.end_line, line.text, time=line.time)
        key: Hashable = (reading.key or template_of(line.text), reading.mention, line.command, line.node)
        if key not in self._folded and len(self._folded) >= _DISTINCT_PER_LOG:
            key = tuple((hit.signal, hit.failure) for hit in reading.hits)
        occurrence = self._folded.get(key)
        if occurrence is None:
            origin: Origin = "command" if line.command else "log"
            occurrence = self._folded[key] = Occurrence(origin, [], "", "", sample, sample, count=0, log=log)
            self.occurrences.append(occurrence)
        occurrence.count += 1
        occurrence.hits, occurrence.about = reading.hits, reading.mention
        occurrence.last, occurrence.text = sample, line.text
        occurrence.command, occurrence.node = line.command, line.node
        if occurrence.level not in _ERROR_LEVELS:
            occurrence.level = line.level
        if line.time is not None:
            minute = int(line.time // 60)
            occurrence.minutes[minute] = occurrence.minutes.get(minute, 0) + 1
        return sample

    def _is_too_late(self, time: float | None) -> bool:
        return self._until is not None and time is not None and with_year(time, self._until + _HALF_YEAR) > self._until

    def _read(self, source: LogSource, line: Line, phrases: set[int]) -> _Reading:
        writer = line.unit or " ".join(filter(None, (source.pod, source.container, source.unit)))
        # A loose file may be a log or a command's output, with nothing to tell which.
        is_loose = source.role == "unknown"
        reading = self._readings.get((line.text, writer, is_loose))
        if reading is None:
            origins: tuple[Origin, ...] = ("log", "command") if is_loose else ("log",)
            hits = self._matcher.hits_among(self._matcher.scanner.candidates(phrases), line.text, origins, writer)
            key = tuple((hit.signal, hit.failure, *hit.values.items()) for hit in hits)
            is_wanted = hits or line.level in _ERROR_LEVELS
            reading = _Reading(hits, self._matcher.mention(line.text) if is_wanted else None, key)
            if len(self._readings) >= _REMEMBERED_TEXTS:
                self._readings.clear()
            if len(line.text) < 4096:
                self._readings[line.text, writer, is_loose] = reading
        return reading

    def _add_context(self, placed: list[tuple[Sample, int, int]], data: bytes) -> None:
        kept = {id(sample) for occurrence in self._folded.values() for sample in (occurrence.first, occurrence.last)}
        for sample, start, end in placed:
            if id(sample) in kept:
                sample.before = _lines_before(data, start)
                sample.after = _lines_after(data, end)


def _clipped(lines: Sequence[str]) -> list[str]:
    return [line[:_CONTEXT_WIDTH] for line in lines]


def _lines_before(data: bytes, start: int) -> list[str]:
    lines: list[str] = []
    while start > 0 and len(lines) < CONTEXT_LINES:
        end, start = start - 1, data.rfind(b"\n", 0, start - 1) + 1
        lines.insert(0, data[start : min(end, start + _CONTEXT_WIDTH)].decode(errors="replace"))
    return lines


def _lines_after(data: bytes, end: int) -> list[str]:
    lines: list[str] = []
    while end + 1 < len(data) and len(lines) < CONTEXT_LINES:
        start, end = end + 1, data.find(b"\n", end + 1) % (len(data) + 1)
        lines.append(data[start : min(end, start + _CONTEXT_WIDTH)].decode(errors="replace"))
    return lines


def _first_time(lines: Iterable[bytes]) -> float | None:
    for _, line in zip(range(_LINES_TRIED_FOR_A_TIME), lines, strict=False):
        if line and (time := line_time(line[:2048].decode(errors="replace"))) is not None:
            return time
    return None
