"""Counts the repeats of a log's records, and keeps the number of counts bounded however much the log varies."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from analyzer.cluster.objects import Ref
from analyzer.matching.occurrences import Burst, Hit, Log, Occurrence, Sample
from analyzer.matching.templates import template_of
from analyzer.readers.records import ERROR_LEVELS, Command, Level

_KEPT_PER_GROUP = 16
# With more tallies than this left, they differ by ids of a form that templates do not know.
_MOST_TEMPLATES = 2000
_STEM_WORDS = 3
_PAUSE = 6 * 60
_MOST_BURSTS = 8


class Reading(NamedTuple):
    """What a record says, apart from when and where. Records with equal keys are repeats of each other."""

    hits: list[Hit]
    mention: Ref | None
    key: Hashable


@dataclass
class Tally:
    """Records of one log that say the same. `reading` is of the last."""

    reading: Reading
    level: Level
    node: str
    command: Command | None
    first: Sample
    last: Sample
    count: int
    bursts: list[Burst]

    @property
    def key(self) -> Hashable:
        return self.reading.key, self.node, self.command

    @cached_property
    def words(self) -> list[str]:
        return [*template_of(self.last.text).split(), str(self.command.line if self.command else "")]

    def absorb(self, other: Tally) -> None:
        """This one's last record goes on standing for all."""
        if other.first.line <= self.first.line:
            self.first = other.first
        self.count += other.count
        self.bursts = _joined(other.bursts + self.bursts)
        if other.level in ERROR_LEVELS:
            self.level = other.level

    def occurrence(self, log: Log) -> Occurrence:
        reading, last = self.reading, self.last
        found = Occurrence("log", reading.hits, last.text, self.level, self.first, last, self.count, reading.mention)
        found.log, found.node, found.bursts = log, self.node, self.bursts
        if self.command:
            found.origin, found.command = "command", self.command
        return found


def _joined(bursts: list[Burst]) -> list[Burst]:
    joined: list[Burst] = []
    for start, end, count in sorted(bursts):
        if joined and start - joined[-1][1] <= _PAUSE:
            joined[-1] = joined[-1][0], max(end, joined[-1][1]), count + joined[-1][2]
        else:
            joined.append((start, end, count))
    return joined[-_MOST_BURSTS:]


def count_in(tallies: dict[Hashable, Tally], tally: Tally) -> None:
    if other := tallies.get(key := tally.key):
        if other.last.line > tally.last.line:
            tally, other = other, tally
        tally.absorb(other)
    tallies[key] = tally


def thin(tallies: dict[Hashable, Tally], budget: int) -> None:
    """Brings `tallies` down towards `budget`, from the oldest on.

    Only those with the same signals, failures and template fold, and the latest and the most repeated of them stay
    apart. So a rare fault or error is kept, wherever it stands.
    """
    for words, most in ((None, budget), (_STEM_WORDS, _MOST_TEMPLATES), (0, _MOST_TEMPLATES)):
        if len(tallies) <= max(most, _KEPT_PER_GROUP):
            return
        groups: dict[Hashable, list[Hashable]] = defaultdict(list)
        latest = sorted(tallies, key=lambda key: tallies[key].last.line, reverse=True)
        for key in latest[budget // 4 :]:
            signals = [(hit.signal, hit.failure) for hit in tallies[key].reading.hits]
            groups[*signals, *tallies[key].words[:words]].append(key)
        for keys in groups.values():
            older = sorted(keys[_KEPT_PER_GROUP // 2 :], key=lambda key: -tallies[key].count)
            for key in older[_KEPT_PER_GROUP // 2 :]:
                tallies[keys[_KEPT_PER_GROUP // 2 - 1]].absorb(tallies.pop(key))
