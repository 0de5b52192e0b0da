"""Events, and whether the pod that they concern has since moved on."""

from __future__ import annotations

from dataclasses import dataclass

from analyzer.cluster.objects import KubeObject, Ref
from analyzer.readers.records import ObjectRecord

# The steps of a pod's start. An event of a later step shows that the earlier ones were passed.
_STEP_OF_REASON = {
    "FailedScheduling": 0,
    "NotTriggerScaleUp": 0,
    "Scheduled": 1,
    "FailedAttachVolume": 1,
    "FailedMount": 2,
    "FailedMapVolume": 2,
    "NetworkNotReady": 2,
    "FailedCreatePodSandBox": 3,
    "Pulling": 4,
    "Pulled": 4,
    "Created": 4,
    "Started": 4,
}
_STEP_PASSED = {
    0: "the pod has since been scheduled",
    1: "the volume has since been attached",
    2: "the pod has since got past this step",
    3: "the pod's sandbox has since been created",
}
_WAITING_FOR_SANDBOX = ("ContainerCreating", "PodInitializing", None)


@dataclass(slots=True, eq=False)
class Event:
    about: Ref
    reason: str
    message: str
    is_warning: bool
    count: int
    first: float | None
    last: float | None
    record: ObjectRecord


def passed_step(event: Event, siblings: list[Event], pod: KubeObject | None) -> str | None:
    """Why a start-up event no longer describes its pod, if it does not. `siblings` are that pod's events in order."""
    step = _STEP_OF_REASON.get(event.reason)
    if event.about.kind != "Pod" or step not in _STEP_PASSED:
        return None
    passed = _STEP_PASSED[step]
    if pod is not None and step == 0 and _is_bound(pod):
        return passed
    if pod is not None and _is_past_sandbox(pod):
        return passed
    is_later = False
    for other in siblings:
        is_later = is_later or other is event
        is_attached = step == 1 and other.reason == "SuccessfulAttachVolume" and _volume(other) == _volume(event)
        # The kubelet reports a failed mount while it still waits for the attach.
        if not is_attached and _STEP_OF_REASON.get(other.reason, -1) <= (2 if step == 1 else step):
            continue
        if event.last is None or other.last is None or other.last == event.last:
            if is_later:
                return passed
        elif other.last > event.last:
            return passed
    return None


def _volume(event: Event) -> list[str]:
    return event.message.split('"')[1:2]


def _is_bound(pod: KubeObject) -> bool:
    spec = pod.body.get("spec")
    return isinstance(spec, dict) and bool(spec.get("nodeName"))


def _is_past_sandbox(pod: KubeObject) -> bool:
    for _, status in pod.container_statuses():
        state = status.get("state")
        if not isinstance(state, dict):
            continue
        waiting = state.get("waiting")
        if "running" in state or (isinstance(waiting, dict) and waiting.get("reason") not in _WAITING_FOR_SANDBOX):
            return True
    return False
