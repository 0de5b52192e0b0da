"""Joins the lines of one message into a record, and keeps independent messages apart."""

from __future__ import annotations

import re
from collections.abc import Sequence

from analyzer.readers.records import Command, Line
from analyzer.readers.text.entries import Entry
from analyzer.readers.text.shapes import is_result_line
from analyzer.readers.text.traces import is_call, trace_end

_FAILURE_WORD = re.compile(r"(?i)\b(?:err(?:ors?)?|fail(?:ed|ure|s)?|unable|cannot|could not|denied|forbidden)\b")
_OWN_FAILURE = re.compile(
    r"(?i)(?:errors?|err|failed|unable|cannot|can't|could not|couldn't|fatal)\b|[\w.-]++: (?:error|line \d)"
)
_OTHER_PROGRAM = re.compile(r"make(?:\[\d++\])?: |(?:ba|z)?sh: |exit (?:status|code) \d++$|command terminated with")
_MULTIERROR = re.compile(r"\d errors? occurred:$")
_ITEM = re.compile(r"[*•-] ")
_KEY = re.compile(r"(?:- )?\"?[A-Za-z][\w./-]{0,80}+(?: [A-Z]\w{0,20}+){0,3}\"?:(?:\s++|$)")
_DANGLING = re.compile(
    r"(?:[:,=(\[]|\b(?:a|an|the|to|for|of|in|on|at|by|from|with|and|or|is|not|tcp|Get|Post|Put|Head))$"
)
_PATCH_REPORT = ("{", "to:", "Resource: ", "Name: ", "Object: ", "for: ")
_TERRAFORM_SOURCE = re.compile(r"with [\w.\[\]\"/-]++,$|on \S++ line \d++")
_SAME_WRITE = 1.0  # seconds between the lines of one message


def group(entries: Sequence[Entry], command: Command | None = None) -> list[Line]:
    lines = []
    index = 0
    while index < len(entries):
        head = entries[index]
        index += 1
        if not head.text:
            continue
        line = Line(head.text, head.line, head.end_line, head.time, head.level, command, head.node, head.unit)
        if head.escaped and not head.level and _FAILURE_WORD.search(head.text):
            line.level = head.outer_level
        if index < len(entries) and not entries[index].logged:
            index = _Record(entries, index, line).complete()
        lines.append(line)
    return lines


