"""Reads a file that should hold objects: one document, many, or a dump with logs between them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from analyzer.intake.files import Loss
from analyzer.intake.limits import Limits
from analyzer.readers.documents.objects import WholeList, read_objects, split_documents
from analyzer.readers.documents.pieces import Piece
from analyzer.readers.documents.stored_text import StoredText
from analyzer.readers.frames import split_frames
from analyzer.readers.layouts.placement import Placement
from analyzer.readers.records import LogBlock, LogSource, Record

_DUMP_FOOTER = b"Cluster info dumped to standard output"
_BLOCK_SIZE = 1 << 20


class ObjectFile:
    """Text that gives no object is passed on as a log, so it is still searched."""

    def __init__(self, source: LogSource, placement: Placement, limits: Limits) -> None:
        self._source = source
        self._placement = placement
        self._limits = limits
        self._first_damaged_line = 0
        self._damaged_places = 0
        self._limit_reached = ""
        self.lists: list[WholeList] = []
        self.is_clean = True  # every line so far was part of an object or of a framed log

    def read(self, blocks: Iterable[bytes]) -> Iterator[Record | Loss]:
        pending: list[LogBlock] = []
        size = 0
        for block in split_frames(blocks, self._source):
            if block.source is not self._source:
                yield from self._documents(pending)
                size = 0
                yield block
                continue
            pending.append(block)
            size += len(block.data)
            if size >= self._limits.document_size:
                self._limit_reached, self.is_clean = "document_size", False
                yield from (self._as_log(held.data, held.first_line) for held in pending)
                pending.clear()
        yield from self._documents(pending)
        yield from self._losses()

    def _documents(self, pending: list[LogBlock]) -> Iterator[Record]:
        if not pending:
            return
        first_line = pending[0].first_line
        text = b"".join(block.data for block in pending)
        pending.clear()
        text = _valid_utf8(text.removesuffix(_DUMP_FOOTER + b"\n").removesuffix(_DUMP_FOOTER))
        stored = StoredText(self._source.file, text, first_line)
        layout = self._placement.layout
        # The replacement is as long, so offsets hold for the stored text.
        parsed = text.replace(b': "null"\n', b": null  \n") if layout and layout.quotes_nulls else text
        reading = read_objects(split_documents(parsed, self._limits), stored, self._placement.kind)
        self.lists += reading.lists
        self.is_clean &= reading.is_clean
        if reading.damaged and not self._damaged_places:
            self._first_damaged_line = stored.line_at(reading.damaged[0].start)
        self._damaged_places += len(reading.damaged)
        self._limit_reached = next((piece.limit for piece in reading.damaged if piece.limit), self._limit_reached)
        yield from reading.objects
        for start, end in _joined(reading.others, text):
            while start < end:
                stop = text.find(b"\n", start + _BLOCK_SIZE, end) + 1 or end
                yield self._as_log(text[start:stop], stored.line_at(start))
                start = stop

    def _as_log(self, text: bytes, first_line: int) -> LogBlock:
        """The text was read as a document, where a line may be longer than in a log."""
        longest = self._limits.line_length
        if len(text) > longest and any(len(line) > longest for line in text.split(b"\n")):
            self._limit_reached = self._limit_reached or "line_length"
            text = b"\n".join(line[:longest] for line in text.split(b"\n"))
        return LogBlock(self._source, text if text.endswith(b"\n") else text + b"\n", first_line)

    def _losses(self) -> Iterator[Loss]:
        file = self._source.file
        if limit := self._limit_reached:
            what = f"has a document that passes {self._limits.describe(limit)}; it was searched as text only"
            yield Loss(file, what, self._limits.remedy(limit), "limit")
        elif places := self._damaged_places:
            more = f" and in {places - 1} more places" if places > 1 else ""
            what = f"is cut or broken from line {self._first_damaged_line}{more}; that part was searched as text only"
            yield Loss(file, what, "Collect it again.")


def _valid_utf8(text: bytes) -> bytes:
    return text if text.isascii() else text.decode(errors="replace").encode()


def _joined(pieces: list[Piece], text: bytes) -> Iterator[tuple[int, int]]:
    """Neighbours as one span: a log of JSON lines is as many pieces as lines."""
    start = end = 0
    for piece in pieces:
        if start == end or text[end : piece.start].strip(b" \t\n,-"):
            if start < end:
                yield start, end
            start = piece.start
        end = max(end, piece.end)
    if start < end:
        yield start, end
