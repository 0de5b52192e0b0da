"""Quotes records with their file and line."""

from __future__ import annotations

from analyzer.cluster.clock import timestamp
from analyzer.cluster.objects import Ref
from analyzer.diagnosis.model import Evidence
from analyzer.diagnosis.scene import Scene, Seen
from analyzer.matching.clipping import CONTEXT_LINES, CONTEXT_WIDTH, clip
from analyzer.matching.occurrences import Citation, Log, Sample
from analyzer.matching.tails import read_tail
from analyzer.readers.records import Line
from analyzer.readers.text.lines import decode_lines

_MAX_TEXT = 4000
_MAX_QUOTED_LINES = 12


def quote(seen: Seen, match: str = "") -> Evidence:
    occurrence = seen.occurrence
    place, time = occurrence.last, timestamp(seen.last_time)
    if isinstance(place, Citation):
        return _cite(place, match, time)
    assert occurrence.log is not None
    return _from_sample(occurrence.log, place, match, time)


def last_words(scene: Scene, pod: Ref, container: str) -> Evidence | None:
    """The last error that a container logged before it ended, or failing that its last line."""
    logs = [*scene.logs_of(pod), *scene.logs_of(scene.cluster.owner_of(pod))]
    logs = [log for log in logs if not container or log.source.container in ("", container)]
    fallback = None
    for log in sorted(logs, key=lambda log: not log.source.previous):
        raw, first_line = read_tail(log)
        lines = [line for line in decode_lines(raw, first_line) if _is_program_output(line.text)]
        errors = [line for line in lines[-40:] if line.level in ("error", "fatal")]
        if not lines or (fallback and not errors):
            continue
        sample = sample_of((errors or lines)[-1], raw, first_line)
        fallback = _from_sample(log, sample, "", timestamp(scene.dated(sample.time)))
        if errors:
            break
    return fallback


def sample_of(line: Line, tail: list[str], first_line: int) -> Sample:
    start, end = line.line - first_line, line.end_line - first_line + 1
    before, after = tail[max(0, start - CONTEXT_LINES) : start], tail[end : end + CONTEXT_LINES]
    return Sample(line.line, line.end_line, line.text, before, after, line.time)


def _is_program_output(text: str) -> bool:
    return bool(text.strip()) and not text.startswith(("unable to retrieve container logs", "Error from server"))


def _from_sample(log: Log, sample: Sample, match: str, time: str | None) -> Evidence:
    text = _window(sample.text, match)
    return Evidence(
        file=log.source.file,
        line=sample.line,
        end_line=sample.end_line,
        text=text,
        match=match if match in text else "",
        time=time,
        before=_clipped(sample.before),
        after=_clipped(sample.after),
    )


def _cite(citation: Citation, match: str, time: str | None) -> Evidence:
    origin = citation.record.origin
    first, last = origin.span(citation.path)
    text = _window(citation.text, match)
    if not text:
        last = min(last, first + _MAX_QUOTED_LINES - 1)
        text = _window(_dedented(origin.lines(first, last)), "")
    if match not in text:
        # Patterns see the reason in front of the message.
        match = match.partition(": ")[2]
    return Evidence(
        file=origin.file,
        line=first,
        end_line=last,
        text=text,
        match=match if match in text else "",
        time=time,
        before=_clipped(origin.lines(max(1, first - CONTEXT_LINES), first - 1)) if first > 1 else [],
        after=_clipped(origin.lines(last + 1, last + CONTEXT_LINES)),
    )


def _window(text: str, match: str) -> str:
    if len(text) <= _MAX_TEXT:
        return text
    start = max(0, text.find(match) - _MAX_TEXT // 4)
    if start:
        start = text.find(" ", start, text.find(match)) + 1 or text.find(match)
    return clip(text[start:], _MAX_TEXT) or match or text[start : start + _MAX_TEXT]


def _dedented(lines: list[str]) -> str:
    indent = min((len(line) - len(line.lstrip()) for line in lines if line.strip()), default=0)
    return "\n".join(line[indent:].rstrip() for line in lines)


def _clipped(lines: list[str]) -> list[str]:
    return [clip(line, CONTEXT_WIDTH) for line in lines]
