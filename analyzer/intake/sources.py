"""Finds the files on disk that the inputs name."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from analyzer.intake.errors import InputError
from analyzer.intake.files import Loss
from analyzer.intake.unpack import Place, printable

STDIN = "-"


@dataclass(frozen=True, slots=True)
class Source:
    disk_path: str
    place: Place
    named: bool = False  # given by the user, not found in a folder


def find_sources(inputs: Sequence[str]) -> Iterator[Source | Loss]:
    """Raises InputError if an input is missing or cannot be read."""
    distinct: dict[str, str] = {}
    for given in inputs:
        distinct.setdefault(given if given == STDIN else os.path.abspath(given), given)
    names = [_base_name(given) for given in distinct.values()]
    for given, name in zip(distinct.values(), names, strict=True):
        label = name if names.count(name) == 1 else printable(os.path.normpath(given).replace(os.sep, "/"))
        prefix = f"{label}/" if len(distinct) > 1 else ""
        if given == STDIN:
            yield Source(given, Place(label, label, prefix), named=True)
            continue
        status = _status(given)
        if stat.S_ISDIR(status.st_mode):
            yield from _folder(given, label, prefix)
        elif stat.S_ISREG(status.st_mode):
            yield Source(given, Place(label, name, prefix, status.st_size, status.st_mtime), named=True)
        else:
            yield Source(given, Place(label, name, prefix), named=True)


def _base_name(given: str) -> str:
    return "<stdin>" if given == STDIN else printable(os.path.basename(os.path.abspath(given)))


def _status(given: str) -> os.stat_result:
    try:
        status = os.stat(given)
    except (FileNotFoundError, ValueError):
        raise InputError(f"{printable(given) or repr(given)} does not exist") from None
    except OSError as error:
        raise InputError(f"{printable(given)} cannot be read: {error.strerror}") from None
    if not os.access(given, os.R_OK):
        raise InputError(f"{printable(given)} cannot be read: Permission denied")
    return status


def _folder(root: str, label: str, prefix: str) -> Iterator[Source | Loss]:
    """Links are never followed: what one points to is either read under its own name or outside the folder."""
    real_root = os.path.join(os.path.realpath(root), "")
    links_out: list[str] = []
    pending = [(root, "")]
    while pending:
        disk_path, name = pending.pop()
        path = prefix + name if name else label
        try:
            status = os.lstat(disk_path) if name else os.stat(disk_path)
            if stat.S_ISDIR(status.st_mode):
                children = sorted(set(os.listdir(disk_path)) - {".git"}, reverse=True)
                pending += [(os.path.join(disk_path, c), f"{name}/{printable(c)}".lstrip("/")) for c in children]
            elif stat.S_ISREG(status.st_mode):
                yield Source(disk_path, Place(path, f"{label}/{name}", f"{path}/", status.st_size, status.st_mtime))
            elif stat.S_ISLNK(status.st_mode) and not (os.path.realpath(disk_path) + os.sep).startswith(real_root):
                links_out.append(path)
        except OSError as error:
            yield Loss(path, f"cannot be read: {error.strerror}", "Check its permissions.")
    if links_out:
        others = f", nor were {len(links_out) - 1} more" if len(links_out) > 1 else ""
        what = f"is a link out of the folder and was not followed{others}"
        yield Loss(links_out[0], what, "Pass what it points to as another input.")
