"""Times as logs and kubectl print them, as epoch seconds. A time without a zone is UTC."""

from __future__ import annotations

import re
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache

from analyzer.lazy_regex import lazy_regex
from analyzer.readers.records import YEARLESS

_DAY = 86400
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_YEARLESS_START = (date(YEARLESS, 1, 1) - _EPOCH.date()).days * _DAY
_YEARLESS_END = _YEARLESS_START + 366 * _DAY
_YEAR_9999 = 253370764800

MONTH_NAMES = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec"
_MONTHS = {name: number for number, name in enumerate(MONTH_NAMES.split("|"), 1)}

# Abbreviations with several meanings (CST, IST, BST) are left out and so read as UTC.
_ZONE_HOURS = {"Z": 0, "UTC": 0, "GMT": 0, "CET": 1, "CEST": 2, "EET": 2, "EEST": 3, "MSK": 3, "JST": 9, "KST": 9}
_ZONE_HOURS |= {"AEST": 10, "AEDT": 11, "EDT": -4, "EST": -5, "CDT": -5, "MDT": -6, "MST": -7, "PDT": -7, "PST": -8}
_NAMED_ZONE = "|".join([*(name for name in _ZONE_HOURS if name != "Z"), "CST", "IST", "BST"])
_ZONE = rf"(?P<zone>Z| ?[+-]\d\d:?\d\d\b|[+-]\d\d\b| (?:{_NAMED_ZONE})\b)?"
_CLOCK = r"(?P<clock>\d\d:\d\d:\d\d(?:[.,]\d{1,12})?)"
_WEEKDAY = r"(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? )?"
_MONTH = rf"(?P<month>{MONTH_NAMES})"

# Go's default form repeats the zone by name and may add a monotonic reading.
_NUMERIC = lazy_regex(
    rf"{_WEEKDAY}(?P<date>\d{{4}}[-/]\d\d[-/]\d\d)(?:[T ]| - ){_CLOCK}{_ZONE}"
    r"(?:(?<=[+-]\d{4}) (?:(?!INFO|WARN|ERR|CRIT)[A-Z]{2,4}T|UTC|MSK|[+-]\d{2,4})\b)?(?: m=[+-][\d.]+)?",
    re.ASCII,
)
_UTC_STAMP = lazy_regex(r"2\d{3}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?Z", re.ASCII)  # the usual case, made fast
_DAY_FIRST = lazy_regex(
    rf"{_WEEKDAY}(?P<day>\d\d?)[ /-]{_MONTH}[ /-](?P<year>\d{{4}})(?: |::?){_CLOCK}{_ZONE}", re.ASCII
)
_MONTH_FIRST = lazy_regex(
    rf"{_WEEKDAY}{_MONTH} {{1,2}}(?P<day>\d\d?) {_CLOCK}{_ZONE}(?: (?P<year>(?:19|20)\d\d)(?![\w.-]))?", re.ASCII
)
# MariaDB pads the hour with a space, and has an older form without the century. ClickHouse puts dots in the date.
_ODD_NUMERIC = lazy_regex(
    r"(?:(?P<date>\d{4}[-.]\d\d[-.]\d\d)|(?P<short>[12]\d[01]\d[0-3]\d)) "
    r"(?P<clock>[ \d]\d:\d\d:\d\d(?:\.\d{1,9})?)",
    re.ASCII,
)
_AMERICAN = lazy_regex(r"(\d\d?)/(\d\d?)/(\d{4}), (\d\d?)(:\d\d:\d\d)\s([AP])M", re.ASCII)
_KLOG = lazy_regex(r"[IWEF](\d\d)(\d\d) (\d\d:\d\d:\d\d\.\d{1,9})", re.ASCII)
_FIELD = lazy_regex(
    r'(?:"(?:ts|time|timestamp|@timestamp|@t|t|T|asctime|__REALTIME_TIMESTAMP|Timestamp|\$date)": ?(?!\{)'
    r"|(?<![\w.-])(?:time|ts|t)=)"
    r'"?([^"]{10,45})'
)
_EPOCH_NUMBER = lazy_regex(r"\d(?:\d{9,18}(?:\.\d{1,12})?|\.\d{1,20}e\+?(?:09|12))(?![\w.])", re.ASCII)
_LONG_PREFIX = lazy_regex(r"=[A-Z]++ REPORT==== |Nest\] \d++ ++- |[A-Z]{4,7} ++\[[^\]]{1,80}+\] ")
_COLOUR = lazy_regex(r"\x1b\[[\d;]{0,20}m")


def parse_time(text: str) -> float | None:
    """RFC 3339, Go's default form, RFC 1123 or the form of `date`. None if `text` is anything else."""
    text = text.strip()
    found = time_at(text)
    return found[0] if found and found[1] == len(text) else None


