"""The report, as every format and the Python API see it. Its JSON form is a contract: add fields, never change them.

Times are RFC 3339 in UTC, and None where the input does not show them.
"""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

SCHEMA_VERSION = 1

Severity = Literal["critical", "error", "warning"]
Confidence = Literal["high", "medium", "low"]
Verdict = Literal["diagnosed", "undiagnosed", "healthy"]
Change = Literal["new", "persisting", "gone"]


class Subject(Struct, frozen=True):
    """An object. `namespace` is empty when it has none or the input does not show it."""

    kind: str
    namespace: str
    name: str


class Evidence(Struct, kw_only=True):
    """A quotation. `text` is decoded and unwrapped; `before` and `after` are the raw lines around it."""

    file: str
    line: int
    end_line: int
    text: str
    match: str = ""  # the part of `text` that the rule recognised
    time: str | None = None
    before: list[str] = []
    after: list[str] = []


class Effect(Struct, kw_only=True):
    """A symptom that its parent explains. `cause` is set where it could have stood as a finding of its own."""

    title: str
    cause: str | None = None
    subject: Subject | None = None
    evidence: list[Evidence] = []
    explains: list[Effect] = []


class Candidate(Struct, kw_only=True):
    """A deeper cause that fits the evidence, and the command that settles it."""

    cause: str
    title: str
    check: str


class Moment(Struct, kw_only=True):
    """A point, or with `end` a stretch, on a finding's timeline. `lane` names the object that it concerns."""

    time: str
    end: str | None = None
    kind: Literal["symptom", "created", "started", "restart", "ready", "not-ready"]
    lane: str
    label: str
    count: int = 1


class Difference(Struct, kw_only=True):
    """Something that differs from the baseline."""

    subject: Subject | None
    what: str
    before: str
    after: str


class Finding(Struct, kw_only=True):
    """A root cause. `observed` is what the evidence shows, in a phrase: the last link of each chain."""

    id: str
    cause: str
    severity: Severity
    confidence: Confidence
    subject: Subject | None
    title: str
    observed: str = ""
    explanation: str = ""
    evidence: list[Evidence] = []
    explains: list[Effect] = []
    check: list[str] = []
    fix: list[str] = []
    candidates: list[Candidate] = []
    references: list[str] = []
    also_affects: list[Subject] = []
    count: int = 1
    first_seen: str | None = None
    last_seen: str | None = None
    timeline: list[Moment] = []
    change: Change | None = None
    differences: list[Difference] = []


class Dismissal(Struct, kw_only=True):
    """Something that looks alarming and is not the cause."""

    title: str
    reason: str
    cause: str | None = None
    subject: Subject | None = None
    evidence: list[Evidence] = []
    count: int = 1


class Suppression(Struct, kw_only=True):
    """A finding that the user's configuration sets aside."""

    finding: Finding
    reason: str


class Unexplained(Struct, kw_only=True):
    """Errors of one template that no rule explains. `failing`: they go with something that is broken."""

    id: str
    template: str
    count: int
    failing: bool
    subject: Subject | None = None
    evidence: list[Evidence] = []
    first_seen: str | None = None
    last_seen: str | None = None
    change: Change | None = None


class Gap(Struct, kw_only=True):
    """What the analysis lacked. unreadable: it is in the input but was lost. not-collected: it is not in the input."""

    kind: Literal["unreadable", "not-collected", "limit"]
    what: str
    file: str | None = None
    remedy: str = ""


class NodeSummary(Struct, kw_only=True):
    name: str
    status: str
    version: str = ""


class WorkloadSummary(Struct, kw_only=True):
    subject: Subject
    status: str = ""
    ready: int | None = None
    desired: int | None = None
    images: list[str] = []
    healthy: bool = True


class Overview(Struct, kw_only=True):
    """The input and the cluster at a glance."""

    inputs: list[str] = []
    layouts: list[str] = []
    files: int = 0
    captured_at: str | None = None
    server_version: str = ""
    platform: str = ""
    objects: dict[str, int] = {}
    nodes: list[NodeSummary] = []
    workloads: list[WorkloadSummary] = []


class Comparison(Struct, kw_only=True):
    """What `--baseline` adds beside the marks on findings."""

    inputs: list[str] = []
    gone: list[Finding] = []
    differences: list[Difference] = []


class Report(Struct, kw_only=True):
    """`findings` holds root causes only, best first. `complete` is false if part of the input could not be read."""

    schema: int = SCHEMA_VERSION
    version: str
    rules: str
    verdict: Verdict
    complete: bool
    findings: list[Finding] = []
    dismissed: list[Dismissal] = []
    suppressed: list[Suppression] = []
    unexplained: list[Unexplained] = []
    unexplained_omitted: int = 0  # further groups, ranked below those listed
    gaps: list[Gap] = []
    overview: Overview
    baseline: Comparison | None = None
