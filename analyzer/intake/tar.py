"""Walks a tar stream.

`tarfile` takes a damaged header for the end of the archive, its old versions loop or allocate without bound on a
crafted one, and it needs several times as long for each header.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from analyzer.intake.limits import KB, MB
from analyzer.intake.members import Damage, Member
from analyzer.intake.streams import Stream

_BLOCK = 512
_EMPTY_BLOCK = bytes(_BLOCK)
_MAGIC, _MAGIC_OFFSET = b"ustar", 257
_LARGEST_EXTENSION = 1 * MB
_LATEST_TIME = 1 << 33
_LONG_NAME, _LONG_LINK, _PAX, _PAX_GLOBAL, _SPARSE = b"L", b"K", b"x", b"g", b"S"
_WITHOUT_DATA = (b"1", b"2", b"3", b"4", b"5", b"6")
_REGULAR = (b"0", b"\0", b"7")


class _Header(NamedTuple):
    name: str
    type: bytes
    size: int
    mtime: int


def is_tar(stream: Stream) -> bool:
    block = stream.peek(_BLOCK)
    if block[_MAGIC_OFFSET : _MAGIC_OFFSET + 6] in (b"ustar\0", b"ustar ") and b"\0" in block:
        return True
    return b"\0" in block and _header(block) is not None


def read_tar(stream: Stream) -> Iterator[Member | Damage]:
    """Reads on past end marks, as archives get concatenated, and past damage, to the next sound header."""
    extended: dict[str, str] = {}
    closed = False
    place = "at its start"
    while block := stream.read(_BLOCK):
        if block == _EMPTY_BLOCK[: len(block)]:
            closed = True
            _skip_empty_blocks(stream)
            continue
        closed = False
        if len(block) < _BLOCK:
            break
        header = _header(block)
        is_extension = header is not None and header.type in (_LONG_NAME, _LONG_LINK, _PAX, _PAX_GLOBAL)
        if header is None or (is_extension and header.size > _LARGEST_EXTENSION):
            yield Damage(f"has a damaged header {place}; at least one file is lost there")
            extended = {}
            if not _find_header(stream):
                return
        elif is_extension:
            data = stream.read(header.size)
            stream.read(-header.size % _BLOCK)
            if header.type == _LONG_NAME:
                extended["path"] = data.partition(b"\0")[0].decode(errors="replace")
            elif header.type == _PAX:
                extended.update(_pax_fields(data))
        else:
            name = extended.get("GNU.sparse.name") or extended.get("path") or header.name
            size = 0 if header.type in _WITHOUT_DATA else int(_number(extended.get("size"), header.size))
            if header.type == _SPARSE:
                _skip_sparse_map(stream, block)
            content = Stream(stream.take(size))
            if header.type == _SPARSE or any(key.startswith("GNU.sparse.") for key in extended):
                yield Member(name, obstacle="is stored as a sparse file", remedy="Unpack it and pass the folder.")
            elif header.type in _REGULAR and not name.endswith("/"):
                mtime = _number(extended.get("mtime"), header.mtime)
                yield Member(name, size, mtime if mtime < _LATEST_TIME else 0, content)
            else:
                yield Member(name)
            content.drain()
            stream.read(-size % _BLOCK)
            extended, place = {}, f"{'in' if content.failure else 'after'} {name}"
    if not closed:
        yield Damage(f"is cut short {place}; any later files are missing")


def _header(block: bytes) -> _Header | None:
    try:
        checksum, size, mtime = _field(block[148:156]), _field(block[124:136]), _field(block[136:148])
    except ValueError:
        return None
    # The checksum counts its own field as spaces.
    if len(block) < _BLOCK or size < 0 or checksum != sum(block.translate(None, b"\0")) - sum(block[148:156]) + 8 * 32:
        return None
    name = block[:100].partition(b"\0")[0]
    if block[_MAGIC_OFFSET : _MAGIC_OFFSET + 6] == b"ustar\0" and block[345]:
        name = block[345:500].partition(b"\0")[0] + b"/" + name
    return _Header(name.decode(errors="replace"), block[156:157], size, mtime)


def _field(raw: bytes) -> int:
    """Octal digits, or a binary number after a marker byte."""
    if raw[:1] in (b"\x80", b"\xff"):
        return int.from_bytes(raw[1:]) if raw[0] == 0x80 else -1
    return int(raw.partition(b"\0")[0].strip() or b"0", 8)


def _find_header(stream: Stream) -> bool:
    while stream.skip_to(_MAGIC, before=_MAGIC_OFFSET):
        if _header(stream.peek(_BLOCK)):
            return True
        stream.read(1)
    return False


def _skip_empty_blocks(stream: Stream) -> None:
    for run in (bytes(64 * KB), _EMPTY_BLOCK):
        while stream.peek(len(run)) == run:
            stream.read(len(run))


def _skip_sparse_map(stream: Stream, header: bytes) -> None:
    continued = header[482:483]
    while continued not in (b"", b"\0"):
        continued = stream.read(_BLOCK)[504:505]


def _pax_fields(data: bytes) -> Iterator[tuple[str, str]]:
    """Each record is `<its length> <key>=<value>\\n`."""
    start = 0
    while (space := data.find(b" ", start, start + 10)) > start and data[start:space].isdigit():
        end = start + int(data[start:space])
        if end <= space:
            return
        key, _, value = data[space + 1 : end - 1].decode(errors="replace").partition("=")
        if key in ("path", "size", "mtime", "GNU.sparse.name", "GNU.sparse.size", "GNU.sparse.major"):
            yield key, value
        start = end


def _number(text: str | None, default: int) -> float:
    try:
        number = float(text or default)
    except ValueError:
        number = default
    return number if math.isfinite(number) and number >= 0 else 0
