"""Finds long runs of a logger's one-line records. Nothing in them is wrapped or quoted, so they need no decoding."""

from __future__ import annotations

from collections.abc import Iterator

from analyzer.lazy_regex import lazy_regex

_SHORTEST = 4 << 10

# A time alone is not enough: CI systems put one before every line.
_RECORD = (
    rb"(?:\d{4}-\d\d-\d\dT[\d:.]++Z (?:std(?:out|err) F )?)?(?:"
    rb"\[?\d{4}[-/]\d\d[-/]\d\d[T ][\d:.,]++(?:Z|[+-][\d:]++| UTC)?\]?[ \t]++(?:\[[^\]\n]{1,60}+\] ++)?"
    rb"\[?(?i:trace|debug|info|notice|log|warn|warning|error|[DIWE] \|)[ \t\]:]"
    rb"|[IWE]\d{4} \d\d:\d\d:\d\d"  # klog
    rb'|(?:time="[^"\n]++"|ts?=\S++) (?:level|lvl|caller)=|level=\w++ (?:ts|time|msg)='
    rb'|\{"(?!log":|apiVersion"|kind"|metadata")(?=[^\n]*\}\n)'
    rb"|[\da-f.:]{3,45}+ - \S++ \[\d\d/"  # an access log
    rb"|[A-Z][a-z]{2} [ \d]\d [\d:.]++ [\w.-]++ [\w.-]++\[\d++\]: (?=[IWE]\d{4} |time=)"  # a journal
    rb")"
)
_RUN = lazy_regex(rb"\n(?:%s[^\n]*+\n){7,}+" % _RECORD)
# So many records stay on each side: one may belong with the lines beside it, such as a trace, and two are its context.
_MARGIN = 3


def split_at_plain_runs(text: bytes) -> Iterator[tuple[bytes, int, bool]]:
    """The text in pieces, each with its first line and whether it is such a run."""
    position, line = 0, 1
    for run in _RUN.finditer(text) if len(text) > 2 * _SHORTEST else ():
        if run.end() - run.start() >= _SHORTEST:
            start, end = run.start() + 1, run.end()
            for _ in range(_MARGIN):
                start, end = text.index(b"\n", start) + 1, text.rindex(b"\n", 0, end - 1) + 1
            for piece, is_plain in (text[position:start], False), (text[start:end], True):
                yield piece, line, is_plain
                line += piece.count(b"\n")
            position = end
    yield text[position:], line, False
