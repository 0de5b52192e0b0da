"""The cache of compiled rules. Any trouble with it only costs time."""

from __future__ import annotations

import contextlib
import hashlib
import os
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")

_CHECKSUM_SIZE = 36
_KEPT_ENTRIES = 40


def cache_folder() -> Path:
    if chosen := os.environ.get("BUNDLE_DOCTOR_CACHE"):
        return Path(chosen)
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or os.path.expanduser("~/.cache")
    return Path(base, "bundle-doctor")


@cache
def code_revision(folder: str) -> int:
    """For keys: an install from git changes the code without changing the version."""
    revision = 0
    for name in sorted(os.listdir(folder)):
        if name.endswith(".py"):
            with open(os.path.join(folder, name), "rb") as file:
                revision = zlib.crc32(file.read(), revision)
    return revision


def cached(key: str, shape: type[T], compute: Callable[[], T]) -> T:
    if stored := read_entry(key):
        with contextlib.suppress(msgspec.DecodeError):
            return msgspec.msgpack.decode(stored, type=shape)
    value = compute()
    write_entry(key, msgspec.msgpack.encode(value))
    return value


def read_entry(key: str) -> bytes | None:
    try:
        stored = _path(key).read_bytes()
    except OSError:
        return None
    data = stored[_CHECKSUM_SIZE:]
    return data if stored[:_CHECKSUM_SIZE] == _checksum(key, data) else None


def write_entry(key: str, data: bytes) -> None:
    path = _path(key)
    draft = path.with_suffix(f".{os.getpid()}.compiled")
    with contextlib.suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft.write_bytes(_checksum(key, data) + data)
        draft.replace(path)
        for old in sorted(path.parent.glob("*.compiled"), key=lambda entry: entry.stat().st_mtime)[:-_KEPT_ENTRIES]:
            old.unlink()


def _path(key: str) -> Path:
    return cache_folder() / f"{hashlib.sha256(key.encode()).hexdigest()[:24]}.compiled"


def _checksum(key: str, data: bytes) -> bytes:
    return hashlib.sha256(key.encode()).digest() + zlib.crc32(data).to_bytes(4)
