"""What intake yields: text files, and notes on what could not be read."""

from __future__ import annotations

from codecs import BOM_UTF8
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from analyzer.intake.encoding import SAMPLE_SIZE, as_utf8, encoding_of
from analyzer.intake.limits import KB, MB, Limits
from analyzer.intake.streams import Stream

_HEAD_SIZE = 16 * KB
_BLOCK_SIZE = 1 * MB


@dataclass(frozen=True, slots=True)
class Loss:
    """A part of the input that was not analysed. `what` continues a sentence that starts with the file's name."""

    file: str
    what: str
    remedy: str = ""
    kind: Literal["unreadable", "limit", "not-collected"] = "unreadable"


class InputFile:
    """A text file of the input. It can be read once, and only until the next file is asked for, unless held.

    `path` is how to cite it, and is unique. `location` is for recognising it: it also has the name of the folder that
    was passed, and lacks a compression suffix. `size` is as stored. `size` and `mtime` are 0 where unknown.
    """

    def __init__(
        self,
        path: str,
        content: Stream,
        limits: Limits,
        *,
        location: str = "",
        size: int = 0,
        mtime: float = 0.0,
        encoding: str = "",
    ) -> None:
        self.path = path
        self.location = location or path
        self.size = size
        self.mtime = mtime
        self._content = content
        self._limits = limits
        self._encoding = encoding or encoding_of(content.peek(SAMPLE_SIZE)) or "utf-8"
        head = b"".join(as_utf8([content.peek(_HEAD_SIZE)], self._encoding))
        self.head = _tidy(head.removeprefix(BOM_UTF8)).decode(errors="replace")
        self.has_text = bool(self.head) and not self.head.isspace()
        self.exceeded = ""  # the limit at which a line was shortened

    @classmethod
    def from_bytes(cls, path: str, data: bytes, limits: Limits | None = None, mtime: float = 0.0) -> InputFile:
        return cls(path, Stream([data]), limits or Limits(), size=len(data), mtime=mtime)

    @property
    def is_partial(self) -> bool:
        """Whether text was lost. Known once `blocks()` has run to its end."""
        return bool(self.exceeded or self._content.failure)

    def hold(self, most: int) -> int | None:
        """Take the file into memory so that it can be read later, and give its size. None if it is over `most`."""
        # Below the line-length limit, reading it later can cause no loss that would go unreported.
        most = min(most, self._limits.line_length // 2, self._limits.document_size // 2)
        size = len(self._content.peek(most + 1)) if self.size <= most else most + 1
        if size > most:
            return None
        failure = self._content.failure
        self._content = Stream([self._content.read(size)])
        self._content.failure = failure
        self.has_text = self.has_text or bool(self._content.peek(size).strip(b"\0 \t\r\n"))
        return size

    def ending(self, most: int) -> str:
        """The last of the text, which can still be read afterwards. Empty if the file is over `most`."""
        size = self.hold(most) or 0
        return _tidy(self._content.peek(size)[-SAMPLE_SIZE:].decode(self._encoding, "replace").encode()).decode()

    def take_whole(self, most: int) -> bytes | None:
        """The file as stored. None if it is over `most` or damaged; it can then still be read."""
        size = self.hold(most)
        return None if size is None or self._content.failure else self._content.read(size)

    def blocks(self, *, document: bool = False) -> Iterator[bytes]:
        """About 1 MB of whole lines at a time, as UTF-8 with LF endings and without a byte order mark.

        A line is shortened at the line-length limit; in a `document`, which may be all one line, at document-size.
        """
        first = True
        for block in self._whole_lines("document_size" if document else "line_length"):
            block = _tidy(block.removeprefix(BOM_UTF8) if first else block)
            first = False
            self.has_text = self.has_text or bool(block.strip())
            if block:
                yield block

    def _whole_lines(self, limit: str) -> Iterator[bytes]:
        longest: int = getattr(self._limits, limit)
        lines: list[bytes | memoryview] = []
        size = 0
        open_line: list[bytes] = []
        open_size = 0
        for chunk in as_utf8(self._content, self._encoding):
            # No line within a piece can be too long, so only lines that cross pieces are measured.
            for start in range(0, len(chunk), longest):
                piece = chunk[start : start + longest]
                first_end = piece.find(b"\n")
                rest_of_line = piece if first_end < 0 else piece[:first_end]
                if open_size + len(rest_of_line) > longest:
                    self.exceeded = limit
                    rest_of_line = rest_of_line[: longest - open_size]
                if rest_of_line:
                    open_line.append(rest_of_line)
                    open_size += len(rest_of_line)
                if first_end < 0:
                    continue
                last_end = piece.rfind(b"\n") + 1
                lines += [*open_line, memoryview(piece)[first_end:last_end]]
                size += open_size + last_end - first_end
                open_line, open_size = [piece[last_end:]], len(piece) - last_end
                if size >= _BLOCK_SIZE * 3 // 4:
                    block, lines, size = b"".join(lines), [], 0
                    yield block
        block = b"".join([*lines, *open_line])
        del lines, open_line
        yield block


def _tidy(text: bytes) -> bytes:
    return text.replace(b"\r\n", b"\n") if b"\r" in text else text
