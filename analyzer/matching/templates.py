"""Reduces a message to what it shares with its repeats."""

from __future__ import annotations

import re

_LENGTH = 240
_VARYING = re.compile(
    r"""
    (?<![\w.]) \d{1,3} (?:\.\d{1,3}){3} (?::\d+)?                                 # address
    | \[ [0-9a-f]{0,4} : [0-9a-f:]{1,40} \] (?::\d+)?
    | \b \d{4}[-/]\d\d[-/]\d\d (?:[T\ ][\d:.]{5,18} (?:Z|[+-]\d\d:?\d\d)?)?       # time
    | \b [0-9a-f]{8} (?:-[0-9a-f]{4}){3} -[0-9a-f]{12} \b
    | (?<=-) (?:[bcdfghj-np-tv-z2-9]{6,10}-[a-z0-9]{5} | [bcdfghj-np-tv-xz24-9]{5,10}) (?![a-z0-9])   # generated name
    | (?<![A-Za-z0-9]) (?=[A-Za-z]{0,40}\d) [A-Za-z0-9]{7,128} (?![A-Za-z0-9])    # id
    | (?<![A-Za-z0-9]) \d+ (?:\.\d+)? (?:[hm]\d+(?:\.\d+)?){0,2}                  # number or duration
    """,
    re.VERBOSE,
)
_TERM = re.compile(r"[A-Za-z]{2,}\d{1,3}(?:[A-Za-z]{2,}\d?)?|v\d(?:alpha|beta)\d+")


def template_of(text: str) -> str:
    """The first lines, with `<*>` for addresses, times, numbers, ids and generated names."""
    head = " ".join(text[: 4 * _LENGTH].split())
    return _VARYING.sub(lambda match: match[0] if _TERM.fullmatch(match[0]) else "<*>", head)[:_LENGTH]
