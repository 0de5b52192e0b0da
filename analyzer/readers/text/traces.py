"""Finds where a stack trace ends: Go's, Java's, .NET's, Node's, Python's, Ruby's, PHP's, Rust's and Erlang's."""

from __future__ import annotations

from collections.abc import Sequence

from analyzer.lazy_regex import lazy_regex
from analyzer.readers.records import ERROR_LEVELS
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
    r"|at async [^\s(]++ \(|at new [\w.$]++ \(|at <anonymous>|\.\.\. \d++ (?:lines matching|levels)"
    r"|(?:\[[\w-]++\] ++)?(?:from |[\w-]++ \([\w.]++\) )?[^\s:]++(?::[^\s:]++)?:\d++:in [`'][^']*+'$"  # Ruby
    r"|Stack trace:$|\[stacktrace\]$|#\d++ (?:\{main\}|\[internal function\]|\S+\(\d++\): )"  # PHP
    r"|thrown in \S++ on line"
    r"|stack backtrace:$|note: (?:run with `RUST_BACKTRACE|Some details are omitted)"
    r"|(?:\([\w .+-]++\) )?[\w/.-]+\.(?:exs?|erl):\d++: "
)
_CAUSE = lazy_regex(r"Caused by:(?: |$)|Suppressed: |---> |\[cause\]: |\[previous exception\] |Next [\w\\]++: ")
_RUBY_ERROR = lazy_regex(r"\S{1,300}:\d++:in [`']")
_RUST_PANIC = lazy_regex(r"thread '.* panicked at \S++$")
_LONGEST_MESSAGE = 6  # lines of an exception's message before its first frame
_DETAIL = lazy_regex(
    r"(?:DETAIL|HINT|CONTEXT|LINE \d++): |\^++$|\[(?:SQL|parameters): |\(Background on this error|Is the server running"
    r"|connection to server (?:at|on) "
)
_PYTHON_GROUP = "+ Exception Group Traceback "
_PYTHON_LINK = ("During handling of the above exception", "The above exception was the direct cause")


def is_call(entry: Entry) -> bool:
    """A frame that stands on one line."""
    return _CALL.match(entry.text) is not None


def trace_end(entries: Sequence[Entry], start: int, head: Entry) -> int:
    """The index after the trace that goes on from `start` in the record of `head`; `start` if there is none."""
    if head.text.startswith(PYTHON_START) and entries[start - 1] is head:
        return _python_end(entries, start, head)
    if entries[start - 1].text.startswith(_PYTHON_GROUP) or (
        head.logged and entries[start].text.startswith(_PYTHON_GROUP)
    ):
        return next(
            (at for at in range(start, len(entries)) if not entries[at].text.startswith(("|", "+"))), len(entries)
        )
    if head.level in ERROR_LEVELS and entries[start].text.startswith(PYTHON_START) and _introduces_trace(head):
        return _python_end(entries, start + 1, entries[start])
    end = index = start + bool(entries[start - 1] is head and _RUST_PANIC.match(head.text))
    while index < len(entries) and not entries[index].logged and entries[index].unit == head.unit:
        entry = entries[index]
        if not entry.text:
            if index - end >= 2:
                break
            index += 1
        elif _GO_ROUTINE.match(entry.text):
            end = index = index + 1
        elif index > end:
            if head.level in ERROR_LEVELS and _goes_on_after_gap(entry):
                end = index = index + 1
            elif _CAUSE.match(entries[end - 1].text) and (frame := _frame_after_message(entries, end, head)) > end:
                end = index = frame
            else:
                break
        elif is_call(entry) or _CAUSE.match(entry.text) or (entry.margin and _GO_LOCATION.match(entry.text)):
            end = index = index + 1
        elif end > start and _RUBY_ERROR.match(entry.text) and _RUBY_ERROR.match(head.text):
            end = index = index + 1  # its cause
        elif _is_go_frame(entries, index):
            end = index = index + 2
        elif end > start and (entry.indent > head.indent or entry.text == "}"):
            end = index = index + 1  # Node prints an error's properties after its frames
        elif (frame := _frame_after_message(entries, index, head)) > index:
            end = index = frame
        else:
            break
    return end


def exception_end(entries: Sequence[Entry], index: int) -> int:
    """Where the frames start of an exception that stands at `index`, perhaps after an empty line; else `index`."""
    first = index + (not entries[index].text)
    if first >= len(entries) or entries[first].logged or is_call(entries[first]):
        return index
    # Only what is plainly an exception may stand apart, or take several lines.
    longest = _LONGEST_MESSAGE if entries[first].level else 1 if first == index else 0
    for at in range(first + 1, min(first + 1 + longest, len(entries))):
        if entries[at].logged or entries[at].text.startswith(PYTHON_START):
            break
        if is_call(entries[at]):
            return at
    return index


def _introduces_trace(head: Entry) -> bool:
    return head.logged or head.text.startswith(("ERROR:", "CRITICAL:"))


def _goes_on_after_gap(entry: Entry) -> bool:
    """PHP, Rails and Rust's error chains leave a line empty, as do the messages of many database drivers."""
    return is_call(entry) or _CAUSE.match(entry.text) is not None


def _frame_after_message(entries: Sequence[Entry], index: int, head: Entry) -> int:
    """Where frames go on after an exception's message of several lines; `index` if they do not."""
    opener = entries[index - 1]
    if is_call(opener) or not (_CAUSE.match(opener.text) or (opener is head and head.level and not head.logged)):
        return index
    for at in range(index, min(index + _LONGEST_MESSAGE, len(entries))):
        entry = entries[at]
        if is_call(entry):
            return at
        if entry.logged or entry.level or entry.unit != head.unit:
            break
    return index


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
        while (after := _python_detail_end(entries, index)) > index:
            index = after
        link = _python_link(entries, index)
        if link is None:
            return index
        ahead = [at for at in range(link + 1, min(link + 4, len(entries))) if entries[at].text]
        if not ahead or entries[ahead[0]].logged:
            return index
        # An exception that was never raised has no frames.
        index = ahead[0] + entries[ahead[0]].text.startswith(PYTHON_START)


def _python_detail_end(entries: Sequence[Entry], index: int) -> int:
    """Database drivers add lines to an exception's message, some of them after an empty one."""
    at = index + (index < len(entries) and not entries[index].text)
    return at + 1 if at < len(entries) and not entries[at].logged and _DETAIL.match(entries[at].text) else index


def _python_link(entries: Sequence[Entry], index: int) -> int | None:
    """The sentence that chains another exception to the one whose message goes on at `index`."""
    for at in range(index, min(index + _LONGEST_MESSAGE, len(entries))):
        if entries[at].text.startswith(_PYTHON_LINK):
            return at
        if entries[at].logged or entries[at].text.startswith(PYTHON_START):
            break
    return None


def _is_python_frame(entry: Entry, previous: Entry, opener: Entry) -> bool:
    # A paste outside a code block loses its indentation.
    unindented = entry.text.startswith('File "') or (previous.text.startswith('File "') and not entry.level)
    return bool(entry.text) and not entry.logged and (entry.indent > opener.indent or unindented)
