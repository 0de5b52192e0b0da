"""Holds the flagged lines of a bulk log undecoded, until its end shows which of them are worth decoding.

A crowd is a log's lines that differ only in numbers, ids and generated names.
"""

from __future__ import annotations

import io
import re
from collections import Counter, deque
from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct

from analyzer.matching.clipping import CONTEXT_LINES, neighbours
from analyzer.matching.outlines import Flag
from analyzer.matching.sieve import time_of
from analyzer.readers.records import Command
from analyzer.readers.text.lines import decode_line
from analyzer.readers.text.times import is_after

_SMALL_NUMBER = re.compile(rb'[ :=("](?<!\d:)\d{1,3}+(?![\w:]|\.\d)')
_LARGEST_STRETCH = 4 << 20
_CROWD_SIZE = 500

CrowdKey = tuple[bytes, Command | None]


class Block:
    """`numbers` has the file's line for each of its own. It is split only if a line is asked for."""

    def __init__(self, data: bytes, numbers: Sequence[int]) -> None:
        self.data, self.numbers = data, numbers

    @cached_property
    def lines(self) -> list[bytes]:
        return io.BytesIO(self.data).readlines()

    def text(self, index: int) -> str:
        return self.lines[index].decode(errors="replace").removesuffix("\n")

    def up_to(self, until: float, crowds: dict[int, bytes], ends: Sequence[float | None]) -> dict[int, bytes]:
        """`ends` are its first and last time, if its lines are in order. Then it seldom needs decoding."""
        sides = {is_after(time, until) for time in ends}
        if len(sides) == 1 and None not in ends:
            return {} if sides.pop() else crowds
        return {n: crowd for n, crowd in crowds.items() if not is_after(decode_line(self.text(n), 0).time, until)}

    def crowds_of(self, flagged: dict[int, Flag], is_loose: bool) -> dict[int, bytes]:
        """Digits that a pattern spells out set a line apart, and so does a bad status.

        In a loose file, such as a CI log, one line may be all there is: any small number does.
        """
        crowds = {}
        for index, flag in flagged.items():
            line, digits = self.lines[index], b""
            for word in flag.digits:
                if line.lower().find(word) >= 0:
                    digits += word
            if flag.is_sure or digits:
                for place in flag.statuses:
                    if b"400" <= (status := line[place : place + 3]) < b"700":
                        digits += status
                if is_loose:
                    digits += b"".join(_SMALL_NUMBER.findall(line))
                crowds[index] = b"%b %b" % (flag.message, digits)
        return crowds


class Excerpt(Struct, gc=False):
    """The line at `index`."""

    block: Block
    index: int

    def number(self) -> int:
        return self.block.numbers[self.index]

    def time(self) -> float | None:
        return time_of(self.block.lines[self.index])

    def detach(self) -> None:
        """Lets go of the block, but for the line and its context. Other logs' lines may stand between."""
        block, index = self.block, self.index
        if not block.data:
            return
        numbers = block.numbers
        low, high = max(index - CONTEXT_LINES, 0), min(index + CONTEXT_LINES, len(numbers) - 1)
        if numbers[high] - numbers[low] > high - low:
            near, line = numbers[low : high + 1], numbers[index]
            low, high = index - neighbours(near, line, -1), index + neighbours(near, line, 1)
        self.block, self.index = Block(b"", numbers[low : high + 1]), index - low
        self.block.lines = block.lines[low : high + 1]


class Crowd(Struct, gc=False):
    first: Excerpt
    last: Excerpt
    count: int

    def absorb(self, other: Crowd) -> None:
        self.first = min(self.first, other.first, key=Excerpt.number)
        self.last = max(self.last, other.last, key=Excerpt.number)
        self.count += other.count


class Backlog:
    """The `latest` lines are all kept. Of those before, each crowd keeps its first, its last and a count."""

    def __init__(self) -> None:
        self.latest: deque[tuple[CrowdKey, Excerpt]] = deque()
        self.size = 0  # of the crowds, roughly, in bytes
        self._crowds: dict[CrowdKey, Crowd] = {}
        self._attached: list[Excerpt] = []
        self._line_size = 0

    def add(self, block: Block, crowds: dict[int, bytes], command: Command | None, stretch: int) -> None:
        """`crowds` is by line, and is used up. `stretch` is how many of the latest lines to keep."""
        self._line_size = len(block.data) // (len(block.numbers) or 1) + 1
        stretch = min(stretch, _LARGEST_STRETCH // self._line_size)
        taken = [crowds.popitem() for _ in range(min(stretch, len(crowds)))]
        while self.latest and (crowds or len(self.latest) + len(taken) > stretch):
            key, line = self.latest.popleft()
            self._fold(key, line, line, 1)
        lasts = dict(zip(crowds.values(), crowds, strict=True))
        firsts = dict(zip(reversed(crowds.values()), reversed(crowds), strict=True))
        for name, count in Counter(crowds.values()).items():
            last = Excerpt(block, lasts[name])
            crowd = self._fold((name, command), Excerpt(block, firsts[name]) if count > 1 else last, last, count)
            self._attached += (crowd.first, last)
        for index, name in reversed(taken):
            self.latest.append(((name, command), line := Excerpt(block, index)))
            self._attached.append(line)

    def detach(self) -> None:
        """To be called before another block is read, so that only one is in memory."""
        while self._attached:
            self._attached.pop().detach()

    def take_crowds(self) -> dict[CrowdKey, Crowd]:
        crowds, self._crowds, self.size = self._crowds, {}, 0
        return crowds

    def _fold(self, key: CrowdKey, first: Excerpt, last: Excerpt, count: int) -> Crowd:
        if crowd := self._crowds.get(key):
            crowd.last, crowd.count = last, crowd.count + count
        else:
            crowd = self._crowds[key] = Crowd(first, last, count)
            self.size += _CROWD_SIZE + 2 * (2 * CONTEXT_LINES + 1) * self._line_size
        return crowd
