"""Words a root fault and its chains for the report."""

from __future__ import annotations

import re
from collections import defaultdict

from analyzer.cluster.clock import timestamp
from analyzer.cluster.objects import Ref
from analyzer.cluster.platforms import PLATFORM_NAMES
from analyzer.diagnosis.detection import Detector
from analyzer.diagnosis.evidence import last_words, quote
from analyzer.diagnosis.faults import CONFIDENCES, Fault
from analyzer.diagnosis.identity import stable_id, subject_of
from analyzer.diagnosis.model import Candidate, Effect, Evidence, Finding
from analyzer.diagnosis.timeline import timeline_of
from analyzer.readers.records import Json
from analyzer.rulebook import templates
from analyzer.rulebook.predicates import holds
from analyzer.rulebook.schema import Advice, Rule

_MAX_EVIDENCE = 5
_MAX_CONTEXTS = 8
_MAX_TIMELINE_FAULTS = 8


def finding_of(root: Fault, detector: Detector) -> Finding:
    rule = root.rule
    assert rule is not None
    values = values_of(root, detector)
    subject = subject_of(root.subject)
    times = [time for d in root.detections for time in (d.seen.first_time, d.seen.last_time) if time is not None]
    observed = phrase_of(root, detector)
    shown = [(fault, phrase_of(fault, detector)) for fault in root.explained()[:_MAX_TIMELINE_FAULTS]]
    shared = [str(values[name]) for name in rule.merge_by or [] if values.get(name)]
    return Finding(
        id=stable_id(rule.cause, *(shared or (root.subject if subject and root.subject else ()))),
        cause=rule.cause,
        severity=rule.severity if root.is_alarm else "warning",
        confidence=CONFIDENCES[root.sureness],
        subject=subject,
        title=title_of(rule, values),
        observed=observed,
        explanation=templates.prose(rule.explanation, values),
        evidence=_evidence(root, detector, _MAX_EVIDENCE),
        explains=_effects(root, detector),
        check=list(dict.fromkeys(filter(None, (templates.command(check, values) for check in rule.check)))),
        fix=_fix(rule, values),
        candidates=[_candidate(c.cause, templates.command(c.check, values), values, detector) for c in rule.candidates],
        references=rule.references,
        also_affects=[other for fault in root.merged if (other := subject_of(fault.subject))],
        count=sum(fault.count for fault in (root, *root.merged)),
        first_seen=timestamp(min(times, default=None)),
        last_seen=timestamp(max(times, default=None)),
        timeline=timeline_of([(root, observed), *shown], detector.scene.cluster),
    )


def values_of(fault: Fault, detector: Detector) -> Json:
    """The best detection's context. Other sightings of the same fault fill in what it lacks."""
    values = detector.context(fault.best)
    others = [detector.context(detection) for detection in fault.detections[1:_MAX_CONTEXTS]]
    for other in (*others, *(sighting.hit.values for sighting in fault.support)):
        values |= {name: value for name, value in other.items() if values.get(name) in (None, "")}
    return values


def title_of(rule: Rule, values: Json) -> str:
    title = templates.prose(rule.title, values)
    # A name keeps its case.
    return title[:1].upper() + title[1:] if re.match(r"(?:an?|the) ", title) else title


def phrase_of(fault: Fault, detector: Detector) -> str:
    source = fault.best.says or (fault.rule.title if fault.rule else fault.name)
    return templates.prose(source, values_of(fault, detector))


def _candidate(cause: str, check: str, values: Json, detector: Detector) -> Candidate:
    rule = detector.scene.rulebook.rules.get(cause)
    is_worded = rule is not None and not templates.unknown_in_prose(rule.title, values)
    return Candidate(cause=cause, title=title_of(rule, values) if rule and is_worded else cause, check=check)


def _fix(rule: Rule, values: Json) -> list[str]:
    steps, platform = [], values["platform"]
    for step in rule.fix:
        advice = step if isinstance(step, Advice) else Advice(do=step)
        if (advice.condition and not holds(advice.condition, values)) or (
            advice.on and platform not in (*advice.on, "")
        ):
            continue
        text = templates.prose(advice.do, values)
        if advice.on and not platform:
            text = f"On {' or '.join(PLATFORM_NAMES[name] for name in advice.on)}: {text}"
        steps.append((bool(advice.on and not platform), text))
    # Advice for a platform that may not be the user's comes after what holds everywhere.
    return [text for _, text in sorted(steps, key=lambda step: step[0]) if text]


def _evidence(fault: Fault, detector: Detector, limit: int) -> list[Evidence]:
    sightings = [detection.sighting for detection in fault.detections]
    sightings = [sightings[0], *fault.support, *sightings[1:], *(other.best.sighting for other in fault.merged)]
    # The same message from fifty pods proves no more than from one.
    by_kind = {(s.hit.signal, s.hit.failure, s.seen.occurrence.origin): s for s in reversed(sightings)}
    chosen = [sighting for sighting in sightings if sighting in by_kind.values()]
    quotes = [quote(sighting.seen, sighting.hit.match) for sighting in chosen[:limit]]
    if fault.rule is not None and fault.rule.quote_log and (ending := _ending(fault, detector)):
        quotes.insert(0, ending)
    distinct = {(evidence.file, evidence.line, evidence.text): evidence for evidence in reversed(quotes)}
    return [evidence for evidence in quotes if distinct[evidence.file, evidence.line, evidence.text] is evidence][
        :limit
    ]


def _ending(fault: Fault, detector: Detector) -> Evidence | None:
    values = values_of(fault, detector)
    if not values.get("pod"):
        return None
    pod = detector.scene.cluster.locate(Ref("Pod", values.get("namespace") or "", values["pod"]))
    return last_words(detector.scene, pod, str(values.get("container") or ""))


def _effects(root: Fault, detector: Detector) -> list[Effect]:
    """A tree in which each effect hangs below the farthest fault that leads to it, so that no step is skipped."""
    members = set(root.explained())
    depths: dict[Fault, int] = {}
    children: dict[Fault, list[Fault]] = defaultdict(list)

    def depth(fault: Fault) -> int:
        if fault not in depths:
            depths[fault] = 1
            parent = max((f for f in (*fault.causes, *fault.passes_through) if f in members), key=depth, default=root)
            depths[fault] = 1 if parent is root else depth(parent) + 1
            children[parent].append(fault)
        return depths[fault]

    weights: dict[Fault, tuple[bool, int]] = {}
    for fault in sorted(root.explained(), key=depth, reverse=True):
        below = [weights[child] for child in children[fault]]
        fails_command = fault.best.seen.is_in_failed_run or any(weight[0] for weight in below)
        weights[fault] = fails_command, 1 + max((weight[1] for weight in below), default=0)

    def effects_below(parent: Fault) -> list[Effect]:
        return [
            Effect(
                title=phrase_of(fault, detector),
                cause=fault.name if fault.rule else None,
                subject=subject_of(fault.subject),
                evidence=_evidence(fault, detector, 2),
                explains=effects_below(fault),
            )
            for fault in sorted(children[parent], key=weights.__getitem__, reverse=True)
        ]

    return effects_below(root)
