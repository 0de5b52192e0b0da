"""A forward-only byte stream. Archives, decompressors and files are stacked on it."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator


class StreamError(Exception):
    """Why a stream ended early, as the rest of a sentence about its file. `limit` names the limit, if one did it."""

    def __init__(self, what: str, limit: str = "") -> None:
        super().__init__(what)
        self.what = what
        self.limit = limit


class Stream:
    """Reads never raise: a stream that breaks just ends, with the reason in `failure`.

    So every layer above keeps what it got before the break, and whoever made the stream reports it.
    """

    def __init__(self, chunks: Iterable[bytes]) -> None:
        self._chunks = iter(chunks)
        self._buffer = b""
        self._offset = 0
        self._has_ended = False
        self.position = 0
        self.failure: StreamError | None = None

    def _pull(self) -> bytes:
        try:
            for chunk in self._chunks:
                if chunk:
                    return chunk
        except StreamError as failure:
            self.failure = failure
            self._chunks = iter(())
        self._has_ended = True
        return b""

    def peek(self, size: int) -> bytes:
        """The next `size` bytes, left in place; fewer only at the end."""
        held = len(self._buffer) - self._offset
        if held < size and not self._has_ended:
            parts = [self._buffer[self._offset :]] if held else []
            while held < size and (chunk := self._pull()):
                parts.append(chunk)
                held += len(chunk)
            self._buffer, self._offset = b"".join(parts), 0
        return self._buffer[self._offset : self._offset + size]

    def read(self, size: int) -> bytes:
        if len(data := self._buffer[self._offset : self._offset + size]) < size:
            data = self.peek(size)
        self._offset += len(data)
        self.position += len(data)
        return data

    def read_some(self, most: int) -> bytes:
        """Whatever is at hand, up to `most` bytes; empty only at the end."""
        if self._offset == len(self._buffer):
            self._buffer, self._offset = self._pull(), 0
        return self.read(min(most, len(self._buffer) - self._offset))

    def put_back(self, data: bytes) -> None:
        """Undo the reading of `data`, the bytes read last."""
        if len(data) <= self._offset:
            self._offset -= len(data)
        else:
            self._buffer, self._offset = data + self._buffer[self._offset :], 0
        self.position -= len(data)

    def take(self, size: int) -> Iterator[bytes]:
        """Exactly the next `size` bytes, as the source of another stream."""
        while size > 0:
            chunk = self.read_some(size)
            if not chunk:
                raise StreamError("is cut short")
            size -= len(chunk)
            yield chunk

    def skip_to(self, marker: bytes, before: int = 0) -> bool:
        """Move to `before` bytes ahead of the next `marker`, or to the end if there is none."""
        overlap = before + len(marker) - 1
        while len(self.peek(overlap + 1)) > overlap:
            found = self._buffer.find(marker, self._offset + before)
            stop = found - before if found >= 0 else len(self._buffer) - overlap
            self.position += stop - self._offset
            self._offset = stop
            if found >= 0:
                return True
        self.drain()
        return False

    def drain(self) -> None:
        for _ in self:
            pass

    def __iter__(self) -> Generator[bytes, None, None]:
        while chunk := self.read_some(1 << 20):
            yield chunk
