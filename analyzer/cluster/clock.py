"""The capture time, which is "now" for every judgement. The wall clock is never read."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import UTC, datetime

from analyzer.readers.records import AGO_PREFIX, YEARLESS
from analyzer.readers.text.times import parse_time, with_year

_FIRST_REAL_TIME = datetime(YEARLESS + 2, 1, 1, tzinfo=UTC).timestamp()
_LAST_REAL_TIME = datetime(9000, 1, 1, tzinfo=UTC).timestamp()
# Stands in when the input shows ages but no date, so that they can still be compared.
_NOMINAL_NOW = datetime(YEARLESS, 12, 31, tzinfo=UTC).timestamp()
# Logs are collected after objects. A log further ahead than this is in another time zone.
_COLLECTION_SPAN = 20 * 60


def is_dated(time: float) -> bool:
    return _FIRST_REAL_TIME <= time < _LAST_REAL_TIME


def timestamp(time: float | None) -> str | None:
    """RFC 3339, or None for a time whose date the input does not show."""
    if time is None or not is_dated(time):
        return None
    return datetime.fromtimestamp(time, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def moment(value: object, now: float | None) -> float | None:
    """A time from an object's field, which may be an age."""
    if not isinstance(value, str) or not value:
        return None
    if value.startswith(AGO_PREFIX):
        try:
            return None if now is None else now - float(value.removeprefix(AGO_PREFIX))
        except ValueError:
            return None
    time = parse_time(value)
    return time if time is not None and is_dated(time) else None


def estimate_capture_time(heartbeat: float | None, other_times: Iterable[float]) -> float:
    """The newest time in the input. A node's heartbeat is at most minutes old, so it bounds the others."""
    times = list(other_times)
    dated = [time for time in times if is_dated(time)]
    anchor = heartbeat if heartbeat is not None else max(dated, default=None)
    if anchor is None:
        return max(times, default=_NOMINAL_NOW)
    placed = (with_year(time, anchor) for time in times)
    return max([anchor, *(time for time in placed if time <= anchor + _COLLECTION_SPAN)])


def duration(seconds: float) -> str:
    for unit, size in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= 2 * size:
            return f"{int(seconds // size)} {unit}s"
    return f"{max(0, int(seconds))} s"
