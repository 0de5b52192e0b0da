"""Runs labelled cases: folders with `input/` and a `case.yaml`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from analyzer.api.engine import Engine
from analyzer.authoring.examples import is_cause
from analyzer.diagnosis.model import Effect, Finding, Report
from analyzer.intake.errors import InputError
from analyzer.intake.limits import Limits
from analyzer.readers.dispatch import read_inputs
from analyzer.rulebook.documents import Document, suggestion


class Link(Struct):
    kind: str
    name: str


class Label(Struct, kw_only=True):
    """`top`: causes that are right at rank 1; none for a healthy input. `chain`: objects that it must explain."""

    top: list[str]
    subjects: list[str] = []
    also: list[str] = []
    chain: list[Link] = []


def find_cases(folder: Path) -> list[Path]:
    return sorted(case for case in folder.glob("*") if case.is_dir() and not case.name.startswith("."))


def check_case(engine: Engine, case: Path) -> list[str]:
    """What went otherwise than the label says. RuleError if the label is malformed."""
    if not (case / "case.yaml").is_file():
        return ["the case has no such file"]
    document = Document(str(case / "case.yaml"), (case / "case.yaml").read_bytes())
    fields = document.value if isinstance(document.value, dict) else {}
    # Other keys, such as `why`, are the author's notes; one that is nearly ours is a slip.
    for key in sorted(fields.keys() - {*Label.__struct_fields__, "never_top"}):
        if hint := suggestion(key, list(Label.__struct_fields__)):
            raise document.error((key,), f"unknown key `{key}`{hint}")
    label = document.convert({key: fields[key] or [] for key in Label.__struct_fields__ if key in fields}, Label)
    files = sorted((case / "input").glob("*"))
    try:
        report = engine.report(read_inputs(files if len(files) == 1 else [case / "input"], Limits()), [])
    except InputError as error:
        return [str(error)]
    return list(_problems(report, label))


def _problems(report: Report, label: Label) -> Iterator[str]:
    alarms = [finding for finding in report.findings if finding.severity != "warning"]
    got = ", ".join(f"{f.cause}({f.subject.name if f.subject else ''})" for f in alarms) or "no alarm"
    if not label.top:
        if alarms:
            yield f"expected no alarm, got {got}"
        return
    for also in label.also:
        if not any(is_cause(alarm.cause, also) for alarm in alarms):
            yield f"expected {also} too, got {got}"
    others = [alarm for alarm in alarms if any(is_cause(alarm.cause, also) for also in label.also)]
    first = next((alarm for alarm in alarms if alarm not in others), None)
    if first is None or not _is_answer(first, label):
        yield f"expected {' or '.join(label.top)}{label.subjects or ''} first, got {got}"
        return
    linked = {link for finding in (first, *others) for link in _links(finding)}
    for link in label.chain:
        if (link.kind, link.name) not in linked:
            yield f"expected {link.kind} {link.name} in the chain, which has {', '.join(map(' '.join, sorted(linked)))}"


def _is_answer(finding: Finding, label: Label) -> bool:
    is_on_subject = not label.subjects or (finding.subject is not None and finding.subject.name in label.subjects)
    return is_on_subject and bool(finding.evidence) and any(is_cause(finding.cause, top) for top in label.top)


def _links(finding: Finding) -> Iterator[tuple[str, str]]:
    def below(effects: Sequence[Effect]) -> Iterator[Effect]:
        for effect in effects:
            yield effect
            yield from below(effect.explains)

    subjects = (finding.subject, *finding.also_affects, *(effect.subject for effect in below(finding.explains)))
    return ((subject.kind, subject.name) for subject in subjects if subject)
