"""Chooses the evidence that proves a fault."""

from __future__ import annotations

from analyzer.cluster.objects import Ref
from analyzer.diagnosis.detection import Detector
from analyzer.diagnosis.evidence import last_words, quote
from analyzer.diagnosis.faults import Fault
from analyzer.diagnosis.model import Evidence
from analyzer.diagnosis.wording import values_of


def proof_of(fault: Fault, detector: Detector, limit: int) -> list[Evidence]:
    sightings = [detection.sighting for detection in fault.detections]
    sightings = [sightings[0], *fault.support, *sightings[1:], *(other.best.sighting for other in fault.merged)]
    # The same message from fifty pods proves no more than from one.
    by_kind = {(s.hit.signal, s.hit.failure, s.seen.occurrence.origin): s for s in reversed(sightings)}
    chosen = [sighting for sighting in sightings if sighting in by_kind.values()]
    quotes = [quote(sighting.seen, sighting.hit.match) for sighting in chosen[:limit]]
    if fault.rule is not None and fault.rule.quote_log and (ending := _ending(fault, detector)):
        quotes.insert(0, ending)
    distinct = {(evidence.file, evidence.line, evidence.text): evidence for evidence in reversed(quotes)}
    return [evidence for evidence in quotes if distinct[evidence.file, evidence.line, evidence.text] is evidence][
        :limit
    ]


def _ending(fault: Fault, detector: Detector) -> Evidence | None:
    values = values_of(fault, detector)
    if not values.get("pod"):
        return None
    pod = detector.scene.cluster.locate(Ref("Pod", values.get("namespace") or "", values["pod"]))
    return last_words(detector.scene, pod, str(values.get("container") or ""))