class _Record:
    """A record as it grows from its first line, which is the entry before `index`."""

    def __init__(self, entries: Sequence[Entry], index: int, line: Line) -> None:
        self.entries, self.index, self.line = entries, index, line
        self.head = self.last = entries[index - 1]
        self.parts = [self.head.text]
        self.quotes = self.head.text.count('"')
        self.is_failure = line.level in ("warning", "error", "fatal") or bool(_FAILURE_WORD.search(line.text))
        self.has_items = False

    def complete(self) -> int:
        """Fill in the line and return the index of the first entry after it."""
        while self.index < len(self.entries) and not self.entries[self.index].logged:
            if self._take_trace():
                break
            if not (self._take_klog_value() or self._take_terraform_detail() or self._take_continuation()):
                break
        if len(self.parts) > 1:
            self.line.text = "".join(self.parts)
        return self.index

    def _take(self, separator: str) -> None:
        entry = self.entries[self.index]
        self.index += 1
        if entry.text:
            self.parts += (separator, entry.text)
            self.quotes += entry.text.count('"')
            self.line.end_line = max(self.line.end_line, entry.end_line)
            self.last = entry

    def _take_trace(self) -> bool:
        start = self.index
        # A logger prints the exception on the line after its own message.
        if self.head.logged and self.is_failure and start + 1 < len(self.entries) and is_call(self.entries[start + 1]):
            start += 1
        end = trace_end(self.entries, start, self.head)
        if end == start:
            return False
        if not self.line.level and is_call(self.entries[start]):
            self.line.level = "error"
        while self.index < end:
            self._take("\n")
        return True

    def _take_klog_value(self) -> bool:
        """klog prints a value of several lines between `key=<` and ` >`."""
        if not self.last.text.endswith("=<"):
            return False
        start = self.index
        while self.index < len(self.entries) and self._is_inside_value(self.entries[self.index]):
            is_closer = self.entries[self.index].text.startswith(">")
            self._take("\n")
            if is_closer:
                break
        return self.index > start

    def _is_inside_value(self, entry: Entry) -> bool:
        return entry.unit == self.head.unit and (entry.indent > self.head.indent or entry.text[:1] in ("", ">"))

    def _take_terraform_detail(self) -> bool:
        """Terraform prints a summary, the source it concerns and a word-wrapped detail, with blank lines between."""
        entries = self.entries
        if self.last is not self.head or not self.head.text.startswith(("Error: ", "Warning: ")):
            return False
        start = self.index
        if self.head.boxed:
            while self.index < len(entries) and entries[self.index].boxed and not self._starts_message():
                self._take_wrapped()
        elif start + 1 < len(entries) and not entries[start].text and _TERRAFORM_SOURCE.match(entries[start + 1].text):
            for _paragraph in ("source", "detail"):
                if self.index < len(entries) and not entries[self.index].text:
                    self.index += 1
                while self.index < len(entries) and entries[self.index].text and not self._starts_message():
                    self._take_wrapped()
        return self.index > start

    def _starts_message(self) -> bool:
        entry = self.entries[self.index]
        wrapped_before_it = self.entries[self.index - 1].text and _DANGLING.search(self.last.text[-8:])
        return entry.logged or (bool(entry.level) and not wrapped_before_it)

    def _take_wrapped(self) -> None:
        entry, previous = self.entries[self.index], self.entries[self.index - 1]
        self._take(" " if previous.text and not entry.margin and not _ITEM.match(entry.text) else "\n")

    def _take_continuation(self) -> bool:
        entry = self.entries[self.index]
        if not entry.text or not self._written_together(entry):
            return False
        separator = self._separator(entry)
        if separator:
            self._take(separator)
        return bool(separator)

    def _written_together(self, entry: Entry) -> bool:
        if entry.unit and (entry.unit, entry.node) != (self.head.unit, self.head.node):
            return False
        return entry.time is None or self.last.time is None or abs(entry.time - self.last.time) <= _SAME_WRITE

    def _separator(self, entry: Entry) -> str:
        """What joins `entry` to this record; empty if it is no part of it."""
        text, ending = entry.text, self.last.text[-24:]
        deeper = entry.indent > self.head.indent
        if _ITEM.match(text) and not _KEY.match(text.removeprefix("* ") if text[0] == "-" else ""):
            self.has_items = self.has_items or bool(
                _MULTIERROR.search(ending) or (self.is_failure and ending[-1] == ":")
            )
            return "\n" if self.has_items or (deeper and self.is_failure) else ""
        if entry.escaped and text.startswith(('" ', '",')):
            return " "  # the fields after the one that held the lines
        if "error when applying patch" in self.head.text[:200] and text.startswith(_PATCH_REPORT):
            return "\n"
        if not self.head.level and not self.head.logged and (key := _KEY.match(self.head.text)):
            if key.end() == len(self.head.text) and not self.is_failure:
                return ""
            if self._continues_value(entry):
                return " "
            if _KEY.match(text):
                return ""
        if not self.is_failure or is_result_line(text):
            return ""
        dangling = bool(_DANGLING.search(ending))
        if entry.level:
            if self.head.level == "fatal" and deeper:
                return "\n"  # a panic that was recovered and raised again
            return " " if dangling and ending[-1] != ":" and text[0].islower() else ""
        if deeper:
            return "\n" if "\t" in entry.margin or self.has_items else " "
        if dangling:
            return " "
        if _OWN_FAILURE.match(text) or _OTHER_PROGRAM.match(text) or text[:12] == self.head.text[:12]:
            return ""
        if entry.indent < self.head.indent and not self.head.logged:
            return ""
        inside_quotes = self.quotes % 2 == 1 and not entry.escaped and '"' in text
        return " " if text[0].islower() or text[0] in '"(' or inside_quotes else ""

    def _continues_value(self, entry: Entry) -> bool:
        """YAML and `kubectl describe` fold a long value onto lines that are indented beyond its key."""
        key_indent = self.head.indent + (2 if self.head.text.startswith("- ") else 0)
        is_block = self.head.text.endswith(("|", "|-", "|+"))
        return entry.indent > key_indent and not (is_block and (entry.level or self.last is not self.head))
