"""Gathers what was matched in logs and transcripts as they stream by, and folds their repeats."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

from analyzer.cluster.state import Cluster
from analyzer.matching.blocks import MatchedBlock
from analyzer.matching.clipping import CONTEXT_LINES, CONTEXT_WIDTH, clip
from analyzer.matching.folding import add_minutes, thin
from analyzer.matching.history import History
from analyzer.matching.occurrences import Hit, Log, Occurrence, Sample
from analyzer.matching.readings import ERROR_LEVELS, Reading, as_written_in, is_after, read_line
from analyzer.matching.tails import join_tails, last_lines, pack_tail
from analyzer.matching.templates import template_of
from analyzer.matching.texts import TextMatcher
from analyzer.readers.records import LogSource, Passage
from analyzer.rulebook.schema import Origin

_DISTINCT_PER_LOG = 2000
# Once a bundle has given this many occurrences, old trouble folds across logs.
_MANY = 2500
# The nearer a bundle comes to this many, the sooner the crowds in its further logs are thinned.
_TOO_MANY = 20_000


@dataclass
class _Entry:
    """An occurrence of the log that is being read."""

    occurrence: Occurrence
    first: Sample
    last: Sample

    @property
    def count(self) -> int:
        return self.occurrence.count

    @property
    def hits(self) -> list[Hit]:
        return self.occurrence.hits

    @property
    def position(self) -> int:
        return self.last.line

    @cached_property
    def template(self) -> str:
        command = self.occurrence.command
        return template_of(self.occurrence.text) + (f" {command.line}" if command else "")

    def absorb(self, earlier: _Entry) -> None:
        mine, other = self.occurrence, earlier.occurrence
        if earlier.first.line <= self.first.line:
            mine.first = self.first = earlier.first
        mine.count += other.count
        add_minutes(other.minutes, mine.minutes)
        mine.minutes = other.minutes
        if other.level in ERROR_LEVELS:
            mine.level = other.level


class LogMatcher:
    """`until` leaves out later records. `now` is the capture time, if the user gave it."""

    def __init__(self, matcher: TextMatcher, now: float | None = None, until: float | None = None) -> None:
        self.logs: list[Log] = []
        self._kept: list[tuple[Hashable, Occurrence]] = []
        self._matcher = matcher
        self._until = until
        self._history = History(matcher.rulebook, now)
        self._open: Log | None = None
        self._entries: dict[Hashable, _Entry] = {}
        self._thinned_to = 0

    def add_passage(self, passage: Passage) -> None:
        source, raw = passage.source, passage.raw
        log = self._start(source, 1)
        log.commands = list(passage.commands)
        log.last_line = len(raw)
        times = [line.time for line in passage.lines if line.time is not None]
        log.first_time, log.last_time = (times[0], times[-1]) if times else (None, None)
        log.packed_tail = pack_tail(last_lines("".join(f"{line}\n" for line in raw[-200:]).encode(errors="replace")))
        readings: dict[Hashable, Reading] = {}
        for line in passage.lines:
            reading = readings.get(content := (line.text, line.level, line.node, line.unit))
            if reading is None:
                reading = readings[content] = as_written_in(
                    read_line(line, source, self._matcher), source, self._matcher
                )
            if not reading.key or is_after(line.time, self._until):
                continue
            before = _clipped(raw[max(0, line.line - 1 - CONTEXT_LINES) : line.line - 1])
            after = _clipped(raw[line.end_line : line.end_line + CONTEXT_LINES])
            sample = Sample(line.line, line.end_line, line.text, before, after, line.time)
            origin: Origin = "command" if line.command else "log"
            occurrence = Occurrence(origin, reading.hits, line.text, line.level, sample, sample, about=reading.mention)
            occurrence.command, occurrence.node = line.command, line.node
            occurrence.minutes = {} if line.time is None else {int(line.time // 60): 1}
            self._add((reading.key, line.command), _Entry(occurrence, sample, sample))
        self.finish()

    def add_block(self, block: MatchedBlock) -> None:
        log = self._open
        if log is None or log.source != block.source or block.first_line not in (0, log.last_line + 1):
            log = self._start(block.source, block.first_line or 1)
        base = log.last_line + 1
        for key, occurrence in block.occurrences.items():
            first, last = occurrence.first, occurrence.last
            assert isinstance(first, Sample) and isinstance(last, Sample)
            first.line, last.line = first.end_line, last.end_line = first.line + base, last.line + base
            self._add(key, _Entry(occurrence, first, last))
        log.last_line += block.lines
        if log.first_time is None:
            log.first_time = block.first_time
        log.last_time = block.last_time or log.last_time
        log.packed_tail = block.packed_tail if block.is_tail_full else join_tails(log.packed_tail, block.packed_tail)
        if len(self._entries) > 2 * max(self._budget, self._thinned_to):
            thin(self._entries, self._budget, _Entry.absorb)
            self._thinned_to = len(self._entries)

    def finish(self) -> None:
        if (log := self._open) is None:
            return
        thin(self._entries, self._budget, _Entry.absorb)
        self._history.note(log)
        is_large = len(self._kept) > _MANY
        for key, entry in self._entries.items():
            entry.occurrence.log = log
            if not (is_large and self._history.absorbs(key, entry.occurrence)):
                self._kept.append((key, entry.occurrence))
        self._open, self._entries, self._thinned_to = None, {}, 0

    def occurrences(self, cluster: Cluster) -> list[Occurrence]:
        """To be called once, after the last log."""
        is_large = len(self._kept) > _MANY
        return [found for key, found in self._kept if not (is_large and self._history.absorbs(key, found, cluster))]

    @property
    def _budget(self) -> int:
        return _DISTINCT_PER_LOG * max(_TOO_MANY - len(self._kept), 0) // _TOO_MANY

    def _start(self, source: LogSource, first_line: int) -> Log:
        self.finish()
        self._open = Log(source, first_line, first_line - 1)
        self.logs.append(self._open)
        return self._open

    def _add(self, key: Hashable, entry: _Entry) -> None:
        if earlier := self._entries.get(key):
            entry.absorb(earlier)
        self._entries[key] = entry


def _clipped(lines: Sequence[str]) -> list[str]:
    return [clip(line, CONTEXT_WIDTH) for line in lines]
