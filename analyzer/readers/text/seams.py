"""Judges the break between two lines: did a program end the line there, or did a terminal cut it?"""

from __future__ import annotations

import re
from collections.abc import Sequence
from enum import Enum
from functools import cached_property

from analyzer.readers.text.commands import command_in
from analyzer.readers.text.headers import read_header
from analyzer.readers.text.levels import leading_level
from analyzer.readers.text.prefixes import unframe
from analyzer.readers.text.rows import Row
from analyzer.readers.text.shapes import column_starts, is_result_line
from analyzer.readers.text.words import COMMON_WORDS

_WORD = re.compile(r"[A-Za-z0-9]++")
_FRAME = re.compile(r"> |>$|│|[╷╵]|\{\"log\":|##\[|\[[a-z-]{3,30}\] [A-Z]")
_TABLE_HEADER = re.compile(r"(?:NAME|NAMESPACE|LAST SEEN|Type)\s{2}")
_FIELD = re.compile(r"[A-Z][\w -]{1,30}+:(?:\s{2}|$)")
_EVENT = re.compile(r"(?:\w++\s++){0,2}?(?:Normal|Warning)\s++[A-Z]")
_DIGITS = str.maketrans("123456789", "000000000")
_BROKEN_ADDRESS = re.compile(r"(?<![\d.])\d{1,3}(?:\.\d{1,3}){3}(?![\d.])")
_QUOTED_TOKEN_START = re.compile(r"[\s=:(\[]\\*+\"[^\s\"]++$")
_QUOTED_TOKEN_END = re.compile(r"[^\s\"]*+\"(?:[\s:,;)\]}]|$)")


class Seam(Enum):
    NEW_LINE = "the second line starts something of its own"
    BETWEEN_WORDS = "two whole words meet without a space"
    UNKNOWN = "nothing tells"
    CUT = "a word, a name or an address is cut in two"


class SeamJudge:
    """Judges the seams of one block of rows, whose own words it knows besides the common ones."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self._rows = rows
        self._verdicts: dict[int, Seam] = {}

    def after(self, index: int) -> Seam:
        if index not in self._verdicts:
            self._verdicts[index] = self._judge(index)
        return self._verdicts[index]

    def is_cut(self, index: int) -> bool:
        """The same as a CUT verdict, but quick for the many seams that are none."""
        return self._is_cut(self._rows[index].text, self._rows[index + 1].text) and self.after(index) is Seam.CUT

    @cached_property
    def _own_words(self) -> frozenset[str]:
        return frozenset(" ".join(_WORD.findall("\n".join(row.text for row in self._rows))).lower().split())

    def _judge(self, index: int) -> Seam:
        if index + 1 == len(self._rows):
            return Seam.NEW_LINE
        before, after = self._rows[index].text, self._rows[index + 1].text
        if _starts_line(before, after):
            return Seam.NEW_LINE
        if self._is_cut(before, after):
            return Seam.CUT
        if _looks_like_start(before, after):
            return Seam.NEW_LINE
        tail, head = _fragments(before, after)
        if len(tail) > 1 and len(head) > 1 and tail in COMMON_WORDS and head in COMMON_WORDS:
            is_name = not before[: -len(tail)].endswith(" ") or tail + head in COMMON_WORDS
            return Seam.UNKNOWN if is_name else Seam.BETWEEN_WORDS
        return Seam.UNKNOWN

    def _is_cut(self, before: str, after: str) -> bool:
        if not after or after[0].isspace():
            return False
        tail, head = _fragments(before, after)
        if tail and head and not (tail in COMMON_WORDS and head in COMMON_WORDS):
            word = tail + head
            if word in COMMON_WORDS or (len(word) > 4 and not word.isdigit() and word in self._own_words):
                return True
        ending = before[-200:]
        if ending.endswith("\\") and after[0] in '"n' and not ending.endswith(" \\"):
            return True
        if '"' in ending and _QUOTED_TOKEN_END.match(after, 0, 300) and _QUOTED_TOKEN_START.search(ending):
            return True
        if after[0] not in "0123456789." or before[-1] not in "0123456789.":
            return False
        ending = before[-16:]
        addresses = _BROKEN_ADDRESS.finditer(ending + after[:16])
        return any(found.start() < len(ending) < found.end() for found in addresses)


def _fragments(before: str, after: str) -> tuple[str, str]:
    tail, head = _WORD.match(before[:-41:-1]), _WORD.match(after, 0, 40)
    return tail[0][::-1].lower() if tail else "", head[0].lower() if head else ""


def _starts_line(before: str, after: str) -> bool:
    """What a cut all but never produces."""
    body = after[:600].lstrip()
    if not after or _FRAME.match(after) or _TABLE_HEADER.match(body):
        return True
    if before[:12].translate(_DIGITS) == after[:12].translate(_DIGITS):
        return True
    if len(column_starts(before) & column_starts(after)) >= 2:
        return True
    return unframe(body).text != body or read_header(body).logged


def _looks_like_start(before: str, after: str) -> bool:
    body = after[:600].lstrip()
    if _FIELD.match(after) or _EVENT.match(body) or is_result_line(body) or command_in(body) is not None:
        return True
    # Only the padding of a table explains several spaces after a cut.
    is_table_row = "\t" in before or "  " in before.lstrip()
    if after.startswith(("  ", "\t")) and not before.endswith(" ") and not is_table_row:
        return True
    # A cut can fall before the "error:" in the middle of a message.
    return bool(leading_level(body)) and not before.endswith((" ", "\\n")) and not after.startswith(" ")
