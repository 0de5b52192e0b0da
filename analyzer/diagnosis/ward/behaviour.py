"""Step 1: which programs are Ready and yet fail their work. Healthy ones log errors too."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from analyzer.cluster.objects import Ref, dig
from analyzer.cluster.platforms import is_infrastructure
from analyzer.diagnosis.scene.scene import Scene
from analyzer.diagnosis.ward.calls import Calls
from analyzer.diagnosis.ward.endings import Endings, Gravity
from analyzer.diagnosis.ward.patients import REPLICAS_HEARD, Patient
from analyzer.diagnosis.ward.streaks import (
    REPEATS,
    Streak,
    error_streaks,
    failed_requests,
    requests_go_on,
    served_requests,
    stops_work,
    work_goes_on,
)
from analyzer.matching.occurrences import Log
from analyzer.matching.tails import read_tail

_BAD_STATUS = re.compile(r"""[ =:"\[(](?:50[0-9]|40[013458]|413|429|431|499)(?![\w.])""")
_HOUR = 3600
_GLANCE = 40
_MUCH = 0.25
_MOST = 0.45
# An error that fails a caller's requests comes about as often as they do.
_AS_OFTEN = 0.3
_COMPARED = 8000
_SHARED_WORDS = 4


class Behaviour:
    def __init__(self, scene: Scene, endings: Endings, calls: Calls, ill: Iterable[Patient]) -> None:
        self._scene, self._endings, self._calls = scene, endings, calls
        self._ill = list(ill)
        taken = {log for patient in self._ill for log in patient.logs}
        self._logs: dict[Ref, list[Log]] = defaultdict(list)
        for log, writer in scene.writers.items():
            if writer and log not in taken and self._is_running(log, writer):
                self._logs[scene.cluster.owner_of(writer)].append(log)

    def failing_programs(self) -> list[Patient]:
        found: dict[Ref, list[Patient]] = defaultdict(list)
        for owner, logs in self._logs.items():
            for log in logs:
                if len(found[owner]) < REPLICAS_HEARD and (patient := self._by_own_log(log, owner)):
                    found[owner].append(patient)
        queue = [patient for patients in found.values() for patient in patients]
        for caller in queue:
            if caller.only_passes_on and caller.owner:
                # A web server passes on the failure of the container beside it, which logs why.
                found[caller.owner][:0] = beside = list(self._by_failing_caller(caller.owner, caller, []))[:1]
                queue += beside
            for owner in self._calls.workloads_called_by(caller.owner, through=self.is_quiet):
                if not found[owner]:
                    found[owner] = list(self._by_failing_caller(owner, caller, queue))[:REPLICAS_HEARD]
                    queue += found[owner]
        complaining = {owner for owner, patients in found.items() if any(patient.errors for patient in patients)}
        return [p for patients in found.values() for p in patients if not self._refuses(p, complaining)]

    def _refuses(self, patient: Patient, clients: set[Ref]) -> bool:
        """A server that turns a failing client away is doing its work."""
        callers = self._calls.callers_of(patient.owner) if patient.owner else []
        return 0 < patient.status < 500 and not patient.errors and not clients.isdisjoint(callers)

    def serves_well(self, owner: Ref) -> bool:
        """Its own log shows requests of late, and no route that fails."""
        logs = [log for log in self._logs.get(owner, [])[:REPLICAS_HEARD] if self._is_current(log)]
        if any(failed_requests(self._endings[log], self._scene.end_of(log)) for log in logs):
            return False
        latest = (served_requests(self._endings[log])[-REPEATS:] for log in logs)
        return any(len(last) == REPEATS and any(e.request and e.request.status < 400 for e in last) for last in latest)

    def is_busy(self, owner: Ref) -> bool:
        """It serves well, and its requests have not dried up."""
        logs = self._logs.get(owner, [])[:REPLICAS_HEARD]
        return self.serves_well(owner) and any(
            requests_go_on(self._endings[log], self._scene.end_of(log)) for log in logs
        )

    def _is_running(self, log: Log, writer: Ref) -> bool:
        cluster, source = self._scene.cluster, log.source
        if (
            writer.kind == "Node"
            or source.previous
            or self._scene.is_chosen(log)
            or cluster.presence(writer) == "absent"
        ):
            return False
        pod = cluster.get_or_named(writer)
        states = (
            status.get("state") for _, status in pod.container_statuses() if status.get("name") == source.container
        )
        is_over = dig(pod.body, "status", "phase") in ("Succeeded", "Failed") or any(
            dig(s, "terminated") for s in states
        )
        return not is_over and not dig(pod.body, "metadata", "deletionTimestamp")

    def _by_own_log(self, log: Log, owner: Ref) -> Patient | None:
        scene = self._scene
        if not self._is_current(log):
            return None
        if _BAD_STATUS.search("\n".join(read_tail(log)[0][-_GLANCE:])):
            requests = failed_requests(self._endings[log], scene.end_of(log))
            if requests and (requests.began or not self._is_infrastructure(owner)):
                errors = error_streaks(self._endings[log], scene.end_of(log), repeats=2)
                return self._patient(log, [streak for streak in errors if _keeps_pace(streak, requests)], requests)
        recent = (
            seen for seen in scene.seen_in(log) if not seen.last_time or scene.end_of(log) - seen.last_time < _HOUR
        )
        if self._is_infrastructure(owner) or sum(seen.occurrence.count for seen in recent) < REPEATS:
            return None
        errors = error_streaks(self._endings[log], scene.end_of(log))
        errors = [streak for streak in errors if self._fails_work(streak, log, owner)]
        return self._patient(log, errors, None) if errors else None

    def _fails_work(self, streak: Streak, log: Log, owner: Ref) -> bool:
        ending = self._endings[log]
        if streak.began and stops_work(streak, ending):
            return True
        if streak.began and streak.last.gravity >= Gravity.ERROR and self._scene.complaint.names(owner):
            return True
        if streak.share < _MUCH or streak.last.gravity < Gravity.WARNING or self.serves_well(owner):
            return False
        # A program that logs nothing but errors does not show how much of its work they are.
        if not streak.last.precision and ending.is_whole and all(entry.gravity for entry in ending.entries):
            return False
        if not self._calls.is_served(owner):
            is_all_it_does = (
                streak.share >= _MOST and len(streak.entries) > REPEATS and not self._is_outside(streak, owner)
            )
            return self._needs_it(streak, owner) or (is_all_it_does and streak.last.gravity >= Gravity.ERROR)
        # A server logs its clients' mistakes, so only those who call it can tell.
        is_vouched_for = any(map(self.serves_well, self._calls.callers_of(owner)))
        is_of_a_call = streak.last.precision or self._calls.services_named_in(streak.last.gist, owner)
        is_own = is_of_a_call and self._needs_it(streak, owner) and not self._calls.is_only_server(owner)
        return bool(is_own) and not is_vouched_for

    def _by_failing_caller(self, owner: Ref, caller: Patient, known: list[Patient]) -> Iterator[Patient]:
        pace = caller.requests or caller.errors[0]
        clients = self._calls.callers_of(owner)
        errors = [streak for patient in known if patient.owner in clients for streak in patient.errors]
        told = "\n".join(streak.last.record.text[:_COMPARED] for streak in errors)
        for log in self._logs.get(owner, [])[: 2 * REPLICAS_HEARD]:
            streaks = error_streaks(self._endings[log], self._scene.end_of(log)) if self._is_current(log) else []
            errors = [
                streak
                for streak in streaks
                if _keeps_pace(streak, pace, len(self._logs[owner]))
                and (streak.last.precision or streak.began or not told)
                and streak.last.gravity >= Gravity.WARNING
                and not _is_echo(streak.last.gist, told)
                and (owner == caller.owner or not self._is_outside(streak, owner))
            ]
            if errors and log not in caller.logs and not self.serves_well(owner):
                yield self._patient(log, errors, None)

    def _needs_it(self, streak: Streak, owner: Ref) -> bool:
        """The error is one that rules know, and not about some optional service elsewhere."""
        is_known = streak.last.precision or self._scene.matcher.failure_in(streak.last.record.text)
        return bool(is_known) and not self._is_outside(streak, owner)

    def _is_outside(self, streak: Streak, owner: Ref) -> bool:
        """A call beyond the cluster that has always failed, or that the work does without, may be mere telemetry."""
        failure = self._scene.matcher.failure_in(streak.last.record.text)
        values = [hit.values for hit in (*streak.last.hits, *filter(None, [failure]))]
        is_new_trouble = streak.began and not work_goes_on(self._endings[streak.last.log])
        if is_new_trouble or any(each.get("datastore") for each in values):
            return False
        host = next((str(each["host"]) for each in values if each.get("host")), "")
        return (
            "." in host and self._scene.cluster.resolve_address(host, owner.namespace) is None and host != "127.0.0.1"
        )

    def is_quiet(self, owner: Ref) -> bool:
        return not self.serves_well(owner)

    def _is_current(self, log: Log) -> bool:
        end = self._scene.dated(log.last_time)
        return end is None or self._scene.cluster.now - end < _HOUR

    def _is_infrastructure(self, owner: Ref) -> bool:
        return is_infrastructure(self._scene.cluster.get_or_named(owner), self._scene.cluster)

    def _patient(self, log: Log, errors: list[Streak], requests: Streak | None) -> Patient:
        writer = self._scene.writers[log]
        owner = writer and self._scene.cluster.owner_of(writer)
        return Patient(writer, owner, log.source.container, "work", [log], errors=errors, requests=requests)


def _is_echo(error: str, told: str) -> bool:
    """A server logs the error that it sends to its client, who is then the one to ask."""
    words = error[:_COMPARED].split()
    return any(
        " ".join(words[start : start + _SHARED_WORDS]) in told for start in range(len(words) - _SHARED_WORDS + 1)
    )


def _keeps_pace(errors: Streak, failures: Streak, replicas: int = 1) -> bool:
    """Over the time that both are seen."""
    starts = errors.entries[0].time, failures.entries[0].time
    start = max(starts[0], starts[1]) if starts[0] is not None and starts[1] is not None else None
    if start is None and errors.last.log is not failures.last.log:
        return True

    def count(streak: Streak) -> int:
        if start is None:
            return sum(e.index >= max(errors.entries[0].index, failures.entries[0].index) - 1 for e in streak.entries)
        return sum((entry.time or 0) >= start - 1 for entry in streak.entries)

    return count(errors) * replicas >= _AS_OFTEN * count(failures)
