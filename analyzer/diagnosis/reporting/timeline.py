"""Sets a finding's errors, from their first, against the crashes and readiness of the pods behind it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from analyzer.cluster.clock import timestamp
from analyzer.cluster.containers import last_run
from analyzer.cluster.health import is_ready
from analyzer.cluster.objects import KubeObject, dig, number_at, text_at
from analyzer.cluster.state import Cluster
from analyzer.diagnosis.model import Moment
from analyzer.diagnosis.reasoning.faults import Fault
from analyzer.diagnosis.scene.scene import Seen
from analyzer.diagnosis.ward.ward import Ward

_MAX_PODS = 4
_MAX_STRETCHES = 8

_Kind = Literal["symptom", "created", "started", "restart", "ready", "not-ready"]


def timeline_of(titled: list[tuple[Fault, str]], ward: Ward) -> list[Moment]:
    """`titled` starts with the root cause."""
    cluster = ward.scene.cluster
    errors: list[Moment] = []
    pods: dict[KubeObject, None] = {}
    for fault, title in titled:
        for seen in list(dict.fromkeys(detection.seen for detection in fault.detections))[:_MAX_STRETCHES]:
            errors += _stretches(seen, title, ward)
        if fault.subject is not None and (obj := cluster.get(fault.subject)):
            behind = cluster.pods_behind(obj) if obj.kind == "Service" else cluster.pods_of(obj)
            pods.update(dict.fromkeys(sorted(behind, key=lambda pod: (is_ready(pod), _created(pod)))[:2]))
    moments = _joined(errors)
    onset = min((moment.time for moment in moments), default=None)
    lives = [list(_life(pod, cluster)) for pod in pods]
    telling = [life for life in lives if _is_telling(life, onset)]
    # Where the error has no time, as in a pasted command, a pod's start-up is all that dates a race.
    for life in (telling if telling or onset else lives)[:_MAX_PODS]:
        moments += life
    return sorted(moments, key=lambda moment: moment.time)


def _is_telling(life: list[Moment], onset: str | None) -> bool:
    """A pod that was Ready before the trouble began, and stayed so, says nothing about it."""
    late = onset is not None and any(moment.time >= onset for moment in life)
    return late or any(moment.kind in ("restart", "not-ready") for moment in life)


def _joined(errors: list[Moment]) -> list[Moment]:
    """Several rules tell of one record, so what overlaps in a lane is one stretch, with the deepest cause's words."""
    joined: list[Moment] = []
    for moment in errors:
        alike = [other for other in joined if other.lane == moment.lane and _overlap(moment, other)]
        group = [*alike, moment]
        start, end = min(each.time for each in group), max(each.end or each.time for each in group)
        count = max(each.count for each in group)
        whole = replace(group[0], time=start, end=end if end != start else None, count=count)
        joined = [*(other for other in joined if other not in alike), whole]
    return joined


def _overlap(one: Moment, other: Moment) -> bool:
    return one.time <= (other.end or other.time) and other.time <= (one.end or one.time)


def _stretches(seen: Seen, title: str, ward: Ward) -> Iterator[Moment]:
    first, last, occurrence = seen.first_time or seen.last_time, seen.last_time, seen.occurrence
    if first is None or last is None:
        return
    witness = seen.caller
    lane = f"{witness.kind} {witness.name}" if witness and witness.is_named else ""
    if occurrence.log is not None and (not lane or (witness and witness.kind == "Node")):
        lane = occurrence.log.source.file.rpartition("/")[2]
    dated = ward.scene.dated
    bursts = [(dated(start), dated(end), count) for start, end, count in occurrence.bursts]
    for start, end, count in (*(bursts or [(first, last, occurrence.count)]), *_streaks(seen, ward)):
        yield from _moment("symptom", lane or "events", title, start, end, count)


def _streaks(seen: Seen, ward: Ward) -> Iterator[tuple[float, float, int]]:
    """The record that is quoted for a program that fails its work is only the last of its repeats."""
    patient = ward.heard_in(seen.occurrence.log)
    for streak in (patient.requests, *patient.errors[:1]) if patient and patient.seen is seen else ():
        if streak and (times := [entry.time for entry in streak.entries if entry.time is not None]):
            yield min(times), max(times), len(streak.entries)


def _moment(
    kind: _Kind, lane: str, label: str, start: float | None, end: float | None = None, count: int = 1
) -> Iterator[Moment]:
    if start is not None and (began := timestamp(start)):
        ended = timestamp(end) if end is not None and end - start >= 1 else None
        yield Moment(time=began, end=ended, kind=kind, lane=lane, label=label, count=count)


def _life(pod: KubeObject, cluster: Cluster) -> Iterator[Moment]:
    lane = f"Pod {pod.name}"
    yield from _moment("created", lane, "created", cluster.moment(_created(pod)))
    events = cluster.events_of(pod.ref)
    for _, status in pod.container_statuses():
        name, restarts, run = status.get("name") or "container", number_at(status, "restartCount"), last_run(status)[1]
        ended = cluster.moment(run.get("finishedAt"))
        if ended is not None and (restarts or run.get("exitCode")):
            # A status has only the last two runs. The first back-off follows the first crash.
            earlier = [event.first for event in events if _is_back_off(event.message, name)]
            earlier.append(cluster.moment(dig(status, "lastState", "terminated", "finishedAt")))
            first = min(filter(None, [ended, *earlier]), default=ended)
            label = f"{name} ends" + (
                f", and is restarted {restarts:,} time{'s' * (restarts != 1)}" if restarts else ""
            )
            yield from _moment("restart", lane, label, first, ended)
        started = cluster.moment(dig(status, "state", "running", "startedAt"))
        yield from _moment("started", lane, f"{name} started", started)
    changed = cluster.moment(pod.condition("Ready").get("lastTransitionTime"))
    if is_ready(pod):
        yield from _moment("ready", lane, "Ready", changed)
    elif dig(pod.body, "status", "phase") not in ("Succeeded", "Failed"):
        yield from _moment("not-ready", lane, "not Ready, up to the capture", changed, cluster.now)


def _is_back_off(message: str, container: str) -> bool:
    """Older kubelets do not name the container."""
    return message.endswith("restarting failed container") or f"restarting failed container {container} " in message


def _created(pod: KubeObject) -> str:
    return text_at(pod.body, "metadata", "creationTimestamp")
