"""What came after a sighting: a later line, a replacement, a recovery."""

from __future__ import annotations

from collections import Counter, defaultdict
from functools import cached_property
from heapq import nlargest

from analyzer.cluster.clock import duration, is_dated
from analyzer.cluster.facts.registry import with_facts
from analyzer.cluster.health import is_finished
from analyzer.cluster.objects import KubeObject, Ref, dig, items_at
from analyzer.diagnosis.reasoning.subjects import subject_of_sighting
from analyzer.diagnosis.scene.scene import Seen, Sighting
from analyzer.diagnosis.ward.endings import has_mark
from analyzer.diagnosis.ward.ward import Ward
from analyzer.matching.occurrences import Log, Sample
from analyzer.rulebook.predicates import holds

_MINUTE = 60
_HOUR = 3600
LONG_AGO = 2 * 86400
# A kubelet's back-off is 5 minutes: trouble that persists is logged again within this.
RECENT = 6 * _MINUTE
_BUSY_LINES = 40
_FEW_LINES = 2
_LOGS_COMPARED = 20


def describe(ref: Ref) -> str:
    return f"{ref.kind} {ref.name}" if ref.is_named else f"the {ref.kind.lower() or 'object'}"


class History:
    def __init__(self, ward: Ward) -> None:
        scene = ward.scene
        self.scene, self.ward = scene, ward
        self._cluster = scene.cluster
        self._tested: dict[tuple[str, Ref], bool] = {}
        self._recovered_at: dict[Log, int] = {}
        self._clearing: dict[tuple[str, Ref | None], list[Seen]] = defaultdict(list)
        for name, sightings in scene.sightings.items():
            for cleared in scene.rulebook.signals[name].clears:
                for sighting in sightings:
                    self._clearing[cleared, subject_of_sighting(sighting, ward)].append(sighting.seen)

    def passed(self, sighting: Sighting, subject: Ref | None) -> str:
        """By what its signal says of `over_when` and `clears`."""
        test, witness = self.scene.rulebook.signals[sighting.hit.signal].over_when, sighting.seen.witness
        if test and witness:
            if (test, witness) not in self._tested:
                self._tested[test, witness] = holds(
                    test, with_facts(self._cluster.get_or_named(witness), self._cluster)
                )
            if self._tested[test, witness]:
                return "the object has since got past it"
        is_cleared = any(
            _is_later(seen, sighting.seen) for seen in self._clearing.get((sighting.hit.signal, subject), ())
        )
        return "a later line shows that it passed" if is_cleared else ""

    def ended(self, ref: Ref, is_chosen: bool) -> str:
        """A failed pod or Job stays listed long after its work was done by another."""
        cluster, obj = self._cluster, self._cluster.get(ref)
        if (
            obj is None
            or not (obj.kind == "Job" or (obj.kind == "Pod" and is_finished(obj)))
            or self.evictions_beside(ref)
        ):
            return ""
        if cluster.health(obj.ref):
            return f"{describe(obj.ref)} completed"
        owner, age = cluster.owner_of(obj.ref), self._time_since_end(obj)
        if owner != obj.ref and cluster.health(owner):
            return f"{describe(owner)} has since succeeded or replaced it"
        is_old = age is not None and age > (10 * _MINUTE if owner.kind == "Pod" else LONG_AGO)
        return f"it ended {duration(age)} before the capture" if age and is_old and not is_chosen else ""

    def run_ended(self, log: Log) -> str:
        """The log is of a container that has finished well, or of a run that a later one replaced."""
        writer = self.scene.writers[log]
        if writer is None or self.ward.heard_in(log):
            return ""
        if log.source.previous and self._cluster.health(writer) is not None:
            return f"it is from an earlier run of {describe(writer)}"
        statuses = (
            s
            for _, s in self._cluster.get_or_named(writer).container_statuses()
            if s.get("name") == log.source.container
        )
        has_completed = any(dig(status, "state", "terminated", "exitCode") == 0 for status in statuses)
        return f"container {log.source.container} went on to complete" if has_completed else ""

    def evictions_beside(self, ref: Ref) -> int:
        """For a pod that was evicted lately from a workload that has recovered, how many of its pods were."""
        return self._evicted.get(ref, 0)

    def behind_later_events(self, seen: Seen) -> float:
        event = seen.occurrence.event
        return self._last_event[event.about] - event.last if event and event.last is not None else 0

    def is_beside_fresher(self, seen: Seen) -> bool:
        """Its object has long been silent, and others have given warnings since."""
        event = seen.occurrence.event
        return (
            event is not None and event.last is not None and self._last_warning > self._last_event[event.about] + RECENT
        )

    def went_on_well(self, seen: Seen) -> bool:
        """The program started or recovered after it, or has long been doing other things."""
        log, sample = seen.occurrence.log, seen.occurrence.last
        assert log is not None and isinstance(sample, Sample)
        if log not in self._recovered_at:
            self._recovered_at[log] = self._find_recovery(log)
        if sample.end_line < self._recovered_at[log]:
            return True
        if sample.time is None or log.last_time is None:
            return False
        after, lines = log.last_time - sample.time, log.last_line - sample.end_line
        if lines > _FEW_LINES and seen.occurrence.level != "fatal" and self._is_outlived(seen.last_time or 0):
            return True
        return after > _MINUTE / 2 and lines > _BUSY_LINES * (1 if after < RECENT else 0.25)

    def _is_outlived(self, time: float) -> bool:
        """A log that was being written then went on for long, so the capture was much later."""
        return any(first <= time < last - 2 * RECENT for first, last in self._longest_logs)

    @cached_property
    def _longest_logs(self) -> list[tuple[float, float]]:
        spans = ((self.scene.dated(log.first_time), self.scene.dated(log.last_time)) for log in self.scene.survey.logs)
        return nlargest(
            _LOGS_COMPARED, ((first, last) for first, last in spans if first and last), key=lambda s: s[1] - s[0]
        )

    def is_foreign(self, seen: Seen) -> bool:
        is_in_pods_place = seen.occurrence.log is not None and seen.last_time is None
        return is_in_pods_place and has_mark(seen.occurrence.text, "foreign", self.scene)

    @cached_property
    def has_no_logs(self) -> bool:
        """Several were asked for, and each holds only the reason why it could not be fetched."""
        logs = [log for log in self.scene.survey.logs if log.source.role == "pod"]
        return len(logs) > 1 and not any(self.ward.endings[log].entries for log in logs)

    @cached_property
    def shows_workloads(self) -> bool:
        return bool(self._cluster.all("Pod") or self._cluster.all("Deployment"))

    @cached_property
    def shows_present_failure(self) -> bool:
        objects = self._cluster.objects.values() if is_dated(self._cluster.now) else ()
        dated = (
            o for o in objects if any(c.get("lastTransitionTime") for c in items_at(o.body, "status", "conditions"))
        )
        return any(self._cluster.health(obj.ref) is False for obj in dated)

    def _find_recovery(self, log: Log) -> int:
        return next((entry.record.line for entry in reversed(self.ward.endings[log].entries) if entry.is_recovery), 0)

    def _time_since_end(self, obj: KubeObject) -> float | None:
        ends = [dig(status, "state", "terminated", "finishedAt") for _, status in obj.container_statuses()]
        ends.append(obj.condition("Failed").get("lastTransitionTime"))
        return min((age for end in ends if (age := self._cluster.age(end)) is not None), default=None)

    @cached_property
    def _evicted(self) -> dict[Ref, int]:
        cluster = self._cluster
        pods = (pod for pod in cluster.all("Pod") if dig(pod.body, "status", "reason") == "Evicted")
        owners = {pod.ref: cluster.owner_of(pod.ref) for pod in pods if (self._time_since_end(pod) or 0) < _HOUR}
        counts = Counter(owners.values())
        return {pod: counts[owner] for pod, owner in owners.items() if owner != pod and cluster.health(owner)}

    @cached_property
    def _last_warning(self) -> float:
        return max((event.last or 0 for event in self._cluster.events if event.is_warning), default=0)

    @cached_property
    def _last_event(self) -> dict[Ref, float]:
        times: dict[Ref, float] = defaultdict(float)
        for event in self._cluster.events:
            times[event.about] = max(times[event.about], event.last or 0)
        return times


def _is_later(one: Seen, other: Seen) -> bool:
    if one.occurrence.log is other.occurrence.log and one.line:
        return one.line > other.line
    return one.last_time is not None and other.last_time is not None and one.last_time > other.last_time
