"""Decides whether what was seen still holds at the capture time. Healthy clusters log thousands of errors."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from analyzer.cluster.clock import duration, is_dated
from analyzer.cluster.collectors import belongs_to_collector
from analyzer.cluster.events import Event, passed_step
from analyzer.cluster.health import is_finished
from analyzer.cluster.objects import WORKLOAD_KINDS, KubeObject, Ref, dig, items_at
from analyzer.diagnosis.scene import Scene, Seen
from analyzer.matching.occurrences import Log, Sample

_MINUTE = 60
# A kubelet's back-off is 5 minutes and a controller's 16: trouble that persists is logged again within these.
RECENT = 6 * _MINUTE
RETRY_INTERVAL = 17 * _MINUTE
_START_UP = 5 * _MINUTE
_EVENT_SPAN = 60 * _MINUTE
_LONG_AGO = 2 * 86400
_TAIL_LINES = 40
_TRACE_LINES = 400
_TAIL_SECONDS = 30
_HARMLESS_SO_FAR = "nothing is seen to fail by it"


class State(IntEnum):
    PAST = 0
    LINGERING = 1  # recent, but nothing is seen to fail by it
    ACTIVE = 2


@dataclass(frozen=True, slots=True)
class Standing:
    """`reason` says why it is not active; for an active one, why it would yield to a fresher finding."""

    state: State
    reason: str = ""
    is_silence: bool = False  # nothing contradicts it; it only has not been logged lately


_ACTIVE = Standing(State.ACTIVE)


def _past(reason: str) -> Standing:
    return Standing(State.PAST, reason)


def _persists(seen: Seen) -> bool:
    return seen.occurrence.count >= 3 and (seen.last_time or 0) - (seen.first_time or 0) >= _MINUTE


def describe(ref: Ref) -> str:
    return f"{ref.kind} {ref.name}" if ref.is_named else f"the {ref.kind.lower() or 'object'}"


class Recovery:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._cluster = scene.cluster
        self._known: dict[Seen, Standing] = {}

    def of(self, seen: Seen) -> Standing:
        if seen not in self._known:
            self._known[seen] = self._judge(seen)
        return self._known[seen]

    def silence(self, seen: Seen) -> float | None:
        """Seconds from the last sighting to the capture."""
        if seen.last_time is None:
            return None
        log = seen.occurrence.log
        return max(0.0, (self._end_of(log) if log else self._cluster.now) - seen.last_time)

    def is_last_word(self, seen: Seen) -> bool:
        log, sample = seen.occurrence.log, seen.occurrence.last
        return log is not None and isinstance(sample, Sample) and log.last_line - sample.end_line <= 1

    def _judge(self, seen: Seen) -> Standing:
        occurrence = seen.occurrence
        for ref in filter(None, (seen.witness, seen.writer)):
            if not self._scene.is_paste and belongs_to_collector(self._cluster.get_or_named(ref)):
                return _past("it concerns the collector's own pod")
        if occurrence.event is not None:
            return self._of_event(occurrence.event, seen)
        if occurrence.holder is not None:
            return self._of_status(occurrence.holder, seen)
        assert occurrence.log is not None
        return self._of_transcript(seen, occurrence.log) or self._of_log(seen, occurrence.log)

    def _of_status(self, obj: KubeObject, seen: Seen) -> Standing:
        if ended := self._of_finished(obj):
            return ended
        health = self._cluster.health(obj.ref)
        if seen.occurrence.is_object_test or health is False:
            return _ACTIVE
        if health:
            return _past(f"{describe(obj.ref)} is healthy now")
        is_flapping = obj.kind == "Pod"
        return _ACTIVE if is_flapping or self._scene.is_paste else Standing(State.LINGERING, _HARMLESS_SO_FAR)

    def _of_finished(self, obj: KubeObject) -> Standing | None:
        """A failed pod or Job stays listed long after its work was done by another."""
        cluster = self._cluster
        if not (obj.kind == "Job" or (obj.kind == "Pod" and is_finished(obj))) or cluster.health(obj.ref):
            return None
        owner, age = cluster.owner_of(obj.ref), self._time_since_end(obj)
        if owner != obj.ref and cluster.health(owner):
            is_fresh_eviction = dig(obj.body, "status", "reason") == "Evicted" and (age or 0) < _EVENT_SPAN
            if is_fresh_eviction:
                return _ACTIVE if self._scene.is_paste else Standing(State.LINGERING, "the pod was replaced")
            return _past(f"{describe(owner)} has since succeeded or replaced it")
        is_bare_pod = owner.kind == "Pod"
        if not self._scene.is_paste and age is not None and age > (10 * _MINUTE if is_bare_pod else _LONG_AGO):
            return _past(f"it ended {duration(age)} before the capture")
        return None

    def _time_since_end(self, obj: KubeObject) -> float | None:
        ends = [dig(status, "state", "terminated", "finishedAt") for _, status in obj.container_statuses()]
        ends.append(obj.condition("Failed").get("lastTransitionTime"))
        return min((age for end in ends if (age := self._cluster.age(end)) is not None), default=None)

    def _of_event(self, event: Event, seen: Seen) -> Standing:
        cluster, about = self._cluster, event.about
        obj, owner = cluster.get(about), cluster.owner_of(about)
        health, silence = cluster.health(about), self.silence(seen)
        if health:
            return _past(f"{describe(about)} is healthy now")
        if obj is not None and (ended := self._of_finished(obj)):
            return ended
        if passed := passed_step(event, cluster.events_of(about), obj):
            return _past(passed)
        if health is False:
            behind = self._last_event_time[about] - event.last if event.last is not None else 0
            return _past(f"it stopped {duration(behind)} before later events") if behind > _EVENT_SPAN else _ACTIVE
        if obj is None and cluster.health(owner):
            return _past(f"{describe(owner)} is healthy now")
        if self._scene.is_paste:
            return _ACTIVE
        if cluster.presence(about) == "absent":
            gone = f"{describe(about)} no longer exists"
            return Standing(State.LINGERING, gone) if cluster.health(owner) is False else _past(gone)
        if cluster.health(owner) is False:
            return _ACTIVE
        if silence is not None and silence > RETRY_INTERVAL:
            return Standing(State.PAST, f"last seen {duration(silence)} before the capture", is_silence=True)
        if about.kind in WORKLOAD_KINDS or about.kind == "Pod":
            return _ACTIVE
        return Standing(State.LINGERING, _HARMLESS_SO_FAR)

    def _of_transcript(self, seen: Seen, log: Log) -> Standing | None:
        run, silence = seen.run, self.silence(seen)
        if run is None:
            return None
        if run.command is not None and run.succeeded:
            return _past("a later attempt succeeded" if run.made_good else "the command succeeded all the same")
        if run.failed and run.command is not None:
            return _ACTIVE
        if seen.is_excerpt:
            age = self._cluster.now - (seen.last_time or self._cluster.now)
            if age > _LONG_AGO and self._has_dated_objects and not run.failed:
                return Standing(State.ACTIVE, f"{duration(age)} earlier; nothing here depends on it")
            return _ACTIVE
        if self._scene.writers[log] is not None or not isinstance(sample := seen.occurrence.last, Sample):
            return None
        if run.succeeded and run.succeeded_at > sample.line and log.last_line - run.succeeded_at < _TRACE_LINES:
            return _past("the run succeeded all the same")
        if run.failed and (silence is None or silence <= RETRY_INTERVAL):
            # A long run meets errors that it gets over. The fatal one comes shortly before the end, or persists.
            is_near = abs(run.failed_at - sample.line) < _TRACE_LINES and seen.occurrence.level != "info"
            return _ACTIVE if is_near or _persists(seen) else Standing(State.LINGERING, "the run went on after it")
        return None

    def _of_log(self, seen: Seen, log: Log) -> Standing:
        cluster, witness, writer = self._cluster, seen.witness, seen.writer
        silence = self.silence(seen)
        if log.source.role == "collector":
            return Standing(State.LINGERING, "only the collector met it")
        if writer is not None and writer.kind != "Node":
            if (obj := cluster.get(writer)) and (ended := self._of_finished(obj)):
                return ended
            if self._is_failing(writer, log.source.container):
                return _ACTIVE if self._is_at_end(seen, log) else _past("the container ran on after it")
            if log.source.previous and cluster.health(writer):
                return _past(f"it is from before a restart, and {describe(writer)} is healthy now")
            if obj is not None and is_finished(obj):
                return _past(f"{describe(writer)} completed")
        if witness is not None and witness != writer:
            if cluster.health(witness):
                return _past(f"{describe(witness)} is healthy now")
            if cluster.presence(witness) == "absent":
                return _past(f"{describe(witness)} no longer exists")
            if cluster.health(witness) is False and (silence or 0) <= RETRY_INTERVAL:
                return _ACTIVE
        if silence is not None and silence > RECENT:
            return Standing(State.PAST, f"last seen {duration(silence)} before the capture", is_silence=True)
        if writer is not None and writer.kind == "Node" and cluster.health(writer) is False:
            return _ACTIVE
        return self._of_recent_line(seen, log, silence)

    def _of_recent_line(self, seen: Seen, log: Log, silence: float | None) -> Standing:
        is_loose = log.source.role == "unknown" and seen.writer is None
        if is_loose and silence is None and not self._cluster.layouts and not self._shows_workloads:
            is_telling = self._is_at_end(seen, log) and seen.occurrence.level != "info"
            return _ACTIVE if is_telling else Standing(State.LINGERING, "the log goes on without it")
        if silence is None and not self._is_at_end(seen, log):
            return Standing(State.PAST, "the log goes on without it", is_silence=True)
        is_starting = (age := self._age_of_writer(seen, log)) is not None and age < _START_UP
        if is_starting and (silence or 0) > _TAIL_SECONDS and not self.is_last_word(seen):
            return _past("it was logged during start-up, and then no more")
        if self._shows_workloads or silence is None:
            return Standing(State.LINGERING, _HARMLESS_SO_FAR)
        if is_starting and not is_loose:
            return _past("it was logged during start-up")
        # With no objects to say otherwise, an error counts if it persists or is the log's last word.
        is_final = seen.occurrence.level == "fatal" or (is_loose and seen.occurrence.level != "info")
        if _persists(seen) or (is_final and self._is_at_end(seen, log)):
            return _ACTIVE
        return Standing(State.LINGERING, "it did not persist")

    def _is_failing(self, writer: Ref, container: str) -> bool:
        if self._cluster.health(writer) is not False:
            return False
        statuses = items_at(self._cluster.get_or_named(writer).body, "status", "containerStatuses")
        return not any(container and s.get("name") == container and s.get("ready") for s in statuses)

    def _is_at_end(self, seen: Seen, log: Log) -> bool:
        sample = seen.occurrence.last
        assert isinstance(sample, Sample)
        lines_after = log.last_line - sample.end_line
        if sample.time is not None and log.last_time is not None:
            seconds_after = log.last_time - sample.time
            # A file that joins several logs has many ends.
            is_final_burst = 0 <= seconds_after <= _TAIL_SECONDS and lines_after <= _TRACE_LINES
            return is_final_burst or (lines_after <= _TAIL_LINES and seconds_after <= RECENT)
        # A stack trace may follow.
        return lines_after <= (_TRACE_LINES if seen.occurrence.level in ("error", "fatal") else _TAIL_LINES)

    def _age_of_writer(self, seen: Seen, log: Log) -> float | None:
        if seen.writer is not None and (obj := self._cluster.get(seen.writer)):
            return self._cluster.age(dig(obj.body, "metadata", "creationTimestamp"))
        first = self._scene.dated(log.first_time)
        return None if first is None else self._end_of(log) - first

    def _end_of(self, log: Log) -> float:
        """A journal is in its host's time zone and a loose file may be of any day, so each has its own end."""
        own_end = self._scene.dated(log.last_time)
        if log.source.role == "unknown" and self._scene.writers[log] is None:
            return own_end or self._cluster.now
        if log.source.role in ("node", "attachment"):
            host_end = self._host_ends.get(log.source.node, self._cluster.now)
            return host_end if abs(self._cluster.now - host_end) < 15 * 3600 else self._cluster.now
        return self._cluster.now

    @cached_property
    def _host_ends(self) -> dict[str, float]:
        ends: dict[str, float] = {}
        for log in self._scene.survey.logs:
            if log.source.role in ("node", "attachment") and (end := self._scene.dated(log.last_time)):
                ends[log.source.node] = max(end, ends.get(log.source.node, end))
        return ends

    @cached_property
    def _last_event_time(self) -> dict[Ref, float]:
        times: dict[Ref, float] = defaultdict(float)
        for event in self._cluster.events:
            times[event.about] = max(times[event.about], event.last or 0)
        return times

    @cached_property
    def _shows_workloads(self) -> bool:
        return bool(self._cluster.all("Pod") or self._cluster.all("Deployment"))

    @cached_property
    def _has_dated_objects(self) -> bool:
        conditions = (c for obj in self._cluster.objects.values() for c in items_at(obj.body, "status", "conditions"))
        has_times = any(c.get("lastTransitionTime") for c in conditions)
        return has_times and is_dated(self._cluster.now)
