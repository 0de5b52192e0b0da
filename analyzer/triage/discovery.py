"""Finds the runs that the paths name."""

from __future__ import annotations

import hashlib
import os
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from analyzer.intake.errors import InputError
from analyzer.intake.unpack import printable
from analyzer.triage import remote
from analyzer.triage.archives import is_archive_name
from analyzer.triage.globs import run_of
from analyzer.triage.jobs import Analyse, Job, Search, Source
from analyzer.triage.sources import label_of

EACH_PATH = "."

_NEVER_RUNS = frozenset({".git", ".DS_Store"})


@dataclass(frozen=True, slots=True)
class Found:
    """A run, or an archive to search for runs."""

    name: str
    job: Job
    version: str | None = None  # of a remote input; one on disk is hashed when that is needed
    is_named: bool = False  # given by the user, not found in a folder


def discover(paths: Sequence[str], glob: str | None, outputs: Collection[str]) -> list[Found]:
    """`outputs` are real paths that the triage writes, and so no runs. Raises InputError if a path is missing."""
    roots = {path if remote.is_url(path) else os.path.abspath(path): path for path in paths}
    labels = Counter(label_of(Source(root)) for root in roots)
    found: dict[object, Found] = {}
    for root, given in roots.items():
        label = label_of(Source(root))
        if labels[label] > 1:
            label = printable(given.partition("?")[0] if remote.is_url(given) else os.path.normpath(given))
        for entry in _remote(root, glob) if remote.is_url(root) else _local(root, given, glob, outputs):
            name = "/".join(filter(None, [label if len(roots) > 1 or not entry.name else "", printable(entry.name)]))
            found.setdefault((root.rstrip("/") + "/" + entry.name).rstrip("/"), replace(entry, name=name))
    return list(found.values())


def _whole(root: str, glob: str | None, version: str | None = None) -> Found:
    job = Analyse(Source(root)) if glob is None or glob == EACH_PATH else Search(Source(root), glob)
    return Found("", job, version, is_named=True)


def _local(root: str, given: str, glob: str | None, outputs: Collection[str]) -> Iterator[Found]:
    if not os.path.exists(root) or not given:
        raise InputError(
            "triage cannot read stdin" if given == "-" else f"{printable(given) or repr(given)} does not exist"
        )
    if glob == EACH_PATH or not os.path.isdir(root):
        yield _whole(root, glob)
        return
    pending = [""]
    while pending:
        folder = pending.pop()
        try:
            names = sorted(set(os.listdir(os.path.join(root, folder))) - _NEVER_RUNS)
        except OSError:
            # Its analysis will say why it cannot be read.
            yield Found(folder, Analyse(Source(root, folder)))
            continue
        for name in names:
            path = f"{folder}/{name}" if folder else name
            on_disk = os.path.join(root, path)
            if os.path.realpath(on_disk) in outputs:
                continue
            if glob is None or run_of(path, glob):
                yield Found(path, Analyse(Source(root, path)))
            elif os.path.isdir(on_disk) and not os.path.islink(on_disk):
                pending.append(path)
            elif is_archive_name(path):
                yield Found(path, Search(Source(root, path), glob))


def _remote(root: str, glob: str | None) -> Iterator[Found]:
    objects = remote.list_objects(Source(root))
    if glob == EACH_PATH or "" in objects:
        yield _whole(root, glob, _version(objects))
        return
    runs: dict[str, dict[str, str | None]] = defaultdict(dict)
    for path, version in objects.items():
        if run := run_of(path, glob):
            runs[run][path] = version
        elif glob and is_archive_name(path):
            yield Found(path, Search(Source(root, path), glob), version)
    for run, files in runs.items():
        if run not in _NEVER_RUNS:
            yield Found(run, Analyse(Source(root, run)), _version(files))


def _version(files: dict[str, str | None]) -> str | None:
    return None if None in files.values() else hashlib.sha256(ascii(files).encode()).hexdigest()
