"""Writes the inputs as compressed archives in the layout of a troubleshoot bundle."""

from __future__ import annotations

import io
import tarfile
from collections.abc import Iterable
from pathlib import Path

from isal import igzip

ROOT = "support-bundle-2025-03-14T12_00_00"

File = tuple[str, bytes]


def write_archive(path: Path, files: Iterable[File]) -> Path:
    packed = igzip.IGzipFile(path, "wb", compresslevel=2)  # type: ignore[no-untyped-call]
    with packed, tarfile.open(fileobj=packed, mode="w") as archive:
        for name, data in files:
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return path


def pod_log_path(namespace: str, pod: str, container: str) -> str:
    return f"{ROOT}/cluster-resources/pods/logs/{namespace}/{pod}/{container}.log"
