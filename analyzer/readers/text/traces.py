"""Finds where a stack trace ends: Go's, Java's, Node's and Python's."""

from __future__ import annotations

from collections.abc import Sequence

from analyzer.lazy_regex import lazy_regex
from analyzer.readers.text.entries import Entry

PYTHON_START = "Traceback (most recent call last)"

_GO_LOCATION = lazy_regex(
    r"\S[^:]{0,300}+(?::[^:]{1,300}+)?(?:(?<=\.go)|(?<=\.s)):\d++(?: \+0x[0-9a-f]++| fp=.*+)?(?:\".*+)?$"
)
_GO_FUNCTION = lazy_regex(r"(?:created by )?[^\s(]++(?:\(.*+| in goroutine \d++)?$")
_GO_ROUTINE = lazy_regex(r"goroutine \d++ [^\[]{0,60}+\[|runtime stack:|\[signal SIG|\.\.\.\w++ frames elided")
_CALL = lazy_regex(
    r"at (?:[^\s(]++(?: \[as \w++\]| [\w.$<>]++)? ?\(|(?:async )?\S+:\d++)"
    r"|\.\.\. \d++ (?:more|common frames omitted)|--- End of "
)
_CAUSE = lazy_regex(r"Caused by: |Suppressed: |---> ")
_PYTHON_LINK = ("During handling of the above exception", "The above exception was the direct cause")


def is_call(entry: Entry) -> bool:
    """A frame of a Java, .NET or Node trace."""
    return _CALL.match(entry.text) is not None


def trace_end(entries: Sequence[Entry], start: int, head: Entry) -> int:
    """The index after the trace that goes on from `start` in the record of `head`; `start` if there is none."""
    if head.text.startswith(PYTHON_START) and entries[start - 1] is head:
        return _python_end(entries, start, head)
    if head.level in ("error", "fatal") and head.logged and entries[start].text.startswith(PYTHON_START):
        return _python_end(entries, start + 1, entries[start])
    end = index = start
    while index < len(entries) and not entries[index].logged and entries[index].unit == head.unit:
        entry = entries[index]
        if not entry.text:
            if index - end >= 2:
                break
            index += 1
        elif _GO_ROUTINE.match(entry.text):
            end = index = index + 1
        elif index > end:
            break
        elif is_call(entry) or _CAUSE.match(entry.text) or (entry.margin and _GO_LOCATION.match(entry.text)):
            end = index = index + 1
        elif _is_go_frame(entries, index):
            end = index = index + 2
        elif end > start and (entry.indent > head.indent or entry.text == "}"):
            end = index = index + 1  # Node prints an error's properties after its frames
        else:
            break
    return end


def _is_go_frame(entries: Sequence[Entry], index: int) -> bool:
    if index + 1 >= len(entries) or entries[index + 1].logged or not _GO_LOCATION.match(entries[index + 1].text):
        return False
    return _GO_FUNCTION.match(entries[index].text.replace("[email protected]", "")) is not None


def _python_end(entries: Sequence[Entry], index: int, opener: Entry) -> int:
    while True:
        while index < len(entries) and _is_python_frame(entries[index], entries[index - 1], opener):
            index += 1
        if index == len(entries) or entries[index].logged or not entries[index].text:
            return index
        index += 1  # the exception itself
        while index < len(entries) and not entries[index].logged and entries[index].indent > opener.indent:
            index += 1
        ahead = [at for at in range(index, min(index + 5, len(entries))) if entries[at].text]
        if len(ahead) < 2 or not entries[ahead[0]].text.startswith(_PYTHON_LINK):
            return index
        index = ahead[1] + 1


def _is_python_frame(entry: Entry, previous: Entry, opener: Entry) -> bool:
    # A paste outside a code block loses its indentation.
    unindented = entry.text.startswith('File "') or (previous.text.startswith('File "') and not entry.level)
    return bool(entry.text) and not entry.logged and (entry.indent > opener.indent or unindented)
