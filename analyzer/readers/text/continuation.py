"""Tells a line that goes on with the message before it from one that starts its own."""

from __future__ import annotations

from analyzer.lazy_regex import lazy_regex
from analyzer.readers.text.entries import LATER_FIELDS, Entry
from analyzer.readers.text.shapes import is_result_line

_FAILURE_WORDS = ("error", "fail", "unable", "cannot", "could not", "couldn't", "denied", "forbidden", "not found")
_OWN_FAILURE = lazy_regex(
    r"(?i)(?:error(?! occurred)|errors|err|failed|unable|cannot|can't|could not|couldn't|fatal)\b"
    r"|[\w.-]++: (?:error|line \d|command not found)"
)
_OTHER_PROGRAM = lazy_regex(
    r"make(?:\[\d++\])?: |(?:ba|z)?sh: |exit (?:status|code) \d++$|command terminated with|[\w-]++\.go:\d++: "
)
_PROGRESS = lazy_regex(r"[a-z]{3,20}(?<=ing)\b")
_KEY = lazy_regex(r"(?:- )?\"?[A-Za-z][\w./-]{0,80}+(?: [A-Z]\w{0,20}+){0,3}\"?:(?:\s++|$)")
_DANGLING_WORD = lazy_regex(r" (?:a|an|the|to|for|of|in|on|at|by|from|with|and|or|is|not|tcp|rpc|Get|Post|Put|Head)$")
_DANGLING_MARKS = (":", ",", "=", "(", "[")
_PATCH_REPORT = ("{", "to:", "Resource: ", "Name: ", "Object: ", "for: ")
_WRAP_WIDTHS = range(70, 161)


def mentions_failure(text: str) -> bool:
    lowered = text.lower()
    return any(word in lowered for word in _FAILURE_WORDS)


def is_item(text: str) -> bool:
    """A bullet of an error's list, but no entry of a YAML list."""
    return text.startswith(("* ", "• ")) or (text.startswith("- ") and not _KEY.match(text))


class OpenMessage:
    """A message whose first line is `head`. It is offered the following lines in order."""

    def __init__(self, head: Entry) -> None:
        self._head = head
        self._has_items = False
        self._quotes = head.text.count('"')
        self.is_failure = head.level in ("warning", "error", "fatal") or mentions_failure(head.text)

    def separator(self, last: Entry, entry: Entry) -> str:
        """What joins `entry` to the message, whose latest line is `last`; empty if it is no part of it."""
        head, text = self._head, entry.text
        if last is not head:
            self._quotes += last.text.count('"')
        if is_item(text):
            self._has_items = self._has_items or (self.is_failure and last.text.endswith(":"))
            return "\n" if self._has_items or (self.is_failure and entry.indent > head.indent) else ""
        if entry.escaped and LATER_FIELDS.match(text):
            return " "
        if text.startswith(_PATCH_REPORT) and "error when applying patch" in head.text[:200]:
            return "\n"
        if not head.level and not head.logged and (key := _KEY.match(head.text)):
            if head.text[key.end() :] in ("", "{", "[") and not self.is_failure:
                return ""
            if self._is_folded_value(last, entry):
                return " "
            if _KEY.match(text):
                return ""
        return self._after_failure(last, entry) if self.is_failure and not is_result_line(text) else ""

    def _is_folded_value(self, last: Entry, entry: Entry) -> bool:
        """YAML and `kubectl describe` fold a long value onto lines that are indented beyond its key."""
        head = self._head
        key_indent = head.indent + (2 if head.text.startswith("- ") else 0)
        is_block = head.text.endswith(("|", "|-", "|+"))
        return entry.indent > key_indent and not (is_block and (entry.level or last is not head))

    def _after_failure(self, last: Entry, entry: Entry) -> str:
        head, text = self._head, entry.text
        deeper = entry.indent > head.indent
        wrapped = _may_be_word_wrapped(last, entry)
        dangling_word = wrapped and _DANGLING_WORD.search(last.text[-8:]) is not None
        if entry.level:
            if head.level == "fatal" and deeper:
                return "\n"  # a panic that was recovered and raised again
            return " " if dangling_word and text[0].islower() else ""
        if deeper:
            return "\n" if "\t" in entry.margin or self._has_items else " "
        if dangling_word or last.text.endswith(_DANGLING_MARKS) or text[0] == ",":
            return " "
        if _OWN_FAILURE.match(text) or _OTHER_PROGRAM.match(text) or text[:12] == head.text[:12]:
            return ""
        if entry.indent < head.indent and not head.logged:
            return ""
        if self._quotes % 2 and not entry.escaped and '"' in text:
            return " "
        if wrapped:
            return " " if text[0].islower() or text[0] in '"(' else ""
        stands_alone = mentions_failure(text[:40]) or _PROGRESS.match(text) or _KEY.match(text)
        outgrows = len(last.text) < _WRAP_WIDTHS.start < len(text)
        return " " if text[0].islower() and not stands_alone and not outgrows else ""


def _may_be_word_wrapped(last: Entry, entry: Entry) -> bool:
    """The first word of `entry` would not have fitted on the line before, at a usual width."""
    first_word = entry.text[:200].partition(" ")[0]
    needed = len(last.text) + 1 + len(first_word)
    is_long = len(last.text) < _WRAP_WIDTHS.stop and needed >= _WRAP_WIDTHS.start
    return is_long and (needed > len(entry.text) or " " not in entry.text)
