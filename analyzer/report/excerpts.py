"""Cuts long evidence down to the part that matters."""

from __future__ import annotations

from typing import NamedTuple

from analyzer.diagnosis.model import Evidence
from analyzer.report.safe_text import visible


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
    # Errors end with how they failed, so even a long match leaves room for what follows it.
    match = clip_middle(match, max(limit - min(len(tail), limit // 3), 2))
    room = limit - len(match)
    tail_room = min(len(tail), max(room - len(lead), room * 3 // 4))
    return Excerpt(clip_start(lead, room - tail_room), match, clip(tail, tail_room))


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: max(limit - 1, 0)] + "…"


def clip_start(text: str, limit: int) -> str:
    return text if len(text) <= limit else "…" + text[len(text) - max(limit - 1, 0) :]


def clip_middle(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit // 2] + clip_start(text, limit - limit // 2)
