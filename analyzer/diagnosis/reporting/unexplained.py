"""Groups and ranks the errors and broken objects that no rule explains."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from analyzer.cluster.clock import timestamp
from analyzer.cluster.objects import WORKLOAD_KINDS
from analyzer.diagnosis.model import Unexplained
from analyzer.diagnosis.reasoning.circumstances import Circumstances
from analyzer.diagnosis.reasoning.detection import Detection, Detector
from analyzer.diagnosis.reasoning.faults import Fault
from analyzer.diagnosis.reasoning.standing import State
from analyzer.diagnosis.reporting.evidence import quote
from analyzer.diagnosis.reporting.identity import stable_id, subject_of
from analyzer.diagnosis.reporting.wording import phrase_of
from analyzer.diagnosis.scene.scene import Seen
from analyzer.matching.occurrences import Sample
from analyzer.matching.templates import template_of
from analyzer.readers.records import ERROR_LEVELS

MAX_LISTED = 200

_TOLERATED_AFTER = 2 * 3600


def unexplained_of(
    detections: Sequence[Detection], faults: Sequence[Fault], detector: Detector, most: int = MAX_LISTED
) -> tuple[list[Unexplained], int]:
    """The first `most` groups, and how many more there are."""
    candidates, accounted = _errors_without_a_name(detections, faults, detector), _accounted_for(faults)

    def is_active(seen: Seen) -> bool:
        return detector.standing(seen).state == State.ACTIVE

    def is_accounted_for(seen: Seen) -> bool:
        return seen.run in accounted or bool(
            seen.caller and accounted & detector.dependencies.reach(seen.caller).keys()
        )

    def weight(seen: Seen) -> tuple[object, ...]:
        occurrence = seen.occurrence
        line = occurrence.last.line if isinstance(occurrence.last, Sample) else 0
        ends_run = seen.run is not None and seen.run.failed and line <= seen.run.failed_at
        state = detector.standing(seen).state
        return state, ends_run, occurrence.level == "fatal", seen.last_time or 0, line

    groups: dict[str, list[Seen]] = defaultdict(list)
    for seen in candidates:
        # What goes wrong with a failure that has its cause is a part of that failure.
        if not (is_active(seen) and is_accounted_for(seen)):
            groups[template_of(seen.occurrence.text)].append(seen)
    leaders = {template: max(group, key=weight) for template, group in groups.items()}
    order = sorted(groups, key=lambda template: weight(leaders[template]), reverse=True)
    errors = [_errors(t, groups[t], leaders[t], is_active(leaders[t])) for t in order[:most]]
    orphans = [f for f in faults if f.rule is None and f.is_alarm and not f.causes and not f.passes_through]
    orphans = [f for f in orphans if not all(detector.scene.is_too_old(d.seen) for d in f.detections)]
    broken = [_broken(fault, detector) for fault in orphans[:most]]
    # An error message says more than the bare fact that something is down.
    listed = sorted([*errors, *broken], key=lambda entry: not entry.failing)[:most]
    return listed, len(order) + len(orphans) - len(listed)


def _errors_without_a_name(
    detections: Sequence[Detection], faults: Sequence[Fault], detector: Detector
) -> Iterator[Seen]:
    """A guess names nothing: its error stays listed, for whoever writes the next rule."""
    scene, ward = detector.scene, detector.ward
    named = {d.seen for d in detections if d.precision != "keywords" and not d.signal.decisive}
    named |= {part for seen in scene.seen for part in seen.parts}
    # A decisive record counts though it has no level. That of a mere text does so only while there is no answer.
    has_answer = any(fault.is_alarm and fault.rule and fault.best.precision != "keywords" for fault in faults)
    patients = (patient for patient in ward.patients if patient.plight != "text" or not has_answer)
    decisive = {patient.seen for patient in patients if patient.decisive and patient.decisive.gravity}
    for seen in scene.seen:
        is_error = seen.occurrence.level in ERROR_LEVELS or seen in decisive
        if is_error and seen not in named and not scene.is_too_old(seen):
            standing = detector.standing(seen)
            is_over = seen.occurrence.log is None and standing.state == State.PAST
            if not is_over and standing.row.test is not Circumstances.is_collectors:
                yield seen


def _accounted_for(faults: Sequence[Fault]) -> set[object]:
    """The objects and commands whose trouble has a cause that is no guess."""
    causes = [f for f in faults if f.is_alarm and f.is_cause and not f.set_aside and f.best.precision != "keywords"]
    explained = dict.fromkeys(fault for cause in causes for fault in cause.chain())
    return {key for f in explained for d in f.detections for key in (f.subject, d.seen.caller, d.seen.run) if key}


def _errors(template: str, group: list[Seen], leader: Seen, is_failing: bool) -> Unexplained:
    times = [time for seen in group for time in (seen.first_time, seen.last_time) if time is not None]
    return Unexplained(
        id=stable_id(template),
        template=template,
        count=sum(seen.occurrence.count for seen in group),
        failing=is_failing,
        subject=subject_of(leader.caller),
        evidence=[quote(leader)],
        first_seen=timestamp(min(times, default=None)),
        last_seen=timestamp(max(times, default=None)),
    )


def _broken(fault: Fault, detector: Detector) -> Unexplained:
    template = phrase_of(fault, detector)
    return Unexplained(
        id=stable_id(template_of(template)),
        template=template,
        count=fault.count,
        failing=not _is_long_tolerated(fault, detector),
        subject=subject_of(fault.subject),
        evidence=[quote(fault.best.seen, fault.best.sighting.hit.match)],
    )


def _is_long_tolerated(fault: Fault, detector: Detector) -> bool:
    """Running clusters carry custom resources that have been unready for hours, such as for an unused feature."""
    obj, scene = fault.best.seen.occurrence.holder, detector.scene
    if obj is None or fault.best.seen.is_chosen or obj.kind in WORKLOAD_KINDS or obj.kind in ("Pod", "Node"):
        return False
    since = scene.cluster.reading(obj.ref).since
    return since is not None and scene.cluster.now - since > _TOLERATED_AFTER
