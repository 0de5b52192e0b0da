"""Lists what looks alarming and is not the cause, each with its reason."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from analyzer.diagnosis.model import Dismissal
from analyzer.diagnosis.reasoning.detection import Detection, Detector
from analyzer.diagnosis.reasoning.faults import Fault
from analyzer.diagnosis.reasoning.standing import State
from analyzer.diagnosis.reporting.evidence import quote
from analyzer.diagnosis.reporting.identity import subject_of
from analyzer.diagnosis.reporting.wording import title_of
from analyzer.matching.clipping import clip
from analyzer.rulebook import templates


def dismissals_of(detections: Sequence[Detection], faults: Sequence[Fault], detector: Detector) -> list[Dismissal]:
    """One for each cause or kind of noise, worded from its latest sighting."""
    standing = {(fault.name, fault.subject) for fault in faults if not fault.set_aside}
    used = {detection.seen for fault in faults if not fault.set_aside for detection in fault.detections}
    groups: dict[str, list[tuple[Detection, str]]] = defaultdict(list)
    for fault in faults:
        if fault.set_aside:
            groups[fault.name] += [(detection, fault.set_aside) for detection in fault.detections]
    for detection in detections:
        if detection.seen.is_in_collectors_log:
            continue
        if detection.signal.harmless:
            groups[detection.sighting.hit.signal].append((detection, detection.signal.harmless))
        elif detection.rule is not None and detection.standing.state == State.PAST:
            is_reported = detection.seen in used or (detection.rule.cause, detection.subject) in standing
            if not is_reported:
                groups[detection.rule.cause].append((detection, detection.standing.reason))
    dismissals = [_dismissal(group, detector) for group in groups.values()]
    # What a reader would most readily blame comes first.
    return sorted(dismissals, key=lambda dismissal: (dismissal.cause is None, -dismissal.count))


def _dismissal(group: list[tuple[Detection, str]], detector: Detector) -> Dismissal:
    detection, reason = max(group, key=lambda entry: entry[0].seen.last_time or 0)
    concerned = (ref for each, _ in group for ref in (each.subject, each.seen.witness) if ref)
    values, hit, rule = detector.context(detection), detection.sighting.hit, detection.rule
    if rule is not None:
        # A rule's title speaks of the present.
        title = ("Earlier: " if detection.standing.state == State.PAST else "") + title_of(rule, values)
    else:
        title = templates.prose(detection.says, values) or f'"{clip(hit.match.strip(), 80)}"'
        reason = templates.prose(reason, values)
    return Dismissal(
        title=title,
        reason=reason,
        cause=rule.cause if rule else None,
        subject=subject_of(detection.subject),
        evidence=[quote(detection.seen, hit.match)],
        count=sum(seen.occurrence.count for seen in {each.seen for each, _ in group}),
        namespaces=sorted({ref.namespace for ref in concerned} - {""}),
    )
