"""Shortens text before it is masked. Half of a secret would no longer be recognised, so no word is cut."""

from __future__ import annotations

CONTEXT_LINES = 2
CONTEXT_WIDTH = 500


def clip(text: str, width: int) -> str:
    if len(text) <= width:
        return text
    end = max(text.rfind(" ", 0, width + 1), text.rfind("\t", 0, width + 1), text.rfind("\n", 0, width + 1))
    # Compact JSON has no white space, but its fields end as surely.
    return text[: max(end, text.rfind('","', 0, width + 2) + 1)]