def time_at(text: str, start: int = 0) -> tuple[float, int] | None:
    """The time that is written at `start`, and where it ends."""
    if match := _UTC_STAMP.match(text, start):
        try:
            time: float | None = datetime.fromisoformat(match[0]).timestamp()
        except ValueError:
            return None
    elif match := _NUMERIC.match(text, start):
        time = _moment(_numeric_midnight(match["date"]), match["clock"], match["zone"])
    elif match := _MONTH_FIRST.match(text, start) or _DAY_FIRST.match(text, start):
        midnight = _midnight(int(match["year"] or YEARLESS), _MONTHS[match["month"]], int(match["day"]))
        time = _moment(midnight, match["clock"], match["zone"])
    elif match := _ODD_NUMERIC.match(text, start):
        short = match["short"]
        day = f"20{short[:2]}-{short[2:4]}-{short[4:]}" if short else match["date"]
        time = _moment(_numeric_midnight(day), match["clock"], None)
    elif match := _AMERICAN.match(text, start):
        hour = int(match[4]) % 12 + 12 * (match[6] == "P")
        time = _moment(_midnight(int(match[3]), int(match[1]), int(match[2])), f"{hour:02}{match[5]}", None)
    else:
        return None
    return None if time is None else (time, match.end())


def klog_time(month: str, day: str, clock: str) -> float | None:
    try:
        return datetime.fromisoformat(f"{YEARLESS}-{month}-{day}T{clock}Z").timestamp()
    except ValueError:
        return None


def field_time(value: str) -> float | None:
    """The time that a structured log's field starts with: written out, or counted from the epoch in any usual unit."""
    if found := time_at(value.removeprefix('{"$date":"')):  # as MongoDB wraps it
        return found[0]
    if not (match := _EPOCH_NUMBER.match(value)):
        return None
    time = float(match[0])
    while time > 1e11:
        time /= 1000
    return time


def line_time(raw: str) -> float | None:
    """The time of a log line's outermost frame, without decoding the line."""
    head = raw[:120]
    if "\x1b" in head:
        head = _COLOUR.sub("", head)
    head = head.lstrip("[ \t")
    if match := _KLOG.match(head):
        return klog_time(*match.groups())
    if found := time_at(head):
        return found[0]
    if head.startswith('{"log":'):
        match = _FIELD.search(raw, max(0, len(raw) - 80))
    else:
        match = _FIELD.search(raw if head.startswith("{") else head)
    if match:
        return field_time(match[1])
    # Some programs put a level, a client or a role first: "INFO[2024-…]", "1:M 02 Jan 2024 …".
    starts: tuple[int, ...] = (head.find("[", 0, 50) + 1, head.find(" ", 0, 12) + 1)
    if match := _LONG_PREFIX.match(head):
        starts = (match.end(), *starts)
    return next((found[0] for start in starts if start and (found := time_at(head, start))), None) or _zap_time(head)


def _zap_time(head: str) -> float | None:
    return field_time(head) if head.startswith("1.") else None


def is_yearless(time: float) -> bool:
    return _YEARLESS_START <= time < _YEARLESS_END


def with_year(time: float, capture: float) -> float:
    """Move a time without a year to the latest year that is not after `capture` plus a day. Others are unchanged."""
    if not is_yearless(time) or not _YEARLESS_END <= capture < _YEAR_9999:
        return time
    day, latest_day = int(time // _DAY), int(capture // _DAY) + 1
    if day_start := _latest_anniversary(day, latest_day - (time % _DAY > capture % _DAY)):
        return day_start + time % _DAY
    return time


def is_after(time: float | None, until: float | None) -> bool:
    """A time without a year is taken to be within half a year of `until`."""
    return until is not None and time is not None and with_year(time, until + 183 * _DAY) > until


@lru_cache(maxsize=1024)
def _latest_anniversary(day: int, latest_day: int) -> int | None:
    wanted = _EPOCH + timedelta(days=day)
    years = range((_EPOCH + timedelta(days=latest_day)).year, YEARLESS, -1)
    midnights = (_midnight(year, wanted.month, wanted.day) for year in years)
    return next((midnight for midnight in midnights if midnight and midnight <= latest_day * _DAY), None)


def reconcile(outer: float | None, inner: float | None) -> float | None:
    """The time of a line that has one in its frame and one of its own.

    Its own counts, since a CI job may print an old log. But a frame knows the year and the zone, which klog does not.
    """
    if outer is None or inner is None:
        return inner if outer is None else outer
    if is_yearless(outer):
        return inner
    if is_yearless(inner):
        inner = with_year(inner, outer)
    apart = abs(outer - inner)
    is_zone_offset = apart < 14.1 * 3600 and (apart + 2) % 900 < 4
    return outer if is_zone_offset else inner


@lru_cache(maxsize=1024)
def _midnight(year: int, month: int, day: int) -> int | None:
    try:
        return (date(year, month, day) - _EPOCH.date()).days * _DAY
    except ValueError:
        return None


@lru_cache(maxsize=1024)
def _numeric_midnight(text: str) -> int | None:
    # Go prints an unset time as the year 1.
    return None if text < "1970" else _midnight(int(text[:4]), int(text[5:7]), int(text[8:]))


def _moment(midnight: int | None, clock: str, zone: str | None) -> float | None:
    hour, minute, second = int(clock[:2]), int(clock[3:5]), float(clock[6:].replace(",", "."))
    if midnight is None or hour > 23 or minute > 59 or second >= 61:
        return None
    return midnight + hour * 3600 + minute * 60 - (_offset(zone) if zone else 0) + second


@lru_cache(maxsize=64)
def _offset(zone: str) -> int:
    zone = zone.strip().replace(":", "")
    if zone[0] not in "+-":
        return _ZONE_HOURS.get(zone, 0) * 3600
    seconds = int(zone[1:3]) * 3600 + int(zone[3:] or 0) * 60
    return -seconds if zone[0] == "-" else seconds
