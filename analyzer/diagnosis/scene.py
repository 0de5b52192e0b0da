"""Puts each occurrence in its place: who witnessed it, when, and in which command."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

from analyzer.cluster.objects import Ref, text_at
from analyzer.cluster.platforms import detect_platform
from analyzer.diagnosis.runs import Run, find_runs
from analyzer.diagnosis.writers import Writers
from analyzer.matching.occurrences import Hit, Log, Occurrence, Sample
from analyzer.matching.survey import Survey
from analyzer.readers.text.times import with_year
from analyzer.rulebook.schema import Rulebook

_MAX_PASTED_FILES = 12
_MAX_EXCERPT_LINES = 600


@dataclass(slots=True, eq=False)
class Seen:
    """`writer` wrote the log; `witness` is the object that the record concerns, and `caller` its workload."""

    occurrence: Occurrence
    witness: Ref | None = None
    caller: Ref | None = None
    writer: Ref | None = None
    run: Run | None = None
    is_excerpt: bool = False
    first_time: float | None = None
    last_time: float | None = None

    @property
    def is_in_failed_run(self) -> bool:
        return self.run is not None and self.run.failed


@dataclass(slots=True, eq=False)
class Sighting:
    hit: Hit
    seen: Seen


class Scene:
    """`is_paste`: a few files that the user chose, not all that a collector found."""

    def __init__(self, survey: Survey, rulebook: Rulebook, since: float | None, until: float | None) -> None:
        self.survey = survey
        self.rulebook = rulebook
        self.cluster = cluster = survey.cluster
        self.is_paste = not cluster.layouts and survey.files <= _MAX_PASTED_FILES and self._has_only_loose_logs()
        self._since = since
        self.is_narrowed = since is not None or until is not None
        writers = Writers(cluster)
        self.writers = {log: writers.of(log) for log in survey.logs}
        self._logs_by_writer: dict[Ref | None, list[Log]] = defaultdict(list)
        for log, writer in self.writers.items():
            self._logs_by_writer[writer].append(log)
        self.runs = find_runs(survey.logs, survey.occurrences, rulebook, cluster)
        self._lone_patient = self._find_lone_patient() if self.is_paste else None
        placed = map(self.place, survey.occurrences)
        self.seen = [seen for seen in placed if until is None or (seen.first_time or until) <= until]
        self.recognised: set[Seen] = set()  # by a rule, or as an effect or as noise; known after detection
        self.sightings: dict[str, list[Sighting]] = defaultdict(list)
        for seen in self.seen:
            for hit in seen.occurrence.hits:
                self.sightings[hit.signal].append(Sighting(hit, seen))
        texts = [seen.occurrence.text[:2000] for seen in self.seen[:200]]
        texts += [event.message for event in cluster.events[:200]]
        texts += [command.text for log in survey.logs for command in log.commands[:50]]
        texts += [text_at(pod.body, "spec", "nodeName") for pod in cluster.all("Pod")[:20]]
        self.platform = detect_platform(cluster, texts)

    def dated(self, time: float | None) -> float | None:
        return None if time is None else with_year(time, self.cluster.now)

    def is_too_old(self, seen: Seen) -> bool:
        """Before `since`. Such a record may still be the link in a chain that goes on."""
        return self._since is not None and seen.last_time is not None and seen.last_time < self._since

    def logs_of(self, ref: Ref) -> list[Log]:
        return self._logs_by_writer.get(ref, [])

    def _has_only_loose_logs(self) -> bool:
        return all(log.source.role == "unknown" for log in self.survey.logs)

    def _find_lone_patient(self) -> Ref | None:
        """Lines pasted beside one failing workload are that workload's."""
        cluster = self.cluster
        failing = [pod.ref for pod in cluster.all("Pod") if cluster.health(pod.ref) is False]
        return failing[0] if len({cluster.owner_of(ref) for ref in failing}) == 1 else None

    def place(self, occurrence: Occurrence) -> Seen:
        seen = Seen(occurrence, occurrence.about, is_excerpt=self.is_paste)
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
        seen.is_excerpt = self.is_paste and log.last_line - log.first_line < _MAX_EXCERPT_LINES
        mention = self.cluster.locate(occurrence.about) if occurrence.about else None
        seen.witness = mention or (run.subject if run else None) or seen.writer
        if seen.witness is None and seen.is_excerpt and not (run and run.failed) and not occurrence.node:
            seen.witness = self._lone_patient
