"""Step 6: a cause predicts other things in the input. Where they are contradicted, it is dismissed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import islice

from analyzer.cluster.health import is_ready
from analyzer.cluster.objects import Ref, text_at
from analyzer.diagnosis.reasoning.detection import Detector
from analyzer.diagnosis.reasoning.faults import CONFIDENCES, Fault
from analyzer.diagnosis.reasoning.history import RECENT, describe
from analyzer.diagnosis.reasoning.standing import State
from analyzer.diagnosis.scene.scene import Sighting

LOW, MEDIUM, HIGH = range(len(CONFIDENCES))


def cross_examine(faults: Sequence[Fault], detector: Detector) -> None:
    alarms = {(fault.name, fault.subject) for fault in faults if fault.is_alarm}
    for fault in faults:
        if fault.rule is not None:
            fault.set_aside = _contradiction(fault, detector) or _echo(fault, alarms, detector)
            fault.support = _support(fault, detector)
            fault.sureness = _sureness(fault)


def _echo(fault: Fault, alarms: set[tuple[str, Ref | None]], detector: Detector) -> str:
    clients = detector.ward.calls.callers_of(fault.subject) if fault.subject and not fault.is_alarm else []
    client = next((client for client in clients if (fault.name, client) in alarms), None)
    return f"the server only reports the error of {describe(client)}" if client else ""


def _contradiction(fault: Fault, detector: Detector) -> str:
    assert fault.rule is not None
    for signal in fault.rule.contradicted_by:
        if sighting := next(detector.related(fault.best, signal), None):
            said = " ".join(sighting.hit.match.split())[:80]
            return f'the input also shows "{said}"' if said else "the state of the cluster contradicts it"
    tests = (_PREDICTIONS.get(name) for name in detector.scene.rulebook.broken_by[fault.name])
    return next(filter(None, (test(fault, detector) for test in tests if test)), "")


def _service_is_used(fault: Fault, detector: Detector) -> str:
    """A Service that leads nowhere fails all its callers, so its pods would see no requests."""
    ward, service = detector.ward, fault.subject
    if service is None or service.kind != "Service" or not fault.is_alarm:
        return ""
    for pods in filter(ward.behaviour.is_busy, ward.calls.behind(service)):
        callers = (caller for caller in ward.calls.callers_of(pods) if service in ward.calls.services_of(caller))
        if all(d.seen.occurrence.is_object_test for d in fault.detections) or any(map(ward.behaviour.is_busy, callers)):
            return f"{describe(pods)} behind it serves requests until the capture"
    return ""


def _kubelet_runs(fault: Fault, detector: Detector) -> str:
    """A kubelet that cannot run keeps no node Ready."""
    cluster = detector.scene.cluster
    if any(d.seen.occurrence.log is None or d.seen.is_in_failed_run for d in fault.detections):
        return ""
    node = fault.subject if fault.subject and fault.subject.kind == "Node" and not fault.is_anonymous else None
    nodes = [node] if node else [each.ref for each in cluster.all("Node")]
    if (node is None and not fault.is_anonymous) or not nodes or not all(map(cluster.health, nodes)):
        return ""
    pods = [pod for pod in cluster.all("Pod") if node is None or text_at(pod.body, "spec", "nodeName") == node.name]
    if not any(map(is_ready, pods)) or any(cluster.health(pod.ref) is False for pod in pods):
        return ""
    return f"{describe(node) if node else 'every node'} is Ready and runs its pods"


def _api_answered(fault: Fault, detector: Detector) -> str:
    """A dead API server fails everything. It did not fail the collector, nor anything that the collector saw."""
    cluster = detector.scene.cluster
    ends = [d.seen.last_time if d.seen.occurrence.event else None for d in fault.detections]
    latest = max((event.last or 0 for event in cluster.events), default=0)
    if all(end is not None and end < latest - RECENT for end in ends):
        return "the API server has long been recording other events since"
    is_hearsay = all(d.seen.occurrence.log is not None and not d.seen.is_chosen for d in fault.detections)
    pods = cluster.all("Pod")
    if is_hearsay and cluster.layouts and pods and all(cluster.health(pod.ref) is not False for pod in pods):
        is_collectors = any(d.seen.is_in_collectors_log for d in fault.detections)
        return "" if is_collectors else "the API server answered the collector, and every pod is well"
    return ""


# By what the cause breaks.
_PREDICTIONS: dict[str, Callable[[Fault, Detector], str]] = {
    "service": _service_is_used,
    "kubelet": _kubelet_runs,
    "api-up": _api_answered,
}


def _support(fault: Fault, detector: Detector) -> list[Sighting]:
    signals = (*(fault.rule.supported_by if fault.rule else ()), *fault.best.clause.together_with)
    return [sighting for signal in signals for sighting in islice(detector.related(fault.best, signal), 1)]


def _sureness(fault: Fault) -> int:
    """The clause's own, raised by independent support. Only a cause that is shown to be at work can be sure."""
    best, rule = fault.best, fault.rule
    if rule is None or best.precision == "keywords":
        return LOW
    peers = (d for d in fault.detections if d.rule is rule and d.standing.state == best.standing.state)
    sureness = max(CONFIDENCES.index(detection.clause.confidence) for detection in peers)
    sureness += any(sighting.hit.signal in rule.supported_by for sighting in fault.support)
    return min(sureness, MEDIUM if best.standing.state == State.LINGERING or _may_hide_more(fault) else HIGH)


def _may_hide_more(fault: Fault) -> bool:
    """A symptom's message may well spell out its cause in words that no rule knows."""
    return not fault.is_cause and not any(
        d.sighting.hit.failure or d.seen.occurrence.is_object_test for d in fault.detections
    )
