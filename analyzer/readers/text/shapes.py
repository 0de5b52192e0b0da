"""Shapes that only the start of a line has."""

from __future__ import annotations

from analyzer.lazy_regex import lazy_regex

_RESULT = lazy_regex(
    r"[A-Za-z][\w.-]*+(?:/\S++| \"[^\"]++\") (?:created|configured|unchanged|deleted|patched|labeled|annotated|replaced"
    r"|restarted|scaled|condition met|serverside-applied|(?:un)?cordoned|drained|evicted|edited|exposed|successfully)\b"
)
_COLUMN_START = lazy_regex(r"(?<=\S)(?: {2,}+| *+\t\s*+)(?=\S)")


def is_result_line(text: str) -> bool:
    """kubectl's report on one object, such as `service/web created`."""
    return _RESULT.match(text) is not None


def column_starts(text: str) -> set[int]:
    return {gap.end() for gap in _COLUMN_START.finditer(text, 0, 400)}
