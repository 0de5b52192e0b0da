"""Reads undecoded lines, and remembers enough to spare their repeats most of the work."""

from __future__ import annotations

from collections.abc import Hashable

from analyzer.matching.readings import Reading, read_line, reread
from analyzer.matching.shapes import LONGEST_SHAPED, SKELETON, Shape, learn_shape
from analyzer.matching.stamps import shows_a_clock_of
from analyzer.matching.texts import TextMatcher
from analyzer.readers.records import Line, LogSource
from analyzer.readers.text.lines import decode_line

_MOST_BYTES = 20 << 20
_ENTRY_SIZE = 300
_MISSES_BEFORE_A_SHAPE = 4


class Recall:
    """What it remembers changes no result.

    A reading serves again only for the same bytes, apart from a time that the decoded record does not hold. A shape
    stands in for the decoder and the template; the patterns still run on each of its lines.
    """

    def __init__(self, matcher: TextMatcher, source: LogSource) -> None:
        self.readings: dict[tuple[Hashable, bytes], Reading] = {}
        self._matcher = matcher
        self._source = source
        self._shapes: dict[tuple[Hashable, bytes], Shape] = {}
        self._misses: dict[int, int] = {}
        self._size = 0

    def read(self, frame: Hashable, before: bytes, body: bytes, after: bytes) -> tuple[Reading, bool]:
        """For a line that is not in `readings`. False if what was taken for its time is part of its message."""
        skeleton = (frame, body.translate(SKELETON))
        if (shape := self._shapes.get(skeleton)) and (text := shape.text_of(body)) is not None:
            reading = reread(shape.reading, text, shape.template, self._source, self._matcher)
        else:
            line = _decode(before + body + after)
            reading = read_line(line, self._source, self._matcher)
            if shows_a_clock_of(before + after, line.text):
                return reading, False
            misses = self._misses[hash(skeleton)] = self._misses.get(hash(skeleton), 0) + 1
            # Ever more seldom, so that lines which fit no shape do not pay for the attempts.
            is_due = misses >= _MISSES_BEFORE_A_SHAPE and misses.bit_count() == 1 and len(body) <= LONGEST_SHAPED
            if is_due and not shape and (shape := learn_shape(body, reading, lambda b: _decode(before + b + after))):
                self._shapes[skeleton] = shape
                self._size += 4 * (len(body) + _ENTRY_SIZE)
        self.readings[frame, body] = reading
        self._size += len(body) + _ENTRY_SIZE
        if self._size > _MOST_BYTES:
            self._forget()
        return reading, True

    def _forget(self) -> None:
        self.readings.clear()
        self._misses.clear()
        if len(self._shapes) * (LONGEST_SHAPED + _ENTRY_SIZE) > _MOST_BYTES:
            self._shapes.clear()
        self._size = 0


def _decode(line: bytes) -> Line:
    return decode_line(line.decode(errors="replace"), 0)
