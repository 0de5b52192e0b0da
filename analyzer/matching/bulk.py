"""Sifts log blocks and parses deferred files, on several cores once the input proves large."""

from __future__ import annotations

import gc
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from functools import partial
from itertools import chain

from analyzer.intake.files import Loss
from analyzer.intake.limits import MB
from analyzer.matching.outlines import OutlineScanner
from analyzer.matching.sieve import Sieve, Sifted
from analyzer.process import usable_cores
from analyzer.readers.dispatch import DeferredFile, FileSeen
from analyzer.readers.records import BundleFact, CaptureTime, Listing, LogBlock, ObjectRecord, Passage, Record

Input = Record | Loss | FileSeen | DeferredFile
Output = ObjectRecord | Listing | Passage | CaptureTime | BundleFact | Loss | FileSeen | tuple[LogBlock, Sifted]
# A block goes without its source, and comes back without its text.
_Task = bytes | DeferredFile
_Result = Sifted | list[Output]
_Work = Callable[[list[_Task]], list[_Result]]

# Work is measured in bytes of log. A worker takes about as long to start as this much takes to sift.
WORTH_WORKERS = 16 * MB
JOB_SIZE = 4 * MB
_YAML_WEIGHT = 8
_RECORD_WEIGHT = 2000
_JOBS_AHEAD = 6
# One process inflates the input, and it cannot feed more.
_MOST_WORKERS = 4


def default_workers() -> int:
    cores = usable_cores()
    can_start = bool(sys.executable) and not getattr(sys, "frozen", False)
    return min(cores, _MOST_WORKERS) if cores > 1 and can_start else 0


def sift_bulk(records: Iterable[Input], scanner: OutlineScanner, workers: int) -> Generator[Output, None, None]:
    """The records in their order, each block with its sifting. The result is the same for any number of workers."""
    work, remaining, done = partial(_do, Sieve(scanner)), iter(records), 0
    for record in remaining:
        if not isinstance(record, LogBlock | DeferredFile):
            yield record
        elif workers and (done := done + _weight(record)) > WORTH_WORKERS:
            yield from _in_workers(chain([record], remaining), work, workers, partial(_start_worker, scanner))
        else:
            yield from _merged([record], work(_tasks_in([record])))


def _do(sieve: Sieve, tasks: list[_Task]) -> list[_Result]:
    def parse(file: DeferredFile) -> Iterator[Output]:
        for record in file.read():
            yield (record, sieve.sift(record.data)) if isinstance(record, LogBlock) else record

    return [list(parse(task)) if isinstance(task, DeferredFile) else sieve.sift(task) for task in tasks]


def _tasks_in(batch: list[Input]) -> list[_Task]:
    return [r.data if isinstance(r, LogBlock) else r for r in batch if isinstance(r, LogBlock | DeferredFile)]


def _merged(batch: list[Input], results: list[_Result]) -> Iterator[Output]:
    remaining = iter(results)
    for record in batch:
        if not isinstance(record, LogBlock | DeferredFile):
            yield record
        elif isinstance(result := next(remaining), list):
            yield from result
        elif isinstance(record, LogBlock):
            yield record, result


def _weight(record: Input) -> int:
    if isinstance(record, LogBlock):
        return len(record.data) + _RECORD_WEIGHT
    if isinstance(record, Passage):
        return 10 * sum(map(len, record.raw))
    return _RECORD_WEIGHT + (_YAML_WEIGHT * len(record.data) if isinstance(record, DeferredFile) else 0)


def _batches(records: Iterable[Input]) -> Iterator[list[Input]]:
    batch, size = [], 0
    for record in records:
        batch.append(record)
        if (size := size + _weight(record)) >= JOB_SIZE:
            yield batch
            batch, size = [], 0
    yield batch


def _in_workers(records: Iterable[Input], work: _Work, count: int, setup: Callable[[], _Work]) -> Iterator[Output]:
    import logging
    from concurrent.futures import Future, ThreadPoolExecutor

    from analyzer.workers import WorkerError, Workers

    workers, threads = Workers(setup, lasting=True), ThreadPoolExecutor(count, "worker")
    pending: deque[tuple[list[Input], Future[list[_Result]] | None]] = deque()
    has_failed = False

    def oldest() -> Iterator[Output]:
        nonlocal has_failed
        batch, future = pending.popleft()
        try:
            if future:
                return _merged(batch, future.result())
        except WorkerError as error:
            if not has_failed:
                logging.getLogger("analyzer").warning("A worker failed, so one process does the rest: %s", error)
            has_failed = True
        return _merged(batch, work(tasks) if (tasks := _tasks_in(batch)) else [])

    try:
        for batch in _batches(records):
            tasks = _tasks_in(batch)
            pending.append((batch, threads.submit(workers.do, tasks) if tasks and not has_failed else None))
            if len(pending) > count + _JOBS_AHEAD:
                yield from oldest()
        while pending:
            yield from oldest()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        workers.close()
        threads.shutdown()


def _start_worker(scanner: OutlineScanner) -> _Work:
    gc.freeze()
    return partial(_do, Sieve(scanner))
