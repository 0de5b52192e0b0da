"""Puts each occurrence in its place: who witnessed it, when, in which command, and whether the user chose it."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from analyzer.cluster.objects import Ref, dig, text_at
from analyzer.cluster.platforms import detect_platform
from analyzer.diagnosis.scene.complaint import Complaint
from analyzer.diagnosis.scene.provenance import is_chosen_log, is_chosen_object
from analyzer.diagnosis.scene.runs import Run, find_runs
from analyzer.diagnosis.scene.writers import Writers
from analyzer.matching.occurrences import Hit, Log, Occurrence, Sample
from analyzer.matching.survey import Survey
from analyzer.matching.texts import TextMatcher
from analyzer.readers.text.times import with_year

ZONE_DIFFERENCE = 15 * 3600


@dataclass(slots=True, eq=False)
class Seen:
    """`writer` wrote the log; `witness` is the object that the record concerns, and `caller` its workload."""

    occurrence: Occurrence
    witness: Ref | None = None
    caller: Ref | None = None
    writer: Ref | None = None
    run: Run | None = None
    is_chosen: bool = False
    first_time: float | None = None
    last_time: float | None = None
    parts: list[Seen] = field(default_factory=list)  # the lines of it that were matched one by one

    @property
    def is_in_failed_run(self) -> bool:
        return self.run is not None and self.run.failed

    @property
    def is_in_collectors_log(self) -> bool:
        return self.occurrence.log is not None and self.occurrence.log.source.role == "collector"

    @property
    def line(self) -> int:
        """Of its last repeat in a log; 0 for an event or a status."""
        return self.occurrence.last.line if isinstance(self.occurrence.last, Sample) else 0


@dataclass(slots=True, eq=False)
class Sighting:
    hit: Hit
    seen: Seen


class Scene:
    def __init__(
        self, survey: Survey, matcher: TextMatcher, since: float | None, until: float | None, symptom: str = ""
    ) -> None:
        self.complaint = Complaint(symptom)
        self.survey = survey
        self.matcher = matcher
        self.rulebook = matcher.rulebook
        self.cluster = cluster = survey.cluster
        self.until = until
        self._since = since
        writers = Writers(cluster)
        self.writers = {log: writers.of(log) for log in survey.logs}
        self._logs_by_writer: dict[Ref | None, list[Log]] = defaultdict(list)
        for log, writer in self.writers.items():
            self._logs_by_writer[writer].append(log)
        self.runs = find_runs(survey.logs, survey.occurrences, self.rulebook, cluster)
        self.seen: list[Seen] = []
        self.sightings: dict[str, list[Sighting]] = defaultdict(list)
        self._seen_in: dict[Log | None, list[Seen]] = defaultdict(list)
        for seen in map(self.place, survey.occurrences):
            if until is None or (seen.first_time or until) <= until:
                self.add(seen)
        texts = [seen.occurrence.text[:2000] for seen in self.seen[:200]]
        texts += [event.message for event in cluster.events[:200]]
        texts += [command.text for log in survey.logs for command in log.commands[:50]]
        texts += [text_at(pod.body, "spec", "nodeName") for pod in cluster.all("Pod")[:20]]
        self.platform = detect_platform(cluster, texts)

    def add(self, seen: Seen) -> None:
        self.seen.append(seen)
        self._seen_in[seen.occurrence.log].append(seen)
        for hit in seen.occurrence.hits:
            self.sightings[hit.signal].append(Sighting(hit, seen))

    def add_hit(self, seen: Seen, hit: Hit) -> None:
        seen.occurrence.hits = [*seen.occurrence.hits, hit]
        self.sightings[hit.signal].append(Sighting(hit, seen))

    def dated(self, time: float | None) -> float | None:
        return None if time is None else with_year(time, self.cluster.now)

    def is_too_old(self, seen: Seen) -> bool:
        """Before `since`. Such a record may still be the link in a chain that goes on."""
        return self._since is not None and seen.last_time is not None and seen.last_time < self._since

    def logs_of(self, ref: Ref | None) -> list[Log]:
        return self._logs_by_writer.get(ref, [])

    def seen_in(self, log: Log) -> list[Seen]:
        return self._seen_in.get(log, [])

    def is_chosen(self, log: Log) -> bool:
        return is_chosen_log(log, self.writers[log], self.cluster)

    def holds_objects(self, log: Log) -> bool:
        return log.source.file in self.cluster.object_files and not log.source.pod

    def earliest_in(self, log: Log) -> float:
        """What is dated before its pod existed is not the pod's, in whatever time zone it writes."""
        pod = self.cluster.get(writer) if (writer := self.writers[log]) and writer.kind == "Pod" else None
        created = self.cluster.moment(dig(pod.body, "metadata", "creationTimestamp")) if pod else None
        return (created or 0) - ZONE_DIFFERENCE

    def end_of(self, log: Log) -> float:
        """A journal is in its host's time zone and a loose file may be of any day, so each has its own end."""
        now = self.cluster.now
        if log.source.role == "unknown" and (self.writers[log] is None or self.is_chosen(log)):
            return self.dated(log.last_time) or now
        if log.source.role in ("node", "attachment"):
            host_end = self._host_ends.get(log.source.node, now)
            return host_end if abs(now - host_end) < ZONE_DIFFERENCE else now
        return now

    @cached_property
    def lone_patient(self) -> Ref | None:
        """Lines pasted beside one failing workload are that workload's."""
        cluster = self.cluster
        failing = [pod.ref for pod in cluster.all("Pod") if cluster.health(pod.ref) is False]
        return failing[0] if len({cluster.owner_of(ref) for ref in failing}) == 1 else None

    @cached_property
    def _host_ends(self) -> dict[str, float]:
        ends: dict[str, float] = {}
        for log in self.survey.logs:
            if log.source.role in ("node", "attachment") and (end := self.dated(log.last_time)):
                ends[log.source.node] = max(end, ends.get(log.source.node, end))
        return ends

    def place(self, occurrence: Occurrence) -> Seen:
        log, about = occurrence.log, occurrence.about
        seen = Seen(occurrence, about, is_chosen=self.is_chosen(log) if log else is_chosen_object(about, self.cluster))
        if occurrence.event is not None:
            seen.first_time, seen.last_time = occurrence.event.first, occurrence.event.last
        elif occurrence.log is not None:
            self._place_in_log(seen, occurrence.log)
        seen.caller = self.cluster.owner_of(seen.witness) if seen.witness else None
        return seen

    def _place_in_log(self, seen: Seen, log: Log) -> None:
        occurrence = seen.occurrence
        if isinstance(occurrence.first, Sample) and isinstance(occurrence.last, Sample):
            seen.first_time, seen.last_time = self.dated(occurrence.first.time), self.dated(occurrence.last.time)
        seen.run = run = self.runs.get((log, occurrence.command))
        seen.writer = self.writers[log]
        if occurrence.node and self.cluster.get(node := Ref("Node", "", occurrence.node)):
            seen.writer = node
        if run is not None and run.shows_log:
            seen.writer = run.subject or seen.writer
        mention = self.cluster.locate(occurrence.about) if occurrence.about else None
        seen.witness = mention or (run.subject if run else None) or seen.writer
        if seen.witness is None and seen.is_chosen and not seen.is_in_failed_run and not occurrence.node:
            seen.witness = self.lone_patient
