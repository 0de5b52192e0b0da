"""Recognises and inflates gzip, xz, bzip2 and zstd, a bounded piece at a time."""

from __future__ import annotations

import re
from collections.abc import Generator
from typing import Literal, Protocol, cast

from analyzer.intake.limits import KB, MB
from analyzer.intake.streams import Stream, StreamError

Codec = Literal["gzip", "xz", "bzip2", "zstd", "deflate"]

_MAGIC = re.compile(
    rb"(?P<gzip>\x1f\x8b\x08)|(?P<xz>\xfd7zXZ\x00)|(?P<bzip2>BZh[1-9](?:1AY&SY|\x17rE8P\x90))"
    rb"|(?P<zstd>\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18)"
)
_MAGIC_SIZE = 10
_LARGEST_WINDOW = 256 * MB
_LARGEST_PIECE = 2 * MB


class _Decompressor(Protocol):
    @property
    def eof(self) -> bool: ...
    @property
    def needs_input(self) -> bool: ...
    @property
    def unused_data(self) -> bytes: ...
    def decompress(self, data: bytes, max_length: int, /) -> bytes: ...


class _Zstd:
    """zstandard takes no bound on its output, so it is given little input: a byte grows 32,768 times at most."""

    FEED = 2 * KB
    needs_input = True

    def __init__(self) -> None:
        import zstandard

        self._frame = zstandard.ZstdDecompressor(max_window_size=_LARGEST_WINDOW).decompressobj()

    @property
    def eof(self) -> bool:
        return self._frame.eof

    @property
    def unused_data(self) -> bytes:
        return self._frame.unused_data

    def decompress(self, data: bytes, max_length: int, /) -> bytes:
        return self._frame.decompress(data)


def codec_of(stream: Stream) -> Codec | None:
    found = _MAGIC.match(stream.peek(_MAGIC_SIZE))
    return cast("Codec", found.lastgroup) if found else None


def inflate(stream: Stream, codec: Codec) -> Generator[bytes, None, None]:
    """Every frame in the stream: parallel compressors and `cat a.gz b.gz` write several."""
    while True:
        yield from inflate_frame(stream, codec)
        while stream.peek(1) == b"\0":
            stream.put_back(stream.read_some(64 * KB).lstrip(b"\0"))
        if codec_of(stream) != codec:
            break
    if stream.peek(_MAGIC_SIZE).strip():
        raise StreamError(f"has other data after its {codec} stream")


def inflate_frame(stream: Stream, codec: Codec) -> Generator[bytes, None, None]:
    """One frame. The stream is left just after it, or somewhere inside it if the frame is not read to its end."""
    decompressor, damage = _decompressor(codec)
    produced = 0
    fed = b""
    while not decompressor.eof:
        # Damage costs the piece that holds it, so pieces start small.
        piece_size = min(max(produced // 4, 4 * KB), _LARGEST_PIECE)
        if starved := decompressor.needs_input:
            fed = stream.read_some(_Zstd.FEED if codec == "zstd" else piece_size)
        try:
            piece = decompressor.decompress(fed if starved else b"", piece_size)
        except damage as error:
            stream.put_back(fed)
            raise StreamError(f"has damaged {codec} data") from error
        if starved and not fed and not piece and not decompressor.eof:
            raise StreamError("is cut short")
        produced += len(piece)
        if decompressor.eof:
            stream.put_back(decompressor.unused_data)
            fed = b""
        try:
            yield piece
        except GeneratorExit:
            stream.put_back(fed)
            raise


def _decompressor(codec: Codec) -> tuple[_Decompressor, type[Exception]]:
    """A decompressor, and what it raises on damaged data."""
    if codec == "xz":
        import lzma

        return lzma.LZMADecompressor(memlimit=2 * _LARGEST_WINDOW), lzma.LZMAError
    if codec == "bzip2":
        import bz2

        return bz2.BZ2Decompressor(), OSError
    if codec == "zstd":
        import zstandard

        return _Zstd(), zstandard.ZstdError
    from isal import igzip_lib

    flag = igzip_lib.DECOMP_GZIP if codec == "gzip" else igzip_lib.DECOMP_DEFLATE
    return igzip_lib.IgzipDecompressor(flag=flag), cast("type[Exception]", igzip_lib.IsalError)
