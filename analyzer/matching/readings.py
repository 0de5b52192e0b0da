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
    template: str = ""  # if it is known already
    key: str = ""
    depends_on_writer: bool = False


def read_line(line: Line, source: LogSource, matcher: TextMatcher) -> Reading:
    """If the result `depends_on_writer`, it holds only once it has been through `as_written_in`."""
    reading = Reading(line.text, line.level, line.node, line.unit, line.time is not None, [], None, [])
    return _matched(reading, matcher.scanner.candidates(line.text), source, matcher)


def reread(like: Reading, text: str, template: str, source: LogSource, matcher: TextMatcher) -> Reading:
    """As `read_line`, for a record that differs from another only in what their template leaves out."""
    patterns = matcher.scanner.candidates(text)
    if not (like.matches or like.mention) and matcher.leading_patterns.isdisjoint(patterns):
        return like
    reading = Reading(text, like.level, like.node, like.unit, like.is_timed, [], None, [], template)
    return _matched(reading, patterns, source, matcher)


def as_written_in(reading: Reading, source: LogSource, matcher: TextMatcher) -> Reading:
    if not reading.depends_on_writer:
        return reading
    writer = reading.unit or " ".join(filter(None, (source.pod, source.container, source.unit)))
    own = Reading(reading.text, reading.level, reading.node, reading.unit, reading.is_timed, [], reading.mention, [])
    own.template = reading.template
    return _settled(own, matcher.settle(reading.matches, writer))


def is_after(time: float | None, until: float | None) -> bool:
    return until is not None and time is not None and with_year(time, until + _HALF_YEAR) > until


def _matched(reading: Reading, patterns: set[str], source: LogSource, matcher: TextMatcher) -> Reading:
    if patterns:
        # A loose file may be a log or a command's output, with nothing to tell which.
        origins: tuple[Origin, ...] = ("log", "command") if source.role == "unknown" else ("log",)
        reading.matches = matcher.matches(patterns, reading.text, origins)
        if reading.matches or reading.level in ERROR_LEVELS:
            reading.mention = matcher.mention(patterns, reading.text)
    for hit in reading.matches:
        if matcher.rulebook.signals[hit.signal].writer:
            reading.depends_on_writer = True
            return reading
    return _settled(reading, matcher.settle(reading.matches, ""))


def _settled(reading: Reading, hits: list[Hit]) -> Reading:
    reading.hits = hits
    if hits:
        what = "".join([f"{hit.signal} {hit.failure} {hit.values}" for hit in hits])
    elif reading.level in ERROR_LEVELS:
        what = reading.template = reading.template or template_of(reading.text)
    else:
        return reading
    # A string, because it remembers its hash.
    reading.key = f"{what}\n{reading.mention}\n{reading.node}"
    return reading
