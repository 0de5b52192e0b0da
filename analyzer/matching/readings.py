"""What a decoded log record says, apart from when and where it was said."""

from __future__ import annotations

from dataclasses import dataclass

from analyzer.cluster.objects import Ref
from analyzer.matching.occurrences import Hit
from analyzer.matching.templates import template_of
from analyzer.matching.texts import TextMatcher
from analyzer.readers.records import Level, Line, LogSource
from analyzer.readers.text.times import with_year
from analyzer.rulebook.schema import Origin

ERROR_LEVELS = ("error", "fatal")

_HALF_YEAR = 183 * 86400


@dataclass(slots=True)
class Reading:
    """Records with equal keys are repeats of each other. Without a key, the record is of no interest."""

    text: str
    level: Level
    node: str
    unit: str
    is_timed: bool
    matches: list[Hit]
    mention: Ref | None
    hits: list[Hit]
    key: str = ""
    depends_on_writer: bool = False


def read_line(line: Line, source: LogSource, matcher: TextMatcher) -> Reading:
    """If the result `depends_on_writer`, it holds only once it has been through `as_written_in`."""
    # A loose file may be a log or a command's output, with nothing to tell which.
    origins: tuple[Origin, ...] = ("log", "command") if source.role == "unknown" else ("log",)
    patterns = matcher.scanner.candidates(line.text)
    matches = matcher.matches(patterns, line.text, origins) if patterns else []
    mention = matcher.mention(patterns, line.text) if matches or line.level in ERROR_LEVELS else None
    reading = Reading(line.text, line.level, line.node, line.unit, line.time is not None, matches, mention, [])
    for hit in matches:
        if matcher.rulebook.signals[hit.signal].writer:
            reading.depends_on_writer = True
            return reading
    return _settled(reading, matcher.settle(matches, ""))


def as_written_in(reading: Reading, source: LogSource, matcher: TextMatcher) -> Reading:
    if not reading.depends_on_writer:
        return reading
    writer = reading.unit or " ".join(filter(None, (source.pod, source.container, source.unit)))
    copy = Reading(reading.text, reading.level, reading.node, reading.unit, reading.is_timed, [], reading.mention, [])
    return _settled(copy, matcher.settle(reading.matches, writer))


def is_after(time: float | None, until: float | None) -> bool:
    return until is not None and time is not None and with_year(time, until + _HALF_YEAR) > until


def _settled(reading: Reading, hits: list[Hit]) -> Reading:
    reading.hits = hits
    # A string, because it remembers its hash.
    if hits:
        reading.key = repr(([(hit.signal, hit.failure, hit.values) for hit in hits], reading.mention, reading.node))
    elif reading.level in ERROR_LEVELS:
        reading.key = f"{template_of(reading.text)}\n{reading.mention}\n{reading.node}"
    return reading
