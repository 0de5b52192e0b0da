"""Shortens text before it is masked. Half of a secret would no longer be recognised, so no word is cut."""

from __future__ import annotations

from collections.abc import Container

CONTEXT_LINES = 2
CONTEXT_WIDTH = 500


def clip(text: str, width: int) -> str:
    if len(text) <= width:
        return text
    end = max(text.rfind(" ", 0, width + 1), text.rfind("\t", 0, width + 1), text.rfind("\n", 0, width + 1))
    # Compact JSON has no white space, but its fields end as surely.
    return text[: max(end, text.rfind('","', 0, width + 2) + 1)]


def neighbours(own: Container[int], line: int, step: int) -> int:
    """How many lines of context the log itself has on one side of `line`."""
    return next((count for count in range(CONTEXT_LINES) if line + step * (count + 1) not in own), CONTEXT_LINES)
