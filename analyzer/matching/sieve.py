"""Flags the lines of a block that could hold a signal or be an error, without entering Python for a repeat.

The result depends on the block alone, so any process can work on it.
"""

from __future__ import annotations

import io
from itertools import compress, count, islice

from msgspec import Struct

from analyzer.lazy_regex import lazy_regex
from analyzer.matching.outlines import ZEROS, Flag, OutlineScanner
from analyzer.matching.tails import last_lines, pack_tail
from analyzer.readers.text.times import line_time

_COLOUR = lazy_regex(rb"\x1b\[[0-9;]{0,20}[mK]")
_LINES_TRIED_FOR_A_TIME = 30
_MOST_REMEMBERED = 32 << 20
_ENTRY_SIZE = 100


class Sifted(Struct, gc=False):
    """`flagged` is by line, from 0. `plain` is the block without its colours, if it had any."""

    plain: bytes | None
    lines: int
    flagged: dict[int, Flag]
    first_time: float | None
    last_time: float | None
    packed_tail: bytes
    is_tail_full: bool


class Sieve:
    """Logs have few outlines, and each is scanned only once."""

    def __init__(self, scanner: OutlineScanner) -> None:
        self._scanner = scanner
        self._flags: dict[bytes, Flag | None] = {}
        self._remembered = 0

    def sift(self, block: bytes) -> Sifted:
        plain = _COLOUR.sub(b"", block) if b"\x1b" in block else None
        data = block if plain is None else plain
        outlines = data.translate(ZEROS)
        try:
            flags = list(map(self._flags.__getitem__, io.BytesIO(outlines)))
        except KeyError:
            flags = self._learn(io.BytesIO(outlines).readlines())
        flagged = dict(zip(compress(count(), flags), filter(None, flags), strict=True))
        tail = last_lines(data)
        times = _first_time(data), _last_time(data)
        return Sifted(plain, len(flags), flagged, *times, pack_tail(tail), len(tail) < len(data))

    def _learn(self, outlines: list[bytes]) -> list[Flag | None]:
        if self._remembered > _MOST_REMEMBERED:
            self._flags, self._remembered = {}, 0
        new = [outline for outline in dict.fromkeys(outlines) if outline not in self._flags]
        self._remembered += sum(map(len, new)) + _ENTRY_SIZE * len(new)
        self._flags |= self._scanner.flag(new)
        return list(map(self._flags.__getitem__, outlines))


def time_of(line: bytes) -> float | None:
    return line_time(line[:2048].rstrip(b"\n").decode(errors="replace"))


def _first_time(data: bytes) -> float | None:
    times = map(time_of, islice(io.BytesIO(data), _LINES_TRIED_FOR_A_TIME))
    return next((time for time in times if time is not None), None)


def _last_time(data: bytes) -> float | None:
    end = len(data)
    for _ in range(_LINES_TRIED_FOR_A_TIME):
        start = data.rfind(b"\n", 0, max(end - 1, 0)) + 1
        if (time := time_of(data[start:end])) is not None or not start:
            return time
        end = start
    return None
