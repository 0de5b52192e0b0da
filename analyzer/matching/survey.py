"""Reads the input once and leaves what diagnosis needs: the cluster, and what was seen in it."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass

from analyzer.cluster.inventory import Inventory
from analyzer.cluster.knowledge import Guide
from analyzer.cluster.state import Cluster
from analyzer.intake.files import Loss
from analyzer.matching.bulk import Input, sift_bulk
from analyzer.matching.logs import LogMatcher
from analyzer.matching.objects import match_cluster
from analyzer.matching.occurrences import Log, Occurrence
from analyzer.matching.texts import TextMatcher
from analyzer.readers.dispatch import FileSeen
from analyzer.readers.records import ObjectRecord, Passage
from analyzer.rulebook.patterns import found
from analyzer.rulebook.predicates import evaluate


@dataclass(slots=True)
class Survey:
    cluster: Cluster
    occurrences: list[Occurrence]
    logs: list[Log]
    losses: list[Loss]
    files: int


def survey(
    records: Iterable[Input],
    matcher: TextMatcher,
    now: float | None = None,
    until: float | None = None,
    workers: int = 0,
) -> Survey:
    """`workers` is how many processes a large input may start."""
    inventory, logs = Inventory(), LogMatcher(matcher, now, until)
    losses, files = [], 0
    with closing(sift_bulk(records, matcher.outlines, workers)) as sifted:
        for record in sifted:
            if isinstance(record, tuple):
                logs.add_block(*record)
            elif isinstance(record, Passage):
                logs.add_passage(record)
            elif isinstance(record, FileSeen):
                logs.finish()
                files += 1
            elif isinstance(record, Loss):
                losses.append(record)
            else:
                inventory.add(record)
                if isinstance(record, ObjectRecord):
                    logs.history.note_object(record)
    logs.finish()
    guide = Guide(matcher.rulebook.knowledge, evaluate, found)
    cluster = inventory.build((log.last_time for log in logs.logs if log.last_time is not None), now, guide)
    return Survey(cluster, logs.occurrences() + match_cluster(cluster, matcher), logs.logs, losses, files)
