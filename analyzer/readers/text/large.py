"""Reads text that is too large to decode in full: what stands near a command or an object is, and the rest is bulk."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from analyzer.intake.limits import KB, MB, Limits
from analyzer.lazy_regex import lazy_regex
from analyzer.readers.frames import split_frames
from analyzer.readers.records import LogBlock, LogSource, Record
from analyzer.readers.text.commands import COMMAND_START, command_in
from analyzer.readers.text.escapes import strip_colours
from analyzer.readers.text.labels import LABEL
from analyzer.readers.text.passage import TextHint, TextReader
from analyzer.readers.text.prefixes import unframe
from analyzer.readers.text.sections import HEADING
from analyzer.readers.text.times import line_time

_SLICE = 8 * KB
_LARGEST_BLOCK = 1 * MB
_LARGEST_DECODED = 2 * MB  # at a time, unless an object goes on
# Of an object after its last landmark. A test run's output is indented and aligned too, and may go on for ever.
_LONGEST_SEQUEL = 4 * MB
_LONGEST_LINE_JUDGED = 2000

# A CI system's time, a quoted reply's mark and colours.
_FRAMES = (
    r"(?:[\d-]{10}T[\d:.]++Z (?:\d\d[OE][ +])?|\[[\dT:.Z-]{8,30}+\] |\d\d:\d\d:\d\d )?+(?:> )?(?:\x1b\[[\d;]*+[mK])*+"
)
_OBJECT = (
    r"(?:NAME|NAMESPACE|REVISION|LAST SEEN)[ \t]++[A-Z]{2}|(?:Name|NAME|Events):\s|(?:- )?apiVersion:|status:$"
    r"| {1,8}+\"apiVersion\":|\{ ?\"apiVersion\":|● "
)
_LANDMARK = lazy_regex(rf"(?m)\n{_FRAMES}(?:(?P<object>{_OBJECT}|{HEADING})|(?P<label>{LABEL})|{COMMAND_START})")
_UNLABELLED_LANDMARK = lazy_regex(rf"(?m)\n{_FRAMES}(?:(?P<object>{_OBJECT}|{HEADING})|{COMMAND_START})")


_Content = Literal["object", "command", "labels", "lines"]
_LANDMARKS = ("object", "command")


class _Slice(NamedTuple):
    data: bytes
    first_line: int
    holds: _Content


def opens_with_command(head: str) -> bool:
    return any(_command_on(line) for line in head.split("\n", 20)[:20])


def read_large_text(blocks: Iterable[bytes], source: LogSource, limits: Limits) -> Iterator[Record]:
    pieces = _Pieces(TextReader(source, limits, TextHint()), limits)
    for block in split_frames(blocks, source):
        if block.source is source:
            for piece in _slices(block):
                yield from pieces.add(piece)
        else:
            yield from pieces.end()
            yield block
    yield from pieces.end()


def _slices(block: LogBlock) -> Iterator[_Slice]:
    data, start, line = block.data, 0, block.first_line
    while start < len(data):
        end = data.find(b"\n", start + _SLICE) + 1 or len(data)
        piece = data[start:end]
        yield _Slice(piece, line, _holds("\n" + piece.decode(errors="replace")))
        start, line = end, line + piece.count(b"\n")


def _holds(text: str) -> _Content:
    pattern, position, has_command = _LANDMARK, 0, False
    while match := pattern.search(text, position):
        position = match.start() + 1
        if match.lastgroup == "label":
            pattern = _UNLABELLED_LANDMARK
        elif match["object"]:
            return "object"
        elif command := _command_on(text[position : position + _LONGEST_LINE_JUDGED].partition("\n")[0]):
            if " get " in command:  # its table may have no header
                return "object"
            has_command = True
    return "command" if has_command else "lines" if pattern is _LANDMARK else "labels"


def _command_on(line: str) -> str | None:
    return command_in(unframe(line[:_LONGEST_LINE_JUDGED])[0])


def _continues_object(piece: _Slice) -> bool:
    """Most of its first lines are indented or stand in columns, as in YAML, a description or a table."""
    lines = [unframe(strip_colours(line))[0] for line in piece.data[:4096].decode(errors="replace").split("\n")[:20]]
    shaped = sum(("  " in line or not line) and line_time(line) is None for line in lines)
    return shaped * 2 > len(lines)


class _Pieces:
    """Joins slices into pieces. A slice is held until the next is known: a command's last words precede a prompt."""

    def __init__(self, reader: TextReader, limits: Limits) -> None:
        self._reader, self._limits = reader, limits
        self._decoded: list[_Slice] = []
        self._bulk: list[_Slice] = []
        self._size = 0
        self._sequel = _LONGEST_SEQUEL
        self._is_transcript = False

    def add(self, piece: _Slice) -> Iterator[Record]:
        is_landmark = piece.holds in _LANDMARKS
        if is_landmark:
            self._is_transcript = True
            yield from self._reclaim_last()
        self._sequel = 0 if piece.holds == "object" else self._sequel + len(piece.data)
        goes_on = bool(self._decoded) and self._sequel < _LONGEST_SEQUEL and _continues_object(piece)
        if is_landmark or goes_on or (self._decoded and self._decoded[-1].holds in _LANDMARKS):
            if self._size > (self._limits.document_size if goes_on else _LARGEST_DECODED):
                yield from self._decode()
            self._decoded.append(piece)
            self._size += len(piece.data)
            return
        self._sequel = _LONGEST_SEQUEL
        yield from self._decode()
        if len(self._bulk) * _SLICE >= _LARGEST_BLOCK:
            yield from self._pass_on()
        self._bulk.append(piece)

    def end(self) -> Iterator[Record]:
        if self._is_transcript:
            yield from self._reclaim_last()
        yield from self._pass_on()
        yield from self._decode()

    def _reclaim_last(self) -> Iterator[Record]:
        if self._bulk:
            self._decoded = [self._bulk.pop()]
            yield from self._pass_on()

    def _decode(self) -> Iterator[Record]:
        pieces, self._decoded, self._size = self._decoded, [], 0
        if pieces:
            text = b"".join(piece.data for piece in pieces).decode(errors="replace")
            yield from self._reader.decode(text, pieces[0].first_line)

    def _pass_on(self) -> Iterator[Record]:
        pieces, self._bulk = self._bulk, []
        if pieces:
            data, has_labels = b"".join(piece.data for piece in pieces), any(p.holds == "labels" for p in pieces)
            yield from self._reader.pass_on(data, pieces[0].first_line, has_labels=has_labels)
