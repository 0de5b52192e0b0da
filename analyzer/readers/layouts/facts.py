"""Reads the capture time and the server's version out of the small files in which collectors note them."""

from __future__ import annotations

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from analyzer.lazy_regex import lazy_regex

_MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
# Only times with an offset count: an abbreviation such as CST names several zones.
_ISO_TIME = lazy_regex(r"(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:\.\d{1,9})? ?(Z|UTC|GMT|[-+]\d\d:?\d\d)", re.ASCII)
_DATE_COMMAND = lazy_regex(
    rf"({'|'.join(_MONTHS)}) {{1,2}}(\d\d?) (\d\d):(\d\d):(\d\d) (AM |PM )?(?:UTC|GMT) (\d{{4}})"
)
_EPOCH = lazy_regex(r'"timestamp": ?(\d{10})\b', re.ASCII)
_VERSION = r"(v\d{1,3}\.\d{1,3}\.\d{1,3}[\w.+-]{0,60})"
_SERVER_VERSION = lazy_regex(rf"(?:Server Version:[^\n]{{0,80}}?|^){_VERSION}", re.MULTILINE)
_GIT_VERSION = lazy_regex(rf'gitVersion"?: ?"?{_VERSION}')
_KIT_VERSION = lazy_regex(rf"kubernetesversion: {_VERSION}")


def capture_time(text: str) -> float | None:
    """The latest time in the text."""
    times = [float(epoch) for epoch in _EPOCH.findall(text)]
    for day, clock, zone in _ISO_TIME.findall(text):
        with suppress(ValueError, OverflowError):
            times.append(datetime.fromisoformat(f"{day}T{clock}{zone if zone[0] in '+-' else 'Z'}").timestamp())
    for month, day, hour, minute, second, half, year in _DATE_COMMAND.findall(text):
        hours = int(hour) % 12 + 12 * (half == "PM ") if half else int(hour)
        with suppress(ValueError, OverflowError):
            midnight = datetime(int(year), _MONTHS.index(month) + 1, int(day), tzinfo=UTC)
            times.append((midnight + timedelta(hours=hours, minutes=int(minute), seconds=int(second))).timestamp())
    return max(times, default=None)


def server_version(text: str) -> str | None:
    found = _SERVER_VERSION.search(text) or _KIT_VERSION.search(text)
    if found is None and ("serverVersion" in text or "clientVersion" not in text):
        found = _GIT_VERSION.search(text, max(text.find("serverVersion"), 0))
    return found[1] if found else None
