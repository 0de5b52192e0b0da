"""Keeps a file's text for citing later, in little memory."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Protocol

from analyzer.intake.limits import KB

_PAGE_SIZE = 64 * KB
_WORTH_PACKING = 4 * KB


class Text(Protocol):
    """Text that was split into documents, and how its byte offsets relate to the user's lines."""

    @property
    def file(self) -> str: ...

    def between(self, start: int, end: int) -> bytes: ...

    def line_at(self, offset: int, lines_further: int = 0) -> int: ...

    def lines(self, first: int, last: int) -> list[str]: ...


class StoredText:
    """Pages that are packed one by one, so that citing an object unpacks only its page."""

    def __init__(self, file: str, text: bytes, first_line: int = 1) -> None:
        self.file = file
        self._packed = len(text) >= _WORTH_PACKING
        self._pages: list[bytes] = []
        self._offsets: list[int] = []
        self._first_lines: list[int] = []
        start, line = 0, first_line
        while start < len(text) or not self._pages:
            end = text.find(b"\n", start + _PAGE_SIZE, start + 2 * _PAGE_SIZE) + 1 or start + 2 * _PAGE_SIZE
            page = text[start:end]
            self._pages.append(_pack(page) if self._packed else page)
            self._offsets.append(start)
            self._first_lines.append(line)
            start, line = end, line + page.count(b"\n")

    def between(self, start: int, end: int) -> bytes:
        first, last = bisect_right(self._offsets, start) - 1, bisect_right(self._offsets, end)
        base = self._offsets[first]
        return b"".join(map(self._page, range(first, last)))[start - base : end - base]

    def line_at(self, offset: int, lines_further: int = 0) -> int:
        index = bisect_right(self._offsets, offset) - 1
        within = self._page(index).count(b"\n", 0, offset - self._offsets[index])
        return self._first_lines[index] + within + lines_further

    def lines(self, first: int, last: int) -> list[str]:
        return list(_recent_lines(self, first, last))

    def unpack_lines(self, first: int, last: int) -> list[str]:
        # A very long line spans pages, so begin at a page that starts on an earlier line.
        index = max(bisect_right(self._first_lines, first - 1) - 1, 0)
        text = b"".join(map(self._page, range(index, bisect_right(self._first_lines, last))))
        base = self._first_lines[index]
        found = text.removesuffix(b"\n").split(b"\n")[max(first - base, 0) : last - base + 1] if text else []
        return [""] * (min(base, last + 1) - max(first, 1)) + [line.decode(errors="replace") for line in found]

    def _page(self, index: int) -> bytes:
        return _unpack(self._pages[index]) if self._packed else self._pages[index]


class PastedText:
    """Lines that were lifted out of a transcript, each with its own number in the user's file."""

    def __init__(self, file: str, text: bytes, shown: Sequence[str], line_numbers: Sequence[int]) -> None:
        self.file = file
        self._text = text
        self._line_numbers = list(line_numbers)
        self._line_starts = list(accumulate((len(line) + 1 for line in text.split(b"\n")), initial=0))
        self._shown = dict(zip(reversed(line_numbers), reversed(shown), strict=True))

    def between(self, start: int, end: int) -> bytes:
        return self._text[start:end]

    def line_at(self, offset: int, lines_further: int = 0) -> int:
        index = bisect_right(self._line_starts, offset) - 1 + lines_further
        return self._line_numbers[min(index, len(self._line_numbers) - 1)]

    def lines(self, first: int, last: int) -> list[str]:
        return [self._shown.get(number, "") for number in range(first, min(last, self._line_numbers[-1]) + 1)]


@lru_cache(maxsize=4)
def _recent_lines(text: StoredText, first: int, last: int) -> list[str]:
    """In minified JSON every object is on the same, very long line."""
    return text.unpack_lines(first, last)


def _pack(page: bytes) -> bytes:
    from isal import isal_zlib

    return isal_zlib.compress(page, 1)


@lru_cache(maxsize=64)
def _unpack(page: bytes) -> bytes:
    from isal import isal_zlib

    return isal_zlib.decompress(page)
