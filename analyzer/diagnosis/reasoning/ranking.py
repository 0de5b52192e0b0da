"""Picks the root causes, and puts the best first by one key."""

from __future__ import annotations

from collections.abc import Sequence

from analyzer.diagnosis.reasoning.cross_examination import LOW, MEDIUM
from analyzer.diagnosis.reasoning.detection import Detector
from analyzer.diagnosis.reasoning.faults import Fault
from analyzer.diagnosis.reasoning.merging import merged, set_aside_rereadings
from analyzer.diagnosis.reasoning.standing import State
from analyzer.readers.records import ERROR_LEVELS

_REPEATS_FOR_A_WARNING = 3
_MAX_BREADTH = 4


def rank_roots(faults: Sequence[Fault], detector: Detector) -> list[Fault]:
    """Roots that are left out have `set_aside` set."""
    scene = detector.scene

    def ranked(roots: Sequence[Fault]) -> list[Fault]:
        return sorted((root for root in roots if not root.set_aside), key=lambda r: _key(r, detector), reverse=True)

    roots = [fault for fault in faults if fault.rule is not None and not fault.causes and not fault.set_aside]
    alarms = {root.name for root in roots if root.is_alarm}
    has_firm_cause = any(root.is_alarm and root.is_cause and not _is_weak(root) for root in roots)
    for root in roots:
        if all(scene.is_too_old(d.seen) for fault in root.chain() for d in fault.detections):
            root.set_aside = "it ended before the time that was asked for"
        elif _is_chatter(root, alarms):
            root.set_aside = root.best.standing.reason
        elif has_firm_cause and _is_weak(root) and not root.effects:
            root.set_aside = "it is only a guess, and another cause is better founded"
    set_aside_rereadings([root for root in roots if not root.set_aside], detector)
    roots = ranked(merged(ranked(roots), detector))
    if roots and scene.complaint and not roots[0].is_alarm:
        _answer_complaint(roots[0], detector)
    rival = next((root for root in roots[1:] if root.is_alarm and root.name != roots[0].name), None)
    if rival is not None and _merit(roots[0], detector) - _merit(rival, detector) < 1:
        roots[0].sureness = min(roots[0].sureness, MEDIUM)  # either could be what the user is after
    return roots


def _key(root: Fault, detector: Detector) -> tuple[object, ...]:
    seen = root.best.seen
    # The last error of a log is the one that it ended on. The subject settles ties whatever the order of the files.
    ties = (
        root.best.precision == "exact",
        seen.occurrence.level in ERROR_LEVELS,
        seen.line,
        root.subject or (),
        root.name,
    )
    return root.is_alarm, _is_complained_of(root, detector), _merit(root, detector), *ties


def _merit(root: Fault, detector: Detector) -> float:
    """How well it is named and founded, and how much of what is failing it explains."""
    chain = root.chain()
    records = [detection.seen for fault in chain for detection in fault.detections]
    fails_command = any(seen.is_in_failed_run for seen in records)
    # A Service fails whenever its pods do, so it adds nothing to their fault's reach.
    others = {f.subject for f in chain if f.is_alarm and f.subject and f.subject.kind != "Service"} - {root.subject}
    is_deep = any(fault.rule is not None for fault in root.explained())
    # What only logs show to be failing may always have been so.
    is_shown_by_state = any(
        f.is_alarm and f.subject and detector.scene.cluster.health(f.subject) is False for f in chain
    )
    is_hearsay = not is_shown_by_state and all(detector.ward.is_own(d.seen) for d in root.detections)
    # A command that the user put beside a bundle says which of the cluster's troubles is theirs.
    command = fails_command * (10 if detector.scene.cluster.layouts else 1)
    is_critical = root.rule is not None and root.rule.severity == "critical"
    naming = 3 * root.is_cause + 3 * is_critical + 1.5 * root.sureness - 3 * is_hearsay
    return command + naming + 0.75 * min(len(others), _MAX_BREADTH) + is_deep / 2


def _is_complained_of(root: Fault, detector: Detector) -> bool:
    complaint = detector.scene.complaint
    return bool(complaint) and any(
        complaint.names(ref) for f in root.chain() for ref in (f.subject, f.best.seen.caller)
    )


def _answer_complaint(root: Fault, detector: Detector) -> None:
    """The user says that something is wrong, and this warning is the best that the input offers."""
    root.is_alarm = True
    root.sureness = min(root.sureness, MEDIUM if _is_complained_of(root, detector) else LOW)


def _is_chatter(root: Fault, alarms: set[str]) -> bool:
    if root.is_alarm or root.best.standing.state != State.LINGERING:
        return False
    is_collectors = any(d.seen.is_in_collectors_log for d in root.detections)
    return root.name in alarms or (root.count < _REPEATS_FOR_A_WARNING and not is_collectors)


def _is_weak(root: Fault) -> bool:
    return root.sureness == LOW and root.best.precision != "exact"
