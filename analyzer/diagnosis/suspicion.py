"""Looks once more at a paste in which nothing was found: many programs report a failure without a level."""

from __future__ import annotations

import re
from collections.abc import Iterator

from analyzer.diagnosis.evidence import quote_tail_line
from analyzer.diagnosis.identity import stable_id
from analyzer.diagnosis.model import Unexplained
from analyzer.diagnosis.scene import Scene
from analyzer.matching.occurrences import Log, Sample
from analyzer.matching.tails import read_tail
from analyzer.matching.templates import template_of
from analyzer.readers.text.lines import decode_lines

_FAILURE_WORDS = re.compile(
    r"(?<![\w/=.-])(?<!\b0 )(?<!no )(?:error|failed|failure|cannot|can't|could not|couldn't|unable to|denied|refused"
    r"|timed out|not found|no such|forbidden|unauthorized|invalid|exception|killed|aborted|corrupt(?:ed|ion))(?![\w/=-])(?!: +0\b)"
    r"|status=\d+/FAILURE|exit (?:status|code) [1-9]|\(fail\)|goroutine \d+ \[running\]",
    re.IGNORECASE,
)


def suspicious_lines(scene: Scene) -> list[Unexplained]:
    """The latest first."""
    if not scene.is_paste or scene.is_narrowed:
        return []
    groups: dict[str, Unexplained] = {}
    for log in scene.survey.logs:
        for entry in _in_log(scene, log):
            if earlier := groups.pop(entry.id, None):
                entry.count += earlier.count
            groups[entry.id] = entry
    return list(reversed(groups.values()))


def _in_log(scene: Scene, log: Log) -> Iterator[Unexplained]:
    runs = [run for (owner, _), run in scene.runs.items() if owner is log]
    if any(run.succeeded for run in runs):
        return
    samples = (seen.occurrence.last for seen in scene.seen if seen.occurrence.log is log)
    judged = {template_of(sample.text) for sample in samples if isinstance(sample, Sample)}
    skipped = {command.line for command in log.commands}
    cluster = scene.cluster
    records = (
        *(e.record for e in cluster.events),
        *(v for o in (*cluster.objects.values(), *cluster.manifests) for v in o.views),
    )
    if any(record.origin.file == log.source.file for record in records):
        return  # its objects have been judged as objects, and their fields are full of such words
    raw, first_line = read_tail(log)
    for line in decode_lines(raw, first_line):
        template = template_of(line.text)
        if (
            line.level != "info"
            and line.line not in skipped
            and template not in judged
            and _FAILURE_WORDS.search(line.text)
        ):
            evidence = quote_tail_line(scene, log, line, raw, first_line)
            yield Unexplained(id=stable_id(template), template=template, count=1, failing=True, evidence=[evidence])
