"""Looks once more at a paste in which nothing was found: many programs report a failure without a level."""

from __future__ import annotations

import re
from collections.abc import Iterator

from analyzer.diagnosis.evidence import quote, sample_of
from analyzer.diagnosis.identity import stable_id
from analyzer.diagnosis.model import Unexplained
from analyzer.diagnosis.scene import Scene, Seen
from analyzer.matching.occurrences import Log, Occurrence, Sample
from analyzer.matching.tails import read_tail
from analyzer.matching.templates import template_of
from analyzer.readers.text.lines import decode_lines

_FAILURE_WORDS = re.compile(
    r"(?<![\w/=.-])(?<!\b0 )(?<!no )(?:error|failed|failure|cannot|can't|could not|couldn't|unable to|denied|refused"
    r"|timed out|not found|no such|forbidden|unauthorized|invalid|exception|killed|aborted|corrupt(?:ed|ion))"
    r"(?![\w/=-])(?!: +0\b)|status=\d+/FAILURE|exit (?:status|code) [1-9]|\(fail\)|goroutine \d+ \[running\]",
    re.IGNORECASE,
)


def suspicious_lines(scene: Scene) -> list[Unexplained]:
    """The latest first."""
    groups: dict[str, Unexplained] = {}
    for seen in reversed(suspicious_records(scene)):
        template = template_of(seen.occurrence.text)
        if template not in groups:
            evidence = [quote(seen)]
            groups[template] = Unexplained(
                id=stable_id(template), template=template, count=0, failing=True, evidence=evidence
            )
        groups[template].count += 1
    return list(groups.values())


def suspicious_records(scene: Scene) -> list[Seen]:
    if not scene.is_paste or scene.is_narrowed:
        return []
    return [scene.place(occurrence) for log in scene.survey.logs for occurrence in _in_log(scene, log)]


def _in_log(scene: Scene, log: Log) -> Iterator[Occurrence]:
    if any(run.succeeded for (owner, _), run in scene.runs.items() if owner is log) or _holds_objects(scene, log):
        return
    judged = {
        template_of(seen.occurrence.text)
        for seen in scene.seen
        if seen.occurrence.log is log and isinstance(seen.occurrence.last, Sample) and _is_judged(scene, seen)
    }
    commands = {command.line for command in log.commands}
    raw, first_line = read_tail(log)
    for line in decode_lines(raw, first_line):
        is_candidate = line.level != "info" and line.line not in commands and _FAILURE_WORDS.search(line.text)
        if is_candidate and template_of(line.text) not in judged:
            sample = sample_of(line, raw, first_line)
            yield Occurrence("log", [], line.text, line.level, sample, sample, log=log)


def _is_judged(scene: Scene, seen: Seen) -> bool:
    """An operation whose failure no rule knows is as unexplained as any other line."""
    signals = [scene.rulebook.signals[hit.signal] for hit in seen.occurrence.hits]
    is_known = seen in scene.recognised or any(signal.outcome for signal in signals)
    return is_known or seen.occurrence.level in ("error", "fatal")


def _holds_objects(scene: Scene, log: Log) -> bool:
    """Objects have been judged as objects, and their fields are full of such words."""
    cluster = scene.cluster
    views = (view for obj in (*cluster.objects.values(), *cluster.manifests) for view in obj.views)
    return any(record.origin.file == log.source.file for record in (*(e.record for e in cluster.events), *views))
