"""Folds, across the pods' logs of a large bundle, the crowds that ended long before the capture."""

from __future__ import annotations

from bisect import insort
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass

from analyzer.matching.crowds import Crowd
from analyzer.matching.occurrences import Log
from analyzer.matching.tallies import Tally
from analyzer.readers.text.times import with_year
from analyzer.rulebook.schema import Rulebook

# Well beyond the span that the diagnosis allows, so that whatever folds would be dismissed.
_LONG_AGO = 3600
_LOGS_ASKED_THE_TIME = 255
_HALF_YEAR = 183 * 86400
_MOST_REMEMBERED = 200_000


@dataclass(slots=True)
class _Heir:
    """The latest of the crowds that say the same. `count` is of them all."""

    time: float = 0.0
    count: int = 0
    latest: tuple[Log, Crowd] | None = None


class History:
    """Such trouble is only counted and quoted once, so one line is decoded for all logs that have its crowd.

    `latest` is a time that the capture is known not to be after, if the user gave one. `tally` decodes a crowd.
    """

    def __init__(self, rulebook: Rulebook, latest: float | None, tally: Callable[[Log, Crowd], list[Tally]]) -> None:
        clauses = [clause for rule in rulebook.rules.values() for clause in rule.detect]
        context = {name for c in clauses for name in (*c.together_with, *c.without, *c.anywhere, *c.nowhere)}
        context.update(name for rule in rulebook.rules.values() for name in rule.supported_by)
        trouble = {clause.signal for clause in clauses} | {n for n, signal in rulebook.signals.items() if signal.effect}
        self._context = context - trouble
        self._latest, self._tally = latest, tally
        self._log_ends: list[float] = []
        self._earliest_capture = 0.0
        self._heirs: dict[Hashable, _Heir] = {}
        self._heir_of_crowd: dict[Hashable, _Heir | None] = {}

    def note(self, log: Log) -> None:
        """The capture is no earlier than the end of most logs, even if some clocks are wrong."""
        if log.source.role == "pod" and log.last_time is not None and len(self._log_ends) < _LOGS_ASKED_THE_TIME:
            insort(self._log_ends, log.last_time)
            middle = self._log_ends[(len(self._log_ends) - 1) // 2]
            self._earliest_capture = min(middle, self._latest or middle)

    def if_old(self, time: float | None) -> float | None:
        """The time with its year, if it is long before the capture."""
        dated = time and with_year(time, self._earliest_capture + _HALF_YEAR)
        return dated if dated and dated < self._earliest_capture - _LONG_AGO else None

    def absorbs(self, log: Log, name: bytes, crowd: Crowd, time: float) -> bool:
        """False for what rules need as context, however old: it must stay with its own log."""
        key = name, log.source.container, log.source.previous
        if key not in self._heir_of_crowd:
            if len(self._heir_of_crowd) > _MOST_REMEMBERED:
                self._heir_of_crowd.clear()
            self._heir_of_crowd[key] = self._find_heir(log, crowd)
        if (heir := self._heir_of_crowd[key]) is None:
            return False
        heir.count += crowd.count
        if time > heir.time:
            heir.time, heir.latest = time, (log, crowd)
        return True

    def tallies(self) -> Iterator[tuple[Log, Tally]]:
        for key, heir in self._heirs.items():
            if key and heir.latest:
                log, crowd = heir.latest
                yield from ((log, tally) for tally in self._tally(log, Crowd(crowd.first, crowd.last, heir.count)))

    def _find_heir(self, log: Log, crowd: Crowd) -> _Heir | None:
        key: Hashable = None  # all that says nothing has one heir
        for tally in self._tally(log, Crowd(crowd.last, crowd.last, 1)):
            if any(hit.signal in self._context for hit in tally.reading.hits):
                return None
            key = tally.key, log.source.container, log.source.previous
        return self._heirs.setdefault(key, _Heir())
