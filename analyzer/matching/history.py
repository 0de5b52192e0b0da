"""Folds, across the pods' logs of a large bundle, the crowds that ended long before the capture."""

from __future__ import annotations

from bisect import insort
from collections.abc import Hashable, Iterable, Iterator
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


@dataclass(slots=True)
class _Heir:
    """The latest of the crowds that say the same. `count` is of them all."""

    gist: Hashable = None
    is_context: bool = False
    time: float = 0.0
    count: int = 0
    latest: tuple[Log, Crowd] | None = None


class History:
    """Such trouble is only counted and quoted once, so one line is decoded for all logs that have its crowd.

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
        self._heirs: dict[Hashable, _Heir] = {}
        self._silent = _Heir()  # of crowds that say nothing
        self._heir_of_crowd: dict[Hashable, _Heir] = {}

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

    def absorb(self, log: Log, crowds: dict[CrowdKey, Crowd], recent: Iterable[Tally]) -> dict[CrowdKey, Crowd]:
        """Gives back the crowds that are not old. A log that goes on also keeps those that show when one of its
        `recent` troubles began, and what a rule needs to know of the same subject.
        """
        ended, alive, kept = self.if_old(log.last_time), set(map(_gist, recent)), {}
        for key, crowd in crowds.items():
            time = ended or self.if_old(crowd.last.time())
            heir = self._heir_of(log, key[0], crowd) if time else None
            if not (time and heir) or (not ended and (heir.is_context or heir.gist in alive)):
                kept[key] = crowd
                continue
            log.is_folded = True
            heir.count += crowd.count
            if time > heir.time:
                heir.time, heir.latest = time, (log, crowd)
                crowd.first.detach()
                crowd.last.detach()
        return kept

    def tallies(self) -> Iterator[tuple[Log, Tally]]:
        for heir in self._heirs.values():
            if heir.latest:
                log, crowd = heir.latest
                crowd.count = heir.count
                yield from ((log, tally) for tally in self._reader.tally_crowd(crowd, log.source))

    def _heir_of(self, log: Log, name: bytes, crowd: Crowd) -> _Heir:
        writer = log.source.container, log.source.previous
        if heir := self._heir_of_crowd.get((name, writer)):
            return heir
        heir = self._silent
        if tally := self._reader.tally_line(crowd.last, log.source):
            is_context = any(hit.signal in self._context for hit in tally.reading.hits)
            heir = self._heirs.setdefault((tally.key, writer), _Heir(_gist(tally), is_context))
        if len(self._heir_of_crowd) > _MOST_REMEMBERED:
            self._heir_of_crowd.clear()
        self._heir_of_crowd[name, writer] = heir
        return heir


def _gist(tally: Tally) -> Hashable:
    """Without what was captured, which differs within a crowd."""
    return tuple((hit.signal, hit.failure) for hit in tally.reading.hits) or tally.reading.key
