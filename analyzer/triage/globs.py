"""Matches `--each` against paths."""

from __future__ import annotations

from collections.abc import Sequence
from fnmatch import fnmatchcase


def run_of(path: str, glob: str | None) -> str | None:
    """The run that a path belongs to: its shortest start that ends in a match. Without a glob, its first name."""
    names = path.split("/")
    if glob is None:
        return names[0]
    patterns = [part for part in glob.split("/") if part not in ("", ".")]
    ends = _ends(names, patterns if glob.startswith("/") else ["**", *patterns]) - {0}
    return "/".join(names[: min(ends)]) if ends else None


def _ends(names: Sequence[str], patterns: Sequence[str]) -> set[int]:
    """How many of the names the patterns can consume."""
    ends = {0}
    for pattern in patterns:
        if pattern == "**" and ends:
            ends = set(range(min(ends), len(names) + 1))
        else:
            ends = {end + 1 for end in ends if end < len(names) and fnmatchcase(names[end], pattern)}
    return ends
