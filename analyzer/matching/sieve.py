"""Picks the lines of a block that could hold a signal or be an error, and sorts them into crowds, without decoding.

The result depends on the block alone, so any process can work on it.
"""

from __future__ import annotations

import io
import re
from array import array
from collections.abc import Iterable
from hashlib import blake2b
from itertools import accumulate, compress, count

from msgspec import Struct

from analyzer.lazy_regex import lazy_regex
from analyzer.matching.outlines import ZEROS, OutlineScanner
from analyzer.matching.tails import last_lines, pack_tail
from analyzer.readers.text.lines import decode_line
from analyzer.readers.text.times import is_after, line_time

_COLOUR = lazy_regex(rb"\x1b\[[0-9;]{0,20}[mK]")
_LINES_TRIED_FOR_A_TIME = 30
_MOST_REMEMBERED = 32 << 20
_ENTRY_SIZE = 100

_ID = re.compile(rb"[^A-Za-z0](?:(?=[A-Za-z]*+0)[A-Za-z0]{7,}+|[bcdfghj-np-tv-z0]{5,10}+\b)")  # in an outline
_HEXADECIMAL = b"0abcdef"
_STATUS = re.compile(rb'000(?![\w.])(?<=[ :=("]...)')  # in an outline
_SMALL_NUMBER = re.compile(rb'[ :=("](?<!\d:)\d{1,3}+(?![\w:]|\.\d)')

# Of an outline: a hash of its message; `Verdict`'s two fields; and where it could hold a status.
_Flag = tuple[bytes, bool, list[bytes], list[int]]


class Sifted(Struct, gc=False):
    """Lines count from 0. `starts` has each one's offset, and then the end; `crowds` has each flagged one's crowd.

    `plain` is the block without its colours, if it had any.
    """

    plain: bytes | None
    starts: array[int]
    crowds: dict[int, bytes]
    first_time: float | None
    last_time: float | None
    packed_tail: bytes
    is_tail_full: bool


class Sieve:
    """A line's outline is the line with every digit as 0. Logs have few outlines, and each is scanned only once.

    A crowd is the lines that differ only in numbers, ids and generated names. A bad status sets a line apart, and so
    do digits that a pattern spells out.
    """

    def __init__(self, scanner: OutlineScanner, until: float | None = None) -> None:
        self._scanner = scanner
        self._until = until
        self._flags: dict[bytes, _Flag | None] = {}
        self._remembered = 0

    def sift(self, block: bytes, is_loose: bool = False) -> Sifted:
        """In a loose file, such as a CI log, one line may be all there is: any small number sets a line apart."""
        plain = _COLOUR.sub(b"", block) if b"\x1b" in block else None
        data = block if plain is None else plain
        outlines = io.BytesIO(data.translate(ZEROS)).readlines()
        if outlines and not data.endswith(b"\n"):
            outlines[-1] += b"\n"
        starts = array("L", accumulate(map(len, outlines), initial=0))
        flags = self._flags_of(outlines)
        crowds = {}
        flagged = zip(compress(count(), flags), filter(None, flags), strict=True)
        for number, (crowd, is_sure, digits, statuses) in flagged:
            if digits or statuses or is_loose:
                line = data[starts[number] : starts[number + 1]]
                if digits:
                    lowered = line.lower()
                    held = b"".join([word for word in digits if lowered.find(word) >= 0])
                    if not (is_sure or held):
                        continue
                    crowd += held
                for place in statuses:
                    if b"400" <= (status := line[place : place + 3]) < b"700":
                        crowd += status
                if is_loose:
                    crowd += b"".join(_SMALL_NUMBER.findall(line))
            crowds[number] = crowd

        def text(number: int, most: int = len(data)) -> str:
            return data[starts[number] : min(starts[number + 1], starts[number] + most)].decode(errors="replace")

        if (until := self._until) is not None:
            crowds = {n: crowd for n, crowd in crowds.items() if not is_after(decode_line(text(n), n).time, until)}
        numbers, tail = range(len(outlines)), last_lines(data)
        first_time = _first_time(text(number, 2048) for number in numbers[:_LINES_TRIED_FOR_A_TIME])
        last_time = _first_time(text(number, 2048) for number in numbers[::-1][:_LINES_TRIED_FOR_A_TIME])
        return Sifted(plain, starts, crowds, first_time, last_time, pack_tail(tail), len(tail) < len(data))

    def _flags_of(self, outlines: list[bytes]) -> list[_Flag | None]:
        try:
            return list(map(self._flags.__getitem__, outlines))
        except KeyError:
            pass
        if self._remembered > _MOST_REMEMBERED:
            self._flags, self._remembered = {}, 0
        new = list(set(outlines).difference(self._flags))
        self._remembered += sum(map(len, new)) + _ENTRY_SIZE * len(new)
        self._flags.update(dict.fromkeys(new))
        for index, verdict in self._scanner.judge(new).items():
            outline = new[index]
            message = blake2b(_ID.sub(b"", outline).translate(None, _HEXADECIMAL), digest_size=8).digest()
            statuses = [status.start() for status in _STATUS.finditer(outline)]
            self._flags[outline] = message, verdict.is_sure, sorted(verdict.digits), statuses
        return list(map(self._flags.__getitem__, outlines))


def _first_time(lines: Iterable[str]) -> float | None:
    return next((time for line in lines if (time := line_time(line.rstrip("\n"))) is not None), None)
