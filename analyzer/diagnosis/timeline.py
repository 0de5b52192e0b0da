"""Sets a finding's symptoms against the starts, restarts and readiness of the pods behind it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from analyzer.cluster.clock import timestamp
from analyzer.cluster.health import is_ready
from analyzer.cluster.objects import KubeObject, dig, number_at
from analyzer.cluster.state import Cluster
from analyzer.diagnosis.faults import Fault
from analyzer.diagnosis.model import Moment
from analyzer.diagnosis.scene import Seen

_MAX_PODS = 4
_MAX_STRETCHES = 8
_GAP_MINUTES = 6

_Kind = Literal["created", "started", "restart", "ready", "not-ready"]


def timeline_of(titled: list[tuple[Fault, str]], cluster: Cluster) -> list[Moment]:
    moments: list[Moment] = []
    pods: dict[KubeObject, None] = {}
    for fault, title in titled:
        for seen in list(dict.fromkeys(detection.seen for detection in fault.detections))[:_MAX_STRETCHES]:
            moments += _stretches(seen, title)
        if fault.subject is not None and (obj := cluster.get(fault.subject)):
            behind = cluster.pods_behind(obj) if obj.kind == "Service" else cluster.pods_of(obj)
            pods.update(dict.fromkeys(sorted(behind, key=is_ready)[:2]))
    for pod in list(pods)[:_MAX_PODS]:
        for value, kind, label in _milestones(pod):
            if time := timestamp(cluster.moment(value)):
                moments.append(Moment(time=time, kind=kind, lane=f"Pod {pod.name}", label=label))
    return sorted(moments, key=lambda moment: moment.time)


def _stretches(seen: Seen, title: str) -> Iterator[Moment]:
    first, last, occurrence = seen.first_time or seen.last_time, seen.last_time, seen.occurrence
    if first is None or last is None:
        return
    witness = seen.caller
    lane = f"{witness.kind} {witness.name}" if witness and witness.is_named else ""
    if occurrence.log is not None and (not lane or (witness and witness.kind == "Node")):
        lane = occurrence.log.source.file.rpartition("/")[2]
    for start, end, count in _bursts(occurrence.minutes, first, last) or [(first, last, occurrence.count)]:
        if began := timestamp(start):
            ended = timestamp(end) if end - start >= 1 else None
            yield Moment(time=began, end=ended, kind="symptom", lane=lane or "events", label=title, count=count)


def _bursts(minutes: dict[int, int], first: float, last: float) -> list[tuple[float, float, int]]:
    """The latest runs of minutes with records. Minutes may lack their year, so they count from the last record."""
    bursts: list[tuple[float, float, int]] = []
    ordered = sorted(minutes)
    shift = last // 60 - ordered[-1] if ordered else 0
    for minute in ordered:
        start = (minute + shift) * 60
        end = min(start + 59, last)
        if bursts and start - bursts[-1][1] <= _GAP_MINUTES * 60:
            bursts[-1] = (bursts[-1][0], end, bursts[-1][2] + minutes[minute])
        else:
            bursts.append((min(max(start, first), end), end, minutes[minute]))
    return bursts[-_MAX_STRETCHES:]


def _milestones(pod: KubeObject) -> Iterator[tuple[object, _Kind, str]]:
    yield dig(pod.body, "metadata", "creationTimestamp"), "created", "created"
    for _, status in pod.container_statuses():
        name = status.get("name") or "container"
        if restarts := number_at(status, "restartCount"):
            yield dig(status, "lastState", "terminated", "finishedAt"), "restart", f"{name} ended (restart {restarts})"
        yield dig(status, "state", "running", "startedAt"), "started", f"{name} started"
    changed = pod.condition("Ready").get("lastTransitionTime")
    yield (changed, "ready", "Ready") if is_ready(pod) else (changed, "not-ready", "not Ready")
