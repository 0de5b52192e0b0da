"""Decodes the lines of a log."""

from __future__ import annotations

from collections.abc import Sequence

from analyzer.readers.records import Line
from analyzer.readers.text.entries import decode_entry, entries_of
from analyzer.readers.text.frames import peel_carriers
from analyzer.readers.text.grouping import group
from analyzer.readers.text.rows import Row


def decode_line(raw: str, line: int) -> Line:
    """One line on its own. Escaped newlines become newlines in its text; `decode_lines` makes records of them."""
    entry = decode_entry(raw, line, line, None)
    return Line(entry.text, line, line, entry.time, entry.level, None, entry.node, entry.unit)


def decode_lines(raw: Sequence[str], first_line: int) -> list[Line]:
    """Consecutive lines as records: a split line or a stack trace is one, and blank lines are none."""
    rows = [Row(text.rstrip("\r\n"), number, number) for number, text in enumerate(raw, first_line)]
    peel = peel_carriers(rows)
    return group(entries_of(peel or rows))
