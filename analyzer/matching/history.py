"""Folds, across the logs of a large bundle, the trouble that ended long before the capture."""

from __future__ import annotations

from collections.abc import Hashable

from analyzer.matching.occurrences import Log, Occurrence, Sample
from analyzer.readers.text.times import with_year
from analyzer.rulebook.schema import Rulebook

# Each is well beyond the matching span in diagnosis/recovery.py, so that whatever folds would be dismissed.
_LONG_AGO = 3600
_END_SECONDS = 60
_END_LINES = 50
_END_SECONDS_IF_QUIET = 600

_LOGS_ASKED_THE_TIME = 255
_HALF_YEAR = 183 * 86400


class History:
    """Such trouble is only counted and quoted once. What a log ends with, or a rule uses as context, is never folded.

    `latest` is a time that the capture is known not to be after, if the user gave one.
    """

    def __init__(self, rulebook: Rulebook, latest: float | None) -> None:
        clauses = [clause for rule in rulebook.rules.values() for clause in rule.detect]
        detecting = {clause.signal for clause in clauses}
        context = {name for c in clauses for name in (*c.together_with, *c.without, *c.anywhere, *c.nowhere)}
        context.update(name for rule in rulebook.rules.values() for name in rule.supported_by)
        self._passing = {
            name
            for name, signal in rulebook.signals.items()
            if not signal.clears and (name in detecting or signal.effect or name not in context)
        }
        self._latest = latest
        self._log_ends: list[float] = []
        self._horizon = 0.0
        self._heirs: dict[Hashable, Occurrence] = {}

    def note(self, log: Log) -> None:
        """The capture is no earlier than the end of most logs, even if some clocks are wrong."""
        if log.source.role == "pod" and log.last_time is not None and len(self._log_ends) < _LOGS_ASKED_THE_TIME:
            self._log_ends.append(log.last_time)
            self._log_ends.sort()
            middle = self._log_ends[(len(self._log_ends) - 1) // 2]
            self._horizon = min(middle, self._latest or middle) - _LONG_AGO

    def absorbs(self, key: Hashable, occurrence: Occurrence, log: Log) -> bool:
        """Whether the occurrence was added to one that came before."""
        if not self._is_over(occurrence, log):
            return False
        heir = self._heirs.setdefault((key, log.source.container, log.source.previous), occurrence)
        if heir is occurrence:
            return False
        assert isinstance(heir.last, Sample) and isinstance(occurrence.last, Sample)
        heir.count += occurrence.count
        # Samples are cited with their log, so all of them come from one.
        if (occurrence.last.time or 0) > (heir.last.time or 0):
            heir.log, heir.first, heir.last, heir.minutes = log, occurrence.first, occurrence.last, occurrence.minutes
            heir.text, heir.hits, heir.level = occurrence.text, occurrence.hits, occurrence.level
        return True

    def _is_over(self, occurrence: Occurrence, log: Log) -> bool:
        last = occurrence.last
        if log.source.role != "pod" or log.last_time is None or not isinstance(last, Sample) or last.time is None:
            return False
        is_quiet = log.last_line - last.end_line <= _END_LINES
        ran_on = log.last_time - last.time > (_END_SECONDS_IF_QUIET if is_quiet else _END_SECONDS)
        if not ran_on or with_year(last.time, self._horizon + _HALF_YEAR) >= self._horizon:
            return False
        return all(hit.signal in self._passing for hit in occurrence.hits)
