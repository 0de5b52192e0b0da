"""A healthy fixture, grown with the logs of all fixtures, and one fault in its last file."""

from __future__ import annotations

import itertools
import re
import tarfile
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path

import yaml

from benchmarks.archives import ROOT, File, pod_log_path

FIXTURES = Path(__file__).resolve().parent.parent / "fixtures" / "bundles"
FAULT = "webhook.not-ready"
FAILED_INSTALL = (
    b"".join(b"configmap/ledger-settings-%d created\n" % number for number in range(48))
    + b'Error from server (InternalError): error when creating "ledger.yaml": Internal error occurred: failed calling '
    b'webhook "check.ledger.example.com": failed to call webhook: Post "https://ledger-hook.ledger.svc:443/check?'
    b'timeout=10s": dial tcp 10.96.41.7:443: connect: connection refused\n'
)

_LOG_SIZE = 130_000
_BEFORE_ANY_FIXTURE = date(2024, 6, 30)
_DATES = {
    b"%Y-%m-%d": re.compile(rb"\b20\d\d-\d\d-\d\d"),
    b"%Y/%m/%d": re.compile(rb"\b20\d\d/\d\d/\d\d"),
    b"%m%d": re.compile(rb"(?<=\b[IWEF])\d{4}(?= \d\d:)"),
    b"%b %d": re.compile(rb"(?m)^[A-Z][a-z]{2} [ \d]\d(?= \d\d:)"),
}


def large_bundle(megabytes: int) -> Iterator[File]:
    """Each copy of a log belongs to a pod that is gone, and is dated months earlier."""
    size = 0
    for name, data in _healthy_fixture():
        size += len(data)
        yield f"{ROOT}/{name.partition('/')[2]}", data
    logs = list(_undated_logs())
    for number, log in enumerate(itertools.cycle(logs)):
        if size >= megabytes * 10**6:
            break
        day = _BEFORE_ANY_FIXTURE - timedelta(days=number // len(logs) % 120)
        for form in _DATES:
            log = log.replace(form, day.strftime(form.decode()).encode())
        size += len(log)
        yield pod_log_path("retired", f"worker-{number}", "main"), log
    yield "install.log", FAILED_INSTALL


def _files(archive: Path) -> Iterator[File]:
    with tarfile.open(archive) as source:
        for member in source:
            if member.isfile() and (content := source.extractfile(member)):
                yield member.name, content.read()


def _healthy_fixture() -> list[File]:
    for label in sorted(FIXTURES.glob("*/case.yaml")):
        archive = label.parent / "input" / "bundle.tgz"
        if archive.exists() and not yaml.safe_load(label.read_text(encoding="utf-8")).get("top"):
            files = list(_files(archive))
            if any("/cluster-resources/" in name for name, _ in files):
                return files
    raise SystemExit(f"no healthy troubleshoot bundle in {FIXTURES}")


def _undated_logs() -> Iterator[bytes]:
    archives = sorted(FIXTURES.glob("*/input/bundle.tgz"))
    text = b"".join(data.rstrip() + b"\n" for path in archives for name, data in _files(path) if name.endswith(".log"))
    for form, pattern in _DATES.items():
        text = pattern.sub(form, text)
    while text:
        end = text.find(b"\n", _LOG_SIZE) + 1 or len(text)
        yield text[:end]
        text = text[end:]
