"""Runs rule patterns, and gives up on those that take too long."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from time import perf_counter

import regex

_SECONDS_PER_RECORD = 1.0
_SLOW = 0.05
_SLOW_SECONDS_PER_RUN = 5.0

Match = regex.Match[str]


class Overruns:
    """Patterns that did not get through every record of one analysis."""

    def __init__(self) -> None:
        self.patterns: set[str] = set()
        self.abandoned: set[str] = set()
        self._slow_seconds: dict[str, float] = defaultdict(float)

    def charge(self, pattern: str, seconds: float) -> None:
        self._slow_seconds[pattern] += seconds
        if self._slow_seconds[pattern] > _SLOW_SECONDS_PER_RUN:
            self.patterns.add(pattern)
            self.abandoned.add(pattern)


_OVERRUNS: ContextVar[Overruns | None] = ContextVar("overruns", default=None)


@contextmanager
def watch_overruns() -> Iterator[Overruns]:
    overruns = Overruns()
    token = _OVERRUNS.set(overruns)
    try:
        yield overruns
    finally:
        _OVERRUNS.reset(token)


@cache
def compiled(pattern: str) -> regex.Pattern[str]:
    return regex.compile(pattern, regex.IGNORECASE | regex.DOTALL | regex.MULTILINE | regex.ASCII)


def search(pattern: str, text: str, start: int = 0) -> Match | None:
    overruns = _OVERRUNS.get() or Overruns()
    if pattern in overruns.abandoned:
        return None
    searcher = compiled(pattern)
    began = perf_counter()
    try:
        match = searcher.search(text, start, concurrent=False, timeout=_SECONDS_PER_RECORD)
    except TimeoutError:
        overruns.patterns.add(pattern)
        match = None
    if (seconds := perf_counter() - began) > _SLOW:
        overruns.charge(pattern, seconds)
    return match


def found(pattern: str, text: str) -> bool:
    return search(pattern, text) is not None
