"""What a decoded log record says, apart from when and where it was said."""

from __future__ import annotations

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from analyzer.cluster.objects import Ref
from analyzer.matching.occurrences import ERROR_LEVELS, Hit
from analyzer.matching.templates import template_of
from analyzer.matching.texts import TextMatcher
from analyzer.readers.records import Line, LogSource
from analyzer.rulebook.schema import Origin

_TEXTS_REMEMBERED = 8192
_LONGEST_REMEMBERED = 4000


class Reading(NamedTuple):
    """Records with equal keys are repeats of each other."""

    hits: list[Hit]
    mention: Ref | None
    key: Hashable


class Reader:
    def __init__(self, matcher: TextMatcher) -> None:
        self._matcher = matcher
        self._recall = lru_cache(_TEXTS_REMEMBERED)(self._look)

    def read(self, record: Line, source: LogSource) -> Reading | None:
        """None if the record holds no signal and is no error."""
        text, is_error = record.text, record.level in ERROR_LEVELS
        look = self._recall if len(text) <= _LONGEST_REMEMBERED else self._look
        matches, mention = look(text, origins_of(source), is_error)
        if matches and (hits := self._matcher.settle(matches, writer_of(record, source))):
            return Reading(hits, mention, (mention, *[f"{hit.signal} {hit.failure} {hit.values}" for hit in hits]))
        return Reading([], mention, (mention, template_of(text))) if is_error else None

    def _look(self, text: str, origins: tuple[Origin, ...], is_error: bool) -> tuple[list[Hit], Ref | None]:
        if not (patterns := self._matcher.scanner.candidates(text)):
            return [], None
        matches = self._matcher.matches(patterns, text, origins)
        return matches, self._matcher.mention(patterns, text) if matches or is_error else None


def origins_of(source: LogSource) -> tuple[Origin, ...]:
    """A loose file may be a log or a command's output, with nothing to tell which."""
    return ("log", "command") if source.role == "unknown" else ("log",)


def writer_of(record: Line, source: LogSource) -> str:
    return record.unit or " ".join(filter(None, (source.pod, source.container, source.unit)))
