"""Holds the flagged lines of a bulk log undecoded, until its end shows which of them are worth decoding."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Sequence

from msgspec import Struct

from analyzer.matching.clipping import CONTEXT_LINES
from analyzer.matching.sieve import Sifted
from analyzer.readers.records import Command, LogBlock
from analyzer.readers.text.times import line_time

_LARGEST_STRETCH = 4 << 20
_CROWD_SIZE = 500

CrowdKey = tuple[bytes, Command | None]


class Excerpt(Struct, gc=False):
    """A line with its neighbours. It is the file's `line`, and the one at `index` in `data`."""

    line: int
    data: bytes
    index: int

    def lines(self) -> list[str]:
        return self.data.decode(errors="replace").removesuffix("\n").split("\n")

    def time(self) -> float | None:
        return line_time(self.data.split(b"\n", self.index + 1)[self.index][:2048].decode(errors="replace"))


class Crowd(Struct, gc=False):
    first: Excerpt
    last: Excerpt
    count: int


class Backlog:
    """The `latest` lines are all kept. Of those before, each crowd keeps its first, its last and a count."""

    def __init__(self) -> None:
        self.latest: deque[tuple[CrowdKey, Excerpt]] = deque()
        self._crowds: dict[CrowdKey, Crowd] = {}
        self.size = 0  # of the crowds, roughly, in bytes

    def add(self, block: LogBlock, sifted: Sifted, numbers: Sequence[int], stretch: int) -> None:
        """`numbers` has the file's line for each of the block's. `stretch` is how many of the latest to keep."""
        data, starts, end = block.data if sifted.plain is None else sifted.plain, sifted.starts, len(numbers) - 1

        def excerpt(index: int) -> Excerpt:
            line, low, high = numbers[index], max(index - CONTEXT_LINES, 0), min(index + CONTEXT_LINES, end)
            if numbers[high] - numbers[low] > high - low:  # other logs' lines stand between
                near = [other for other in range(low, high + 1) if numbers[other] - line == other - index]
                low, high = near[0], near[-1]
            return Excerpt(line, data[starts[low] : starts[high + 1]], index - low)

        flagged, command = sifted.crowds, block.command
        stretch = min(stretch, _LARGEST_STRETCH * (len(numbers) + 1) // (len(data) + 1))
        kept = min(stretch, len(flagged))
        latest = [((name, command), excerpt(index)) for index, name in (flagged.popitem() for _ in range(kept))]
        while self.latest and (flagged or len(self.latest) + kept > stretch):
            self.fold_oldest()
        lasts = dict(zip(flagged.values(), flagged, strict=True))
        firsts = dict(zip(reversed(flagged.values()), reversed(flagged), strict=True))
        for name, count in Counter(flagged.values()).items():
            last = excerpt(lasts[name])
            self._fold((name, command), excerpt(firsts[name]) if count > 1 else last, last, count)
        self.latest.extend(reversed(latest))

    def fold_oldest(self) -> None:
        key, line = self.latest.popleft()
        self._fold(key, line, line, 1)

    def take_crowds(self) -> dict[CrowdKey, Crowd]:
        crowds, self._crowds, self.size = self._crowds, {}, 0
        return crowds

    def _fold(self, key: CrowdKey, first: Excerpt, last: Excerpt, count: int) -> None:
        if crowd := self._crowds.get(key):
            crowd.last, crowd.count = last, crowd.count + count
        else:
            self._crowds[key] = Crowd(first, last, count)
            self.size += _CROWD_SIZE + 2 * len(last.data)
