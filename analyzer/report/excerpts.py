"""Cuts long evidence down to the part that matters."""

from __future__ import annotations

from typing import NamedTuple

from analyzer.diagnosis.model import Evidence
from analyzer.report.safe_text import visible

_LONGEST_FRAGMENT = 48


class Excerpt(NamedTuple):
    lead: str
    match: str
    tail: str

    def __str__(self) -> str:
        return "".join(self)


def excerpt(evidence: Evidence, limit: int) -> Excerpt:
    """About `limit` characters of the text around its match, with hidden characters spelled out."""
    text, match = visible(evidence.text).strip(), visible(evidence.match).strip()
    start = text.find(match) if match else -1
    if start < 0:
        return Excerpt(clip_middle(text, limit), "", "")
    lead, tail = text[:start], text[start + len(match) :]
    match = clip_middle(match, max(limit - min(len(tail), limit // 2), 2))
    # An error ends with how it failed, so its end is worth more than its start.
    tail = _keep_end(tail, limit - len(match))
    room = limit - len(match) - len(tail)
    return Excerpt(_from_word(clip_start(lead, room)) if len(lead) > room else lead, match, tail)


def _keep_end(text: str, limit: int) -> str:
    if len(text) <= limit:
        return text
    start = text[: limit // 3]
    start = start[: start.rfind(" ") + 1] or start
    return start + _from_word(clip_start(text, limit - len(start)))


def _from_word(clipped: str) -> str:
    """Drops the part of a word that follows the ellipsis, unless it is long."""
    space = clipped.find(" ", 0, _LONGEST_FRAGMENT)
    return "…" + clipped[space:] if space > 0 else clipped


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: max(limit - 1, 0)] + "…"


def clip_start(text: str, limit: int) -> str:
    return text if len(text) <= limit else "…" + text[len(text) - max(limit - 1, 0) :]


def clip_middle(text: str, limit: int) -> str:
    if len(text) <= limit:
        return text
    start = text[: limit // 2]
    if (space := start.rfind(" ")) >= max(len(start) - _LONGEST_FRAGMENT, 0):
        start = start[: space + 1]
    return start + _from_word(clip_start(text, limit - len(start)))
