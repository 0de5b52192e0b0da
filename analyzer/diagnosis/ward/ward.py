"""Steps 1 and 2 together: every patient, with its own evidence placed in the scene."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict

from analyzer.cluster.objects import Ref
from analyzer.diagnosis.scene.scene import Scene, Seen
from analyzer.diagnosis.ward.behaviour import Behaviour
from analyzer.diagnosis.ward.calls import Calls
from analyzer.diagnosis.ward.endings import Endings, Entry, Gravity
from analyzer.diagnosis.ward.patients import Patient, chosen_texts, failing_containers
from analyzer.diagnosis.ward.testimony import hear
from analyzer.matching.occurrences import Log, Occurrence


class Ward:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.calls, self.endings = Calls(scene.cluster), Endings(scene)
        ill = list(failing_containers(scene))
        self.behaviour = Behaviour(scene, self.endings, self.calls, ill)
        self.patients = [*ill, *self.behaviour.failing_programs()]
        self._by_log = {log: patient for patient in self.patients for log in patient.logs}
        self._texts = {text.logs[0]: text for text in chosen_texts(scene) if text.logs[0] not in self._by_log}
        self.patients += self._texts.values()
        self._by_owner: dict[Ref | None, list[Patient]] = defaultdict(list)
        self._own: set[Seen] = set()
        for patient in self.patients:
            self._by_owner[patient.owner].append(patient)
            hear(patient, scene, self.endings)
            if patient.decisive is not None:
                patient.seen = self.place(patient.decisive)
            elif patient.requests is not None:
                patient.seen = self.place(patient.requests.last)
            # Most records of a large bundle's logs were not decoded, as the pod was not yet known to be failing.
            for entry in {e.template: e for e in patient.own if e.log.is_folded and e.hits}.values():
                self.place(entry)
            self._note_own(patient)
            if patient.seen and patient.plight == "crashed" and patient.has_reason:
                self._match_as_output(patient.seen)
            if patient.seen and patient.plight == "work":
                self._own.add(patient.seen)

    def of(self, owner: Ref | None) -> list[Patient]:
        return self._by_owner.get(owner, []) if owner else []

    def heard_in(self, log: Log | None) -> Patient | None:
        """The failing container whose last run this is."""
        return self._by_log.get(log) if log else None

    def text_of(self, log: Log) -> Patient | None:
        return self._texts.get(log)

    def is_own(self, seen: Seen) -> bool:
        return seen in self._own

    def health(self, ref: Ref) -> bool | None:
        """As `Cluster.health`, but a program that fails its work is not healthy."""
        return False if any(patient.plight == "work" for patient in self.of(ref)) else self.scene.cluster.health(ref)

    def failing_client_of(self, server: Ref | None) -> Ref | None:
        """A server logs its clients' mistakes without their names."""
        callers = self.calls.callers_of(server) if server else []
        return next((caller for caller in callers if self.health(caller) is False), None)

    def place(self, entry: Entry) -> Seen:
        """The record as a whole. A bulk log was matched line by line, and only where it was flagged."""
        scene, record, log = self.scene, entry.record, entry.log
        within = [seen for seen in scene.seen_in(log) if record.line <= seen.line <= record.end_line]
        if whole := next((seen for seen in within if seen.occurrence.text == record.text), None):
            return whole
        known = {hit.signal for seen in within for hit in seen.occurrence.hits}
        sample = self.endings[log].sample_of(entry)
        hits = [hit for hit in entry.hits if hit.signal not in known]
        command = next((command for command in reversed(log.commands) if command.line < record.line), None)
        occurrence = Occurrence("log", hits, record.text, record.level, sample, sample, log=log, command=command)
        occurrence.about = next((seen.occurrence.about for seen in within if seen.occurrence.about), None)
        seen = scene.place(occurrence)
        seen.parts = within
        scene.add(seen)
        if entry.gravity > Gravity.NONE and self.heard_in(log):
            self._own.add(seen)
        return seen

    def _match_as_output(self, seen: Seen) -> None:
        """Some wordings are too common to seek in every log. What a program ended on counts as a command's error."""
        known = {hit.signal for part in (seen, *seen.parts) for hit in part.occurrence.hits}
        for hit in self.scene.matcher.hits(seen.occurrence.text, ("log", "command")):
            if hit.signal not in known and not self.scene.rulebook.signals[hit.signal].writer:
                self.scene.add_hit(seen, hit)

    def _note_own(self, patient: Patient) -> None:
        for log in patient.logs if patient.plight != "text" else ():
            spans = sorted((entry.record.line, entry.record.end_line) for entry in patient.own if entry.log is log)
            for seen in self.scene.seen_in(log):
                index = bisect_right(spans, (seen.line, float("inf")))
                if index and seen.line <= spans[index - 1][1]:
                    self._own.add(seen)
