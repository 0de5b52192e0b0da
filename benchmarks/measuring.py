"""Runs commands side by side, and takes their wall time and memory."""

from __future__ import annotations

import contextlib
import os
import re
import statistics
import subprocess
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from time import perf_counter

_PEAK = re.compile(r"VmHWM:\s+(\d+) kB")
_POLL_SECONDS = 0.1


@dataclass(frozen=True, slots=True)
class Measure:
    """`megabytes` adds up the peaks of the process and its children; it is 0 without Linux's /proc."""

    seconds: float
    megabytes: int
    cpu_seconds: float = 0.0  # of its children too; unlike wall time, it says something on a busy machine


def side_by_side(commands: Sequence[Sequence[str]], rounds: int) -> list[Measure]:
    """The commands take turns, so that a change in the machine's load touches them all. Times are medians."""
    runs = [[run(command) for command in commands] for _ in range(rounds)]
    return [
        Measure(
            statistics.median(one.seconds for one in same),
            max(one.megabytes for one in same),
            statistics.median(one.cpu_seconds for one in same),
        )
        for same in zip(*runs, strict=True)
    ]


def run(command: Sequence[str]) -> Measure:
    peaks: dict[str, int] = {}
    ended = threading.Event()
    began, spent = perf_counter(), _children_seconds()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        watcher = threading.Thread(target=_watch_memory, args=(str(process.pid), peaks, ended))
        watcher.start()
        try:
            status = process.wait()
            seconds = perf_counter() - began
        finally:
            ended.set()
            watcher.join()
    if status:
        raise SystemExit(f"{' '.join(command)} ended with status {status}")
    return Measure(seconds, sum(peaks.values()) * 1024 // 10**6, _children_seconds() - spent)


def _children_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def _watch_memory(pid: str, peaks: dict[str, int], ended: threading.Event) -> None:
    while not ended.wait(_POLL_SECONDS):
        with contextlib.suppress(OSError):
            # Each thread has children of its own.
            children = [path.read_text().split() for path in Path(f"/proc/{pid}/task").glob("*/children")]
            for member in (pid, *chain(*children)):
                if peak := _PEAK.search(Path(f"/proc/{member}/status").read_text()):
                    peaks[member] = int(peak[1])
