"""Gathers the records of logs and transcripts as they stream by. Of a bulk log it decodes only what is asked about:
its last stretch line by line, and before that the first and last line of each crowd.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from analyzer.matching.clipping import neighbours
from analyzer.matching.crowds import Backlog, Block
from analyzer.matching.history import History
from analyzer.matching.occurrences import Log, Occurrence
from analyzer.matching.readings import Reader, tally_of
from analyzer.matching.sieve import Sifted
from analyzer.matching.tails import TAIL_LINES, TAIL_SIZE, join_tails, last_lines, pack_tail
from analyzer.matching.tallies import Tally, count_in, thin
from analyzer.matching.texts import TextMatcher
from analyzer.readers.records import Command, LogBlock, LogSource, Passage
from analyzer.readers.text.times import is_after

# In flagged lines. The last stretch of a log that a collector saved is shorter than that of a loose file.
_STRETCH, _LOOSE_STRETCH = 300, 2000
_DISTINCT_PER_LOG = 2000
_LARGEST_BACKLOG = 16 << 20
# Once this many lines have been decoded, the bundle is large: its pods' logs get no last stretch, and are folded.
_MANY_LINES = 5000
# The nearer a bundle comes to this many occurrences, the less is kept of each further log.
_TOO_MANY = 20_000


@dataclass(slots=True)
class _OpenLog:
    log: Log
    tallies: dict[Hashable, Tally] = field(default_factory=dict)
    backlog: Backlog = field(default_factory=Backlog)


class LogMatcher:
    """`until` leaves out later records. `now` is the capture time, if the user gave it."""

    def __init__(self, matcher: TextMatcher, now: float | None = None, until: float | None = None) -> None:
        self.logs: list[Log] = []
        self._kept: list[Occurrence] = []
        self._reader = Reader(matcher)
        self._until = until
        self.history = History(matcher.rulebook, now, self._reader)
        self._open: dict[LogSource, _OpenLog] = {}  # of one file, which may interleave them
        self._backlog = Backlog()  # the last to be added to

    def add_passage(self, passage: Passage) -> None:
        source, raw = passage.source, passage.raw
        own = dict(enumerate(raw, passage.first_line)) if passage.own is None else passage.own
        numbers = list(own)
        opened = self._resume(source, numbers)
        log = opened.log
        log.commands += passage.commands
        if times := [line.time for line in passage.lines if line.time is not None]:
            log.first_time, log.last_time = log.first_time or times[0], times[-1]
        tail = "".join(f"{own[number]}\n" for number in numbers[-TAIL_LINES:]).encode(errors="replace")
        log.packed_tail = join_tails(
            log.packed_tail if len(numbers) <= TAIL_LINES else b"", pack_tail(last_lines(tail))
        )
        for line in passage.lines:
            if (reading := self._reader.read(line, source)) and not is_after(line.time, self._until):
                start, end = line.line - passage.first_line, line.end_line - passage.first_line + 1
                before = raw[start - neighbours(own, line.line, -1) : start]
                after = raw[end : end + neighbours(own, line.end_line, 1)]
                count_in(opened.tallies, tally_of(line, reading, before, "\n".join(raw[start:end]), after))

    def add_block(self, block: LogBlock, sifted: Sifted) -> None:
        if numbers := block.numbers:
            opened = self._resume(block.source, numbers)
        else:
            found = self._open.get(block.source)
            if found is None or block.first_line not in (0, found.log.last_line + 1):
                self.finish()
            opened = self._resume(block.source, (), block.first_line or 1)
            numbers = range(opened.log.last_line + 1, opened.log.last_line + 1 + sifted.lines)
        log = opened.log
        log.last_line = numbers[-1] if numbers else log.last_line
        log.first_time, log.last_time = log.first_time or sifted.first_time, sifted.last_time or log.last_time
        log.packed_tail = sifted.packed_tail if sifted.is_tail_full else join_tails(log.packed_tail, sifted.packed_tail)
        self._backlog.detach()
        self._backlog = opened.backlog
        if sifted.flagged:
            self._hold(opened, Block(sifted.plain or block.data, numbers), sifted, block.command)

    def _hold(self, opened: _OpenLog, block: Block, sifted: Sifted, command: Command | None) -> None:
        log = opened.log
        is_loose = log.source.role == "unknown"
        if log.is_folded and self.history.if_old(sifted.last_time):
            crowds = {index: flag.message for index, flag in sifted.flagged.items()}
        else:
            crowds = block.crowds_of(sifted.flagged, is_loose)
        if self._until is not None:
            crowds = block.up_to(self._until, crowds, () if is_loose else (sifted.first_time, sifted.last_time))
        stretch = 0 if log.is_folded else self._share(_LOOSE_STRETCH if is_loose else _STRETCH)
        opened.backlog.add(block, crowds, command, stretch)
        if opened.backlog.size > _LARGEST_BACKLOG:
            self._read_crowds(opened)

    def finish(self) -> None:
        """Ends every log of the file."""
        for opened in sorted(self._open.values(), key=lambda opened: opened.log.first_line):
            self._close(opened)
        self._open.clear()
        self._backlog = Backlog()

    def occurrences(self) -> list[Occurrence]:
        """To be called after the last log."""
        return self._kept + [tally.occurrence(log) for log, tally in self.history.tallies()]

    def _close(self, opened: _OpenLog) -> None:
        log = opened.log
        self.history.note_log(log)
        for (_, command), line in opened.backlog.latest:
            if tally := self._reader.tally_line(line, log.source, command):
                count_in(opened.tallies, tally)
        self._read_crowds(opened, may_fold=log.is_folded)
        self._kept += [tally.occurrence(log) for tally in sorted(opened.tallies.values(), key=lambda t: t.first.line)]

    def _read_crowds(self, opened: _OpenLog, may_fold: bool = False) -> None:
        crowds = opened.backlog.take_crowds()
        if may_fold and crowds:
            crowds = self.history.fold(opened.log, crowds)
        for (_, command), crowd in crowds.items():
            for tally in self._reader.tally_crowd(crowd, opened.log.source, command):
                count_in(opened.tallies, tally)
        thin(opened.tallies, self._share(_DISTINCT_PER_LOG))

    def _share(self, whole: int) -> int:
        return whole * max(_TOO_MANY - len(self._kept), 0) // _TOO_MANY

    def _resume(self, source: LogSource, numbers: Sequence[int], first_line: int = 1) -> _OpenLog:
        """The file's log of this source, which goes on with these lines."""
        if (opened := self._open.get(source)) is None:
            first_line = numbers[0] if numbers else first_line
            opened = self._open[source] = _OpenLog(Log(source, first_line, first_line - 1))
            # Without a namespace, the diagnosis has to guess the pod.
            is_of_pod = source.role == "pod" and bool(source.namespace)
            opened.log.is_folded = is_of_pod and self._reader.lines_decoded > _MANY_LINES
            self.logs.append(opened.log)
        if numbers:
            opened.log.last_line = numbers[-1]
            opened.log.numbers = [*opened.log.numbers, *numbers[-TAIL_SIZE:]][-TAIL_SIZE:]
        return opened
