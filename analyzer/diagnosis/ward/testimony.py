"""Step 2: what a patient says itself. Of its last run, which records tell of the failure, and which one decides."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence

from analyzer.diagnosis.scene.scene import ZONE_DIFFERENCE, Scene
from analyzer.diagnosis.ward.endings import Ending, Endings, Entry, Gravity
from analyzer.diagnosis.ward.patients import Patient
from analyzer.diagnosis.ward.streaks import Streak, error_streaks
from analyzer.readers.records import ERROR_LEVELS

_LAST_RECORDS = 80
# Errors that are no further apart than this belong to one failure.
_GAP_RECORDS = 8
_GAP_SECONDS = 90
_STILL_FRESH = 3
_FULL = 200
_MUCH = 0.2
_SIBLINGS_HEARD = 2


def hear(patient: Patient, scene: Scene, endings: Endings) -> None:
    if patient.plight == "work":
        patient.own = [entry for streak in patient.errors for entry in streak.entries]
        noise = _noise_of_siblings(patient, scene, endings) if len(patient.errors) > 1 else ()
        best = max(patient.errors, default=None, key=lambda streak: _lasting_error_tells(streak, noise))
        patient.decisive = best.last if best else None
        if best is None and patient.requests and patient.requests.last.record.level in ERROR_LEVELS:
            patient.decisive = patient.requests.last  # the error is a field of the request's own record
        elif (
            patient.requests
            and patient.only_passes_on
            and (onset := _at_onset(patient.requests, endings[patient.logs[0]]))
        ):
            patient.own += onset
            patient.decisive = max(
                onset, key=lambda entry: (entry.precision == "exact", min(len(entry.template), _FULL))
            )
        return
    noise = _noise_of_siblings(patient, scene, endings)
    for log in patient.logs:
        if own := _own_records(patient, endings[log], noise, scene):
            patient.own += own
            patient.decisive = patient.decisive or _beside_closing(max(own, key=_tells_most), endings[log])
    if patient.decisive is None and patient.plight in ("crashed", "unready"):
        last = (_of_last_run(patient, endings[log]) for log in patient.logs if not scene.holds_objects(log))
        patient.decisive = next((entry for entries in last for entry in entries[::-1]), None)


def _at_onset(failures: Streak, ending: Ending) -> list[Entry]:
    """A proxy says once why a backend is down, and from then on only logs the failed requests."""
    first = failures.entries[0]
    errors = [entry for entry in ending.entries if entry.gravity and not entry.request and not entry.is_closing]
    counts = Counter(entry.template for entry in errors)
    return [
        e for e in errors if e.index < first.index and counts[e.template] < _STILL_FRESH and _is_just_before(e, first)
    ]


def _is_just_before(earlier: Entry, later: Entry) -> bool:
    is_long_before = earlier.time is not None and later.time is not None and later.time - earlier.time > _GAP_SECONDS
    return not is_long_before and later.index - earlier.index <= 2 * _GAP_RECORDS


def _beside_closing(entry: Entry, ending: Ending) -> Entry:
    """Where only the closing words read like an error, a bare line next to them has the reason."""
    if not entry.is_closing:
        return entry
    after, before = (
        ending.entries[entry.index + 1 : entry.index + 2],
        ending.entries[max(entry.index - 1, 0) : entry.index],
    )
    bare = (
        e for e in (*after, *before) if not (e.record.level or e.time or e.is_closing or e.is_recovery or e.request)
    )
    return next(bare, entry)


def _of_last_run(patient: Patient, ending: Ending) -> list[Entry]:
    earliest = (patient.started or 0) - ZONE_DIFFERENCE
    return [e for e in ending.entries[-_LAST_RECORDS:] if not e.is_probe and (e.time is None or e.time > earliest)]


def _ran_on(error: Entry, entries: Sequence[Entry]) -> bool:
    """It did ordinary things long after the error."""
    later = (e.time for e in entries if e.index > error.index and e.time and not e.gravity and not e.is_closing)
    return (
        error.time is not None and error.gravity < Gravity.FATAL and max(later, default=0) - error.time > _GAP_SECONDS
    )


def _own_records(patient: Patient, ending: Ending, noise: Collection[str], scene: Scene) -> list[Entry]:
    entries = _of_last_run(patient, ending)
    # Objects have been judged as objects, and their fields are full of alarming words.
    if scene.holds_objects(ending.log):
        lines = {seen.line for seen in scene.seen_in(ending.log)}
        entries = [entry for entry in entries if entry.record.line in lines]
    burst = _last_burst(entries, noise, is_fatal=patient.plight in ("crashed", "text"))
    if patient.plight in ("crashed", "text"):
        return [entry for entry in burst if patient.plight == "text" or not _ran_on(entry, entries)]
    # It ran on, so an error counts only if it is what the program keeps saying, or the last thing that it said.
    end = entries[-1].time if entries and entries[-1].time else scene.end_of(ending.log)
    streaks = [s for s in error_streaks(ending, end) if s.share >= _MUCH and s.last.template not in noise]
    is_fresh = burst and burst[-1] in entries[-_STILL_FRESH:]
    return [*(burst if is_fresh else []), *(streak.last for streak in streaks)]


def _last_burst(entries: Sequence[Entry], noise: Collection[str], *, is_fatal: bool) -> list[Entry]:
    """In the log's order. A supervisor's words keep a burst together, but are in it only if nothing else is."""
    burst: list[Entry] = []
    for entry in reversed(entries):
        has_substance = any(not each.is_closing and each.gravity > Gravity.WORDS for each in burst)
        if entry.is_recovery and (has_substance or not burst or not is_fatal):
            break
        if entry.gravity and entry.template not in noise:
            if has_substance and _is_apart(entry, burst[-1], entries):
                break
            burst.append(entry)
    return [entry for entry in burst[::-1] if not entry.is_closing] or burst[::-1]


def _is_apart(earlier: Entry, later: Entry, entries: Sequence[Entry]) -> bool:
    if earlier.time is not None and later.time is not None and later.time - earlier.time > _GAP_SECONDS:
        return True
    between = (entry for entry in entries if earlier.index < entry.index < later.index)
    return sum(bool(entry.record.level or entry.request) for entry in between) > _GAP_RECORDS


def _lasting_error_tells(streak: Streak, noise: Collection[str]) -> tuple[object, ...]:
    last = streak.last
    return last.template not in noise, streak.began, last.precision == "exact", bool(last.precision), streak.share


def _tells_most(entry: Entry) -> tuple[object, ...]:
    """A wording that rules know; then the gravest; then the fullest, as a summing-up is short."""
    is_grave = entry.gravity >= Gravity.ERROR
    has_failure = is_grave and bool(entry.precision or entry.scene.matcher.failure_in(entry.record.text))
    is_known = is_grave and entry.precision == "exact"
    return is_known, has_failure, entry.gravity, 0 if has_failure else min(len(entry.template), _FULL), entry.index


def _noise_of_siblings(patient: Patient, scene: Scene, endings: Endings) -> set[str]:
    """What a healthy replica logs too is not why this one fails."""
    cluster = scene.cluster
    if patient.owner is None or patient.plight == "text":
        return set()
    siblings = (pod.ref for pod in cluster.pods_of(cluster.get_or_named(patient.owner)) if pod.ref != patient.pod)
    logs = (log for pod in siblings if cluster.health(pod) for log in scene.logs_of(pod))
    same = [log for log in logs if log.source.container == patient.container and not log.source.previous]
    found = set()
    for log in same[:_SIBLINGS_HEARD]:
        entries = endings[log].entries
        # An error that the replica got over is noise. One that fills its log is the same fault, at an earlier stage.
        lasting = {s.last.template for s in error_streaks(endings[log], scene.end_of(log)) if s.last.precision}
        found |= {e.template for e in entries if e.gravity and (e.gravity < Gravity.ERROR or not e.precision)} - lasting
    return found
