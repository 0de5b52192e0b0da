"""Walks a zip stream by its entries' own headers.

`zipfile` needs to seek to the directory at the end, which a pipe or an enclosing archive does not allow and a cut
download does not have.
"""

from __future__ import annotations

import struct
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime

from analyzer.intake.compression import Codec, inflate_frame
from analyzer.intake.limits import KB
from analyzer.intake.members import Damage, Member
from analyzer.intake.streams import Stream, StreamError

_ENTRY, _DESCRIPTOR, _DIRECTORY, _END = b"PK\x03\x04", b"PK\x07\x08", b"PK\x01\x02", b"PK\x05\x06"
_HEADER = struct.Struct("<4s2xHHHHIIIHH")
_STORED = 0
_CODECS: dict[int, Codec] = {8: "deflate", 12: "bzip2", 93: "zstd", 95: "xz"}
_ZIP64_FIELD, _UNIX_TIME_FIELD = 0x0001, 0x5455
_SEE_ZIP64 = 0xFFFFFFFF


@dataclass(frozen=True, slots=True)
class _Entry:
    name: str
    method: int
    encrypted: bool
    sized_after: bool  # the checksum and sizes follow the data, in a descriptor
    checksum: int
    packed_size: int
    size: int
    mtime: float


def is_zip(stream: Stream) -> bool:
    return stream.peek(4) in (_ENTRY, _END)


def read_zip(stream: Stream) -> Iterator[Member | Damage]:
    place = "at its start"
    while (signature := stream.peek(4)) not in (_DIRECTORY, _END):
        if signature != _ENTRY and len(signature) == 4:
            yield Damage(f"has a damaged header {place}; at least one file may be lost there")
            if not stream.skip_to(_ENTRY):
                return
        entry = _read_header(stream)
        if entry is None:
            yield Damage(f"is cut short {place}; any later files are missing")
            return
        readable = not entry.encrypted and (entry.method == _STORED or entry.method in _CODECS)
        # Where no size is given, only a decompressor that reaches its end knows where the data stops.
        self_delimited = entry.sized_after and readable and entry.method != _STORED
        if self_delimited:
            packed = stream
        else:
            packed = Stream(_until_descriptor(stream) if entry.sized_after else stream.take(entry.packed_size))
        chunks = _unpack(entry, packed, stream)
        content = Stream(chunks)
        if not readable:
            yield _unreadable(entry)
        elif entry.name.endswith(("/", "\\")):
            yield Member(entry.name)
        else:
            yield Member(entry.name, entry.size, entry.mtime, content)
        if not self_delimited:
            packed.drain()
        elif not _reached_end(content):
            chunks.close()
            if not stream.skip_to(_DESCRIPTOR):
                yield Damage(f"is cut short in {entry.name}; any later files are missing")
                return
        if entry.sized_after:
            _skip_descriptor(stream)
        place = f"after {entry.name}"


def _reached_end(content: Stream) -> bool:
    """Unread content is not inflated just to find its end: it may be what tripped a limit."""
    content.read(64 * KB)
    return not content.peek(1) and content.failure is None


def _read_header(stream: Stream) -> _Entry | None:
    fixed = stream.read(_HEADER.size)
    if len(fixed) < _HEADER.size:
        return None
    _, flags, method, time, date, checksum, packed_size, size, name_size, extra_size = _HEADER.unpack(fixed)
    name, extra = stream.read(name_size), dict(_extra_fields(stream.read(extra_size)))
    if len(name) < name_size:
        return None
    wide = extra.get(_ZIP64_FIELD, b"")
    if size == _SEE_ZIP64:
        size, wide = int.from_bytes(wide[:8], "little"), wide[8:]
    if packed_size == _SEE_ZIP64:
        packed_size = int.from_bytes(wide[:8], "little")
    mtime = int.from_bytes(extra.get(_UNIX_TIME_FIELD, b"")[1:5], "little") or _dos_time(date, time)
    return _Entry(
        name.decode(errors="replace"), method, bool(flags & 1), bool(flags & 8), checksum, packed_size, size, mtime
    )


def _extra_fields(extra: bytes) -> Iterator[tuple[int, bytes]]:
    start = 0
    while start + 4 <= len(extra):
        field, size = struct.unpack_from("<HH", extra, start)
        yield field, extra[start + 4 : start + 4 + size]
        start += 4 + size


def _dos_time(date: int, time: int) -> float:
    if date >> 9 == 0:  # 1980: the writer set no time
        return 0.0
    day = (1980 + (date >> 9), date >> 5 & 15, date & 31)
    try:
        return datetime(*day, time >> 11, time >> 5 & 63, (time & 31) * 2, tzinfo=UTC).timestamp()
    except ValueError:
        return 0.0


def _unreadable(entry: _Entry) -> Member:
    if entry.encrypted:
        return Member(entry.name, obstacle="is encrypted", remedy="Unpack it with its password and pass the folder.")
    obstacle = f"is packed with zip method {entry.method}, which is not supported"
    return Member(entry.name, obstacle=obstacle, remedy="Unpack it and pass the folder.")


def _unpack(entry: _Entry, packed: Stream, archive: Stream) -> Generator[bytes, None, None]:
    from isal.isal_zlib import crc32

    checksum = 0
    with closing(iter(packed) if entry.method == _STORED else inflate_frame(packed, _CODECS[entry.method])) as chunks:
        for chunk in chunks:
            checksum = crc32(chunk, checksum)
            yield chunk
    if packed.failure:
        raise packed.failure
    expected = entry.checksum
    if entry.sized_after:
        expected = int.from_bytes(archive.peek(8).removeprefix(_DESCRIPTOR)[:4], "little")
    if checksum != expected:
        raise StreamError("fails its checksum, so its text may be garbled")


def _until_descriptor(stream: Stream) -> Iterator[bytes]:
    """Data of unstated size. It ends at a descriptor that gives the size so far; any other is part of the data."""
    start = stream.position
    while len(window := stream.peek(16 * KB)) >= 12:
        if window.startswith(_DESCRIPTOR) and window[8:12] == struct.pack("<I", (stream.position - start) % 2**32):
            return
        found = window.find(_DESCRIPTOR, 1)
        yield stream.read(found if found > 0 else len(window) - 3)
    yield stream.read(12)
    raise StreamError("is cut short")


def _skip_descriptor(stream: Stream) -> None:
    """Its signature is optional and its sizes take four or eight bytes: what follows it tells which."""
    ahead = stream.peek(28)
    lengths = (16, 24) if ahead.startswith(_DESCRIPTOR) else (12, 20)
    stream.read(next((n for n in lengths if ahead[n : n + 4] in (_ENTRY, _DIRECTORY)), lengths[0]))
