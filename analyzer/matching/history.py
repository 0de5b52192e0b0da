"""Folds the crowds of a large bundle's pods: within a log those that say the same, and across logs the old ones."""

from __future__ import annotations

from bisect import insort
from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from analyzer.cluster.clock import moment
from analyzer.cluster.objects import text_at
from analyzer.matching.crowds import Crowd, CrowdKey
from analyzer.matching.occurrences import Log
from analyzer.matching.readings import Reader
from analyzer.matching.tallies import Tally
from analyzer.readers.records import ObjectRecord
from analyzer.readers.text.times import with_year
from analyzer.rulebook.schema import Rulebook

# Well beyond the span that the diagnosis allows, so that whatever folds would be dismissed.
_LONG_AGO = 3600
_LOGS_ASKED_THE_TIME = 255
# The capture may be this much later than what shows of it, which matters for times without a year.
_SLACK = 45 * 86400
_MOST_REMEMBERED = 200_000


@dataclass(slots=True, eq=False)
class _Saying:
    """What some crowds say. Of those that are old, `latest` stands for all, and `count` is of their lines."""

    gist: Hashable
    is_context: bool
    time: float = 0.0
    count: int = 0
    latest: tuple[Log, Crowd] | None = None


class History:
    """One line is decoded for all logs that have its crowd, and old trouble is only counted and quoted once.

    `latest` is a time that the capture is known not to be after, if the user gave one.
    """

    def __init__(self, rulebook: Rulebook, latest: float | None, reader: Reader) -> None:
        clauses = [clause for rule in rulebook.rules.values() for clause in rule.detect]
        context = {name for clause in clauses for name in (*clause.together_with, *clause.without)}
        context.update(name for rule in rulebook.rules.values() for name in rule.supported_by)
        trouble = {clause.signal for clause in clauses} | {n for n, signal in rulebook.signals.items() if signal.effect}
        self._context = context - trouble
        self._latest, self._reader = latest, reader
        self._log_ends: list[float] = []
        self._last_created = ""
        self._earliest_capture = 0.0
        self._sayings: dict[Hashable, _Saying] = {}
        self._saying_of_crowd: dict[Hashable, _Saying | None] = {}

    def note_object(self, record: ObjectRecord) -> None:
        if (created := text_at(record.body, "metadata", "creationTimestamp")) > self._last_created:
            self._last_created = created if moment(created, None) else self._last_created
            self._estimate()

    def note_log(self, log: Log) -> None:
        if log.source.role == "pod" and log.last_time is not None and len(self._log_ends) < _LOGS_ASKED_THE_TIME:
            insort(self._log_ends, log.last_time)
            self._estimate()

    def _estimate(self) -> None:
        """The capture is no earlier than any object, nor than the end of most logs, even if some clocks are wrong."""
        middle = self._log_ends[(len(self._log_ends) - 1) // 2] if self._log_ends else 0
        earliest = max(middle, moment(self._last_created, None) or 0)
        self._earliest_capture = min(earliest, self._latest or earliest)

    def if_old(self, time: float | None) -> float | None:
        """The time with its year, if it is long before the capture."""
        dated = time and with_year(time, self._earliest_capture + _SLACK)
        return dated if dated and dated < self._earliest_capture - _LONG_AGO else None

    def fold(self, log: Log, crowds: dict[CrowdKey, Crowd]) -> dict[CrowdKey, Crowd]:
        """Gives back the recent ones. A log that goes on also keeps those that show when a recent trouble began, and
        what a rule needs to know of the same subject.
        """
        merged: dict[_Saying, CrowdKey] = {}
        for key, crowd in crowds.items():
            if (saying := self._saying(log, key[0], crowd)) and merged.setdefault(saying, key) != key:
                crowds[merged[saying]].absorb(crowd)
        ended, kept = self.if_old(log.last_time), {}
        times = {saying: ended or self.if_old(crowds[key].last.time()) for saying, key in merged.items()}
        alive = {saying.gist for saying, time in times.items() if not time}
        for saying, key in merged.items():
            crowd = crowds[key]
            if not (time := times[saying]) or saying.gist in alive or (saying.is_context and not ended):
                kept[key] = crowd
                continue
            saying.count += crowd.count
            if time > saying.time:
                saying.time, saying.latest = time, (log, crowd)
                crowd.first.detach()
                crowd.last.detach()
        return kept

    def tallies(self) -> Iterator[tuple[Log, Tally]]:
        for saying in self._sayings.values():
            if saying.latest:
                log, crowd = saying.latest
                crowd.count = saying.count
                yield from ((log, tally) for tally in self._reader.tally_crowd(crowd, log.source))

    def _saying(self, log: Log, name: bytes, crowd: Crowd) -> _Saying | None:
        key = name, log.source.container or log.source.pod, log.source.previous
        if key not in self._saying_of_crowd:
            if len(self._saying_of_crowd) > _MOST_REMEMBERED:
                self._saying_of_crowd.clear()
            self._saying_of_crowd[key] = None
            if tally := self._reader.tally_line(crowd.last, log.source):
                hits = tally.reading.hits
                # Without what was captured, which differs within a crowd.
                gist = tuple((hit.signal, hit.failure) for hit in hits) or tally.reading.key
                saying = _Saying(gist, any(hit.signal in self._context for hit in hits))
                self._saying_of_crowd[key] = self._sayings.setdefault((tally.key, *key[1:]), saying)
        return self._saying_of_crowd[key]
