"""Replaces stretches of a text, and cuts pieces out of the result by their original positions."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple


class Span(NamedTuple):
    start: int
    end: int
    replacement: str


def merged(spans: Iterable[Span]) -> list[Span]:
    """In order and without overlaps. Spans that overlap become one, with the replacement of the first and longest."""
    result: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if result and span.start < result[-1].end:
            result[-1] = result[-1]._replace(end=max(span.end, result[-1].end))
        else:
            result.append(span)
    return result


def rewrite(text: str, spans: list[Span], start: int, end: int) -> str:
    """`text[start:end]` with merged spans replaced. A span that is only partly inside is replaced all the same."""
    pieces, position = [], start
    for span in spans:
        if max(span.start, start) < min(span.end, end):
            pieces += [text[position : max(span.start, position)], span.replacement]
            position = span.end
    return "".join(pieces) + text[position:end]
