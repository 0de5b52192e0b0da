"""The questions that the table in `standing` asks of a sighting. They state facts, and draw no conclusion."""

from __future__ import annotations

from analyzer.cluster.clock import duration
from analyzer.cluster.collectors import belongs_to_collector
from analyzer.cluster.events import passed_step
from analyzer.cluster.objects import WORKLOAD_KINDS, Ref, dig
from analyzer.diagnosis.reasoning.history import LONG_AGO, RECENT, History, describe
from analyzer.diagnosis.scene.scene import Seen, Sighting
from analyzer.matching.occurrences import Sample
from analyzer.readers.records import ERROR_LEVELS

_MINUTE = 60
# A controller's back-off is 16 minutes.
_RETRY_INTERVAL = 17 * _MINUTE
_START_UP = 5 * _MINUTE
_EVENT_SPAN = 60 * _MINUTE
_TAIL_LINES = 40
_TRACE_LINES = 400
_TAIL_RECORDS = 20
_TAIL_SECONDS = 30


class Circumstances:
    """Without a sighting, those of the record alone."""

    def __init__(
        self,
        history: History,
        seen: Seen,
        sighting: Sighting | None = None,
        subject: Ref | None = None,
        shows: str = "",
    ) -> None:
        self.shows = shows
        self._history, self._seen, self._sighting, self._subject = history, seen, sighting, subject
        self._cluster, self._ward = history.scene.cluster, history.ward
        self._occurrence, self._log, self._run = seen.occurrence, seen.occurrence.log, seen.run
        # What a program says without naming anything is judged by the program's behaviour, not by its being Ready.
        self._about = seen.witness if self._log is None or seen.witness != seen.writer else None
        end = history.scene.end_of(self._log) if self._log else self._cluster.now
        self._silence = None if seen.last_time is None else max(0.0, end - seen.last_time)

    def stopped_collector(self) -> bool:
        return self.shows == "failure" and self._history.is_foreign(self._seen) and self._history.has_no_logs

    def failed_collector(self) -> str:
        is_of_cluster = self._subject is not None and self._subject.kind in ("APIService", "Service")
        return "only the collector met it" if is_of_cluster and self._seen.is_in_collectors_log else ""

    def is_collectors(self) -> str:
        # Where the user pastes such an error, and a rule knows it, it is the complaint.
        is_complaint = self._seen.is_chosen and self._sighting is not None
        if self._seen.is_in_collectors_log or (not is_complaint and self._history.is_foreign(self._seen)):
            return "it is the collector's own error"
        pods = () if self._seen.is_chosen else filter(None, (self._seen.witness, self._seen.writer))
        is_its_pod = any(belongs_to_collector(self._cluster.get_or_named(pod)) for pod in pods)
        return "it concerns the collector's own pod" if is_its_pod else ""

    def command_succeeded(self) -> str:
        if (run := self._run) is None or not run.succeeded:
            return ""
        if run.command is not None:
            return "a later attempt succeeded" if run.made_good else "the command succeeded all the same"
        is_last = self._seen.line < run.succeeded_at and run.log.last_line - run.succeeded_at < _TRACE_LINES
        return "the run succeeded all the same" if is_last else ""

    def got_past(self) -> str:
        event = self._occurrence.event
        if event is not None and self._cluster.health(event.about):
            return f"{describe(event.about)} is healthy now"
        step = event and passed_step(event, self._cluster.events_of(event.about), self._cluster.get(event.about))
        return step or (self._history.passed(self._sighting, self._subject) if self._sighting else "")

    def command_failed(self) -> bool:
        if (run := self._run) is None or not run.failed:
            return False
        # A long run meets errors that it gets over. The fatal one comes shortly before the end, or persists.
        is_near = abs(run.failed_at - self._seen.line) < _TRACE_LINES and self._occurrence.level != "info"
        return run.command is not None or ((is_near or self._persists) and self._is_within(_RETRY_INTERVAL))

    def is_superseded(self) -> str:
        ref = self._seen.writer if self._log else self._seen.witness
        if ref is None or (self._log and self._seen.is_chosen):
            return ""
        return self._history.ended(ref, self._seen.is_chosen) or (
            self._history.run_ended(self._log) if self._log else ""
        )

    def was_evicted_once(self) -> str:
        ref = self._seen.witness
        is_once = ref is not None and not self._seen.is_chosen and self._history.evictions_beside(ref) == 1
        return "the pod was replaced" if is_once else ""

    def is_object_state(self) -> bool:
        holder = self._occurrence.holder
        is_flapping = holder is not None and holder.kind == "Pod" and self._cluster.health(holder.ref) is None
        return self._occurrence.is_object_test or is_flapping

    def is_own_evidence(self) -> bool:
        return self._ward.is_own(self._seen)

    def is_beside_evidence(self) -> str:
        patient = self._ward.heard_in(self._log)
        if patient is None or self._seen.is_chosen or (patient.plight == "work" and self._about):
            return ""
        return (
            "it does not keep pace with the failures" if patient.plight == "work" else "the container ran on after it"
        )

    def concerns_newcomer(self) -> str:
        about = self._about
        is_new = about is not None and about.kind == "Pod" and self._cluster.standing(about) == "progressing"
        return "the rollout has only begun" if is_new and not self._seen.is_chosen else ""

    def concerns_healthy(self) -> str:
        if (about := self._about) is None or (self._log and self._seen.is_chosen):
            return ""
        if self._cluster.get(about) is None:
            about = self._cluster.owner_of(about)
        return f"{describe(about)} is healthy now" if self._cluster.health(about) else ""

    def concerns_failing(self) -> bool:
        cluster, about, writer = self._cluster, self._about, self._seen.writer
        if self._log is None:
            if about is None or cluster.presence(about) == "absent":
                return False
            is_failing = cluster.health(about if cluster.get(about) else cluster.owner_of(about)) is False
            return is_failing and self._history.behind_later_events(self._seen) <= _EVENT_SPAN
        if about is not None and cluster.health(about) is False:
            return self._is_within(_RETRY_INTERVAL)
        subject = self._subject if self._subject != self._seen.caller else None
        others = (subject, writer if writer and writer.kind == "Node" else None)
        is_there = about is None or cluster.presence(about) != "absent"
        return is_there and any(cluster.health(ref) is False for ref in others if ref) and not self.has_stopped()

    def is_standing_complaint(self) -> bool:
        if not self._seen.is_chosen:
            return False
        if self._log is None:
            is_outlived = self._history.is_beside_fresher(self._seen) and not self._is_within(_RETRY_INTERVAL)
            is_gone = self._about is not None and self._cluster.presence(self._about) == "absent"
            return self._history.behind_later_events(self._seen) <= _EVENT_SPAN and not is_outlived and not is_gone
        age = self._cluster.now - (self._seen.last_time or self._cluster.now)
        is_stale = age > LONG_AGO and self._history.shows_present_failure
        return not is_stale and not self._history.went_on_well(self._seen)

    def concerns_absent(self) -> str:
        is_gone = self._about is not None and self._cluster.presence(self._about) == "absent"
        return f"{describe(self._about)} no longer exists" if self._about and is_gone else ""

    def shows_failure(self) -> bool:
        if self.shows != "failure" or self._log is None or not self._is_within(_RETRY_INTERVAL):
            return False
        is_last_word = self._lines_after <= 1
        return (self._occurrence.count > 1 or is_last_word or not self.has_stopped()) and not self._ended_with_start_up

    def has_stopped(self) -> str:
        if self._silence is not None and self._silence > (RECENT if self._log else _RETRY_INTERVAL):
            return f"last seen {duration(self._silence)} before the capture"
        if self._log and self._silence and self._has_lost_its_beat(self._silence):
            return f"it repeated, and stopped {duration(self._silence)} before the capture"
        if self._log and self._silence is None and self._records_after > _TAIL_RECORDS:
            return "the log goes on without it"
        return "it was logged during start-up, and then no more" if self._ended_with_start_up else ""

    def lasts_unopposed(self) -> bool:
        if self._log is None:
            about = self._about
            return self._occurrence.event is not None and about is not None and about.kind in {*WORKLOAD_KINDS, "Pod"}
        if self._history.shows_workloads or self._silence is None:
            return False
        is_final = self._occurrence.level == "fatal" and self._is_at_end
        return is_final or (self._persists and not (self._is_starting and self._silence > _TAIL_SECONDS))

    def _has_lost_its_beat(self, silence: float) -> bool:
        """Even a doubling back-off tries again within the time that it has been trying."""
        span = (self._seen.last_time or 0) - (self._seen.first_time or 0)
        return self._occurrence.count >= 3 and span > 1 and silence > max(_MINUTE, 2 * span)

    def _is_within(self, seconds: float) -> bool:
        return (self._silence or 0) <= seconds

    @property
    def _persists(self) -> bool:
        return self._occurrence.count >= 3 and (self._seen.last_time or 0) - (self._seen.first_time or 0) >= _MINUTE

    @property
    def _lines_after(self) -> int:
        sample = self._occurrence.last
        return self._log.last_line - sample.end_line if self._log and isinstance(sample, Sample) else 0

    @property
    def _records_after(self) -> int:
        """A stack trace is one record."""
        if self._log is None or not _TAIL_RECORDS < self._lines_after <= _TRACE_LINES:
            return self._lines_after
        return sum(entry.record.line > self._seen.line for entry in self._ward.endings[self._log].entries)

    @property
    def _is_at_end(self) -> bool:
        # A stack trace may follow.
        return self._lines_after <= (_TRACE_LINES if self._occurrence.level in ERROR_LEVELS else _TAIL_LINES)

    @property
    def _is_starting(self) -> bool:
        scene, writer = self._history.scene, self._seen.writer
        if writer is not None and (obj := self._cluster.get(writer)):
            age = self._cluster.age(dig(obj.body, "metadata", "creationTimestamp"))
        else:
            first = scene.dated(self._log.first_time) if self._log else None
            age = scene.end_of(self._log) - first if self._log and first is not None else None
        return age is not None and age < _START_UP

    @property
    def _ended_with_start_up(self) -> bool:
        return (
            self._log is not None and not self._is_within(_TAIL_SECONDS) and self._lines_after > 1 and self._is_starting
        )
