"""Reads a run's files, and tells whether they have changed."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterator

from analyzer.intake.errors import InputError
from analyzer.intake.files import InputFile, Loss
from analyzer.intake.limits import Limits
from analyzer.intake.sources import find_sources
from analyzer.intake.unpack import printable
from analyzer.intake.walk import walk
from analyzer.triage import remote
from analyzer.triage.jobs import Source


def label_of(source: Source) -> str:
    """Its last name, as its report cites it."""
    if source.path:
        return printable(source.path.rpartition("/")[2])
    return remote.name_of(source.root) if remote.is_url(source.root) else printable(os.path.basename(source.root))


def disk_path(source: Source) -> str:
    return os.path.join(source.root, source.path) if source.path else source.root


def files_of(source: Source, limits: Limits) -> Iterator[InputFile | Loss]:
    if remote.is_url(source.root):
        return remote.walk_remote(source, label_of(source), limits)
    path = disk_path(source)
    if _is_special(path):
        raise InputError("it is a pipe, a socket or a device")
    return _walk_disk(path, limits)


def _walk_disk(path: str, limits: Limits) -> Iterator[InputFile | Loss]:
    """Leaves it to the caller to say that no text was found, in the same words wherever a run lies."""
    has_files = False
    try:
        for item in walk([path], limits):
            has_files = True
            yield item
    except InputError:
        if not has_files and not os.access(path, os.R_OK):
            raise


def content_digest(source: Source) -> str | None:
    """Of a source on disk; None if it cannot be read. Times don't count: downloading an artifact again changes them."""
    digest = hashlib.sha256()
    try:
        for found in find_sources([disk_path(source)]):
            if isinstance(found, Loss):
                digest.update(ascii(found).encode())
            elif _is_special(found.disk_path):
                return None
            else:
                with open(found.disk_path, "rb") as file:
                    digest.update(ascii(found.place.path).encode() + hashlib.file_digest(file, "sha256").digest())
    except (InputError, OSError):
        return None
    return digest.hexdigest()


def _is_special(path: str) -> bool:
    """Reading one may never end."""
    return os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path))
