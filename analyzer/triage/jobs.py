"""What is sent to a worker, and what comes back."""

from __future__ import annotations

from msgspec import Struct

from analyzer.api.config import Suppress
from analyzer.intake.limits import Limits
from analyzer.triage.model import Example, Status


class TriageError(Exception):
    """The triage as a whole cannot start or go on. The message says why."""


class Setup(Struct, kw_only=True):
    """The same for all runs. The rules go with it, so that a worker on another machine needs no packs."""

    version: str
    rulebook: bytes
    suppress: list[Suppress]
    limits: Limits
    anonymize: bool
    wants_reports: bool


class Source(Struct, frozen=True):
    """A file or folder. `path` is below `root`, and apart from it so that a name is never read as part of a URL."""

    root: str
    path: str = ""


class Member(Struct, frozen=True):
    """A run inside an archive. Its files lie among those from number `start` up to `end`."""

    path: str
    start: int
    end: int


class Analyse(Struct, tag=True, frozen=True):
    source: Source
    member: Member | None = None


class Search(Struct, tag=True, frozen=True):
    """Asks for the runs inside an archive."""

    source: Source
    glob: str


Job = Analyse | Search


class Summary(Struct, kw_only=True):
    """What a triage keeps of a run's report. It is masked."""

    status: Status
    fingerprint: str | None = None
    example: Example | None = None
    time: str | None = None
    complete: bool = False
    reason: str = ""
    other_causes: list[str] = []


class Result(Struct, kw_only=True):
    """`problem` says why a job failed, or what a search could not read. It is not masked."""

    problem: str = ""
    summary: Summary | None = None
    reports: dict[str, bytes] = {}  # by extension
    members: list[Member] = []
