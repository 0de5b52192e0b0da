"""Finds where a description ends, and nests its lines."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from analyzer.lazy_regex import lazy_regex
from analyzer.readers.kubectl import event_rows, events
from analyzer.readers.kubectl.describe.entries import Entry
from analyzer.readers.kubectl.describe.relevel import relevel
from analyzer.readers.kubectl.describe.vocabulary import (
    BARE_HEADINGS,
    CONDITION_KEYS,
    CONTAINER_KEYS,
    REPEATED_KEYS,
    SECTION_KEYS,
    STATE_KEYS,
    TOP_KEYS,
)
from analyzer.readers.kubectl.output import is_elision

_KEY = lazy_regex(r"([^:]{1,317}+):(?:\s++|$)")
_TITLE = lazy_regex(r"(?!Error|ERROR|Warning|WARN)[A-Z][A-Za-z0-9 -]{0,60}+")
_OTHER_OUTPUT = lazy_regex(rf"{events.HEADING}|NAME\s++[A-Z]|NAMESPACE\s++[A-Z]|{event_rows.ROW_START}")
_LOG_OR_PROMPT = lazy_regex(r"[$#>] |```|[IWEF]\d{4} |\[?\d{4}[-/]\d\d|[Ee]rror\b|time=|\{")
_QUOTA_HEADER = lazy_regex(r"Resource\s++Used\s++Hard")
_MAX_MESSAGE_LINES = 200
_MAX_DEPTH = 40


@dataclass(frozen=True, slots=True)
class Outline:
    root: Entry
    entries: list[Entry]  # those that stand in the text, in its order
    end: int  # the index after the last of them


def read_outline(lines: Sequence[str], start: int) -> Outline:
    first = _entry(lines[start], start)
    in_container = first.key in CONTAINER_KEYS
    in_conditions = first.key == "Last Transition Time"
    # Where a paste starts inside a container, or has lost its indentation, the keys alone give the levels.
    by_keys = in_container
    base = first.indent = first.indent if in_container else _base_indent(lines, first)
    margin = base - 1 if in_conditions else base  # where the top level would stand
    entries = [first]
    seen = {first.key}
    section = first.key
    index = start + 1
    while index < len(lines):
        if not lines[index].strip():
            index += 1
            continue
        entry, previous = _entry(lines[index], index), entries[-1]
        after_gap = index > previous.end + 1
        if previous.key.endswith("Message") and previous.end == previous.first:
            resume = _exit_code_after(lines, previous) or (0 if by_keys else _end_of_message(lines, previous, margin))
            if resume > index:
                _fold_message(lines, previous, resume)
                index = resume
                continue
        if is_elision(entry.text):
            index += 1
            continue
        is_outer = entry.indent <= base
        if (is_outer or after_gap or not entry.key or entry.key == "Events") and _starts_other_output(
            lines, entry, base
        ):
            break
        if is_outer and not by_keys and previous.key in SECTION_KEYS and not previous.value:
            by_keys = previous.indent <= base and not _is_top_line(entry)
        if by_keys:
            if _ends_unindented(entry, section, after_gap):
                break
        elif in_conditions and entry.indent == base and entry.key in CONDITION_KEYS:
            pass  # these repeat, once for each condition
        elif is_outer and _continues(entry, section, after_gap):
            entry.indent = base + 1
        elif is_outer:
            is_known = entry.key in TOP_KEYS or entry.text in BARE_HEADINGS or _QUOTA_HEADER.match(entry.text)
            if entry.key == "Name" or (entry.key in seen and entry.key not in REPEATED_KEYS):
                break
            if not is_known and ((after_gap and section != "Annotations") or not _TITLE.fullmatch(entry.key)):
                break
            entry.indent = margin
            section = "Quota" if _QUOTA_HEADER.match(entry.text) else entry.key
            if entry.key:
                seen.add(entry.key)
        if by_keys and entry.key in ("Volumes", "QoS Class", "Conditions"):
            section = entry.key
        entries.append(entry)
        index += 1

    nested = relevel(entries) if by_keys else entries
    if in_conditions and not by_keys:
        nested = [Entry(start, margin, "", "Conditions", ""), *entries]
    return Outline(_nest(nested, start), entries, entries[-1].end + 1)


def _entry(line: str, index: int) -> Entry:
    if "\t" in line:
        margin = len(line) - len(line.lstrip())
        line = line[:margin].expandtabs() + line[margin:]
    text = line.lstrip()
    indent = len(line) - len(text)
    text = text.rstrip()
    if match := _KEY.match(text):
        return Entry(index, indent, text, match[1], text[match.end() :])
    return Entry(index, indent, text, "", text)


def _base_indent(lines: Sequence[str], first: Entry) -> int:
    """A selection often starts at the first word, so that only the later lines keep their margin."""
    siblings = {"Name": TOP_KEYS, "Last Transition Time": CONDITION_KEYS}.get(first.key)
    if siblings and first.first + 1 < len(lines):
        second = _entry(lines[first.first + 1], first.first + 1)
        if second.key in siblings:
            return second.indent
    return first.indent


def _is_top_line(entry: Entry) -> bool:
    return entry.key in TOP_KEYS and entry.key not in ("IP", "Labels", "Type", "Message")


def _starts_other_output(lines: Sequence[str], entry: Entry, base: int) -> bool:
    if entry.text == "Events:" and entry.indent > base:  # a custom resource may have a field of this name
        return any(_OTHER_OUTPUT.match(line.strip()) for line in lines[entry.first + 1 : entry.first + 2])
    return _OTHER_OUTPUT.match(entry.text) is not None


def _continues(entry: Entry, section: str, after_gap: bool) -> bool:
    """Whether a line at the margin belongs under the entry before it."""
    if section == "Quota":
        return not after_gap and not entry.key and len(entry.text.split()) == 3
    if section in ("Labels", "Annotations", "Taints") and not after_gap and not entry.text[0].isupper():
        word = entry.text.split(None, 1)[0]
        is_json = section == "Annotations" and word[0] in "{["
        return is_json or (("=" in word or ":" in word) and not _LOG_OR_PROMPT.match(word))
    return False


def _ends_unindented(entry: Entry, section: str, after_gap: bool) -> bool:
    if entry.key == "Name":
        return section != "Volumes" or after_gap
    if after_gap and not (entry.key in TOP_KEYS or entry.key in CONTAINER_KEYS or entry.key in STATE_KEYS):
        return True
    return entry.indent == 0 and _LOG_OR_PROMPT.match(entry.text) is not None


def _exit_code_after(lines: Sequence[str], message: Entry) -> int | None:
    """A termination message may be any text, often a log's tail, but the exit code always follows it."""
    for index in range(message.first + 1, min(message.first + _MAX_MESSAGE_LINES, len(lines))):
        text = lines[index].lstrip()
        if text.startswith("Exit Code:"):
            return index
        if text.startswith(("State:", "Last State:", "Reason:", "Message:", "Ready:", "Events:")):
            break
    return None


def _end_of_message(lines: Sequence[str], message: Entry, base: int) -> int:
    """kubectl prints a message's later lines as they are. They end where the description's keys resume."""
    has_gap = False
    for index in range(message.first + 1, min(message.first + _MAX_MESSAGE_LINES, len(lines))):
        entry = _entry(lines[index], index)
        has_gap = has_gap or not entry.text
        if base < entry.indent <= message.indent and _TITLE.fullmatch(entry.key):
            return index
        if entry.indent <= base and entry.key != "Name" and (entry.key in TOP_KEYS or entry.key == "Events"):
            return message.first + 1 if has_gap else index  # after a gap it may be another paste
        if (entry.key == "Name" and entry.indent <= base) or _OTHER_OUTPUT.match(entry.text):
            break
    return message.first + 1


def _fold_message(lines: Sequence[str], message: Entry, resume: int) -> None:
    more = [line.rstrip() for line in lines[message.first + 1 : resume]]
    while not more[-1]:
        more.pop()
    # Lines that hang under the value were folded by an editor, not by the program that wrote the message.
    is_folded = all(line.startswith(" " * (message.indent + 2)) for line in more)
    message.value = (
        " ".join([message.value, *map(str.strip, more)]) if is_folded else "\n".join([message.value, *more])
    ).strip()
    message.end = message.first + len(more)


def _nest(entries: list[Entry], start: int) -> Entry:
    root = Entry(start, -2, "", "", "")
    stack = [root]
    for entry in entries:
        while stack[-1].indent >= entry.indent or len(stack) > _MAX_DEPTH:
            stack.pop()
        stack[-1].children.append(entry)
        stack.append(entry)
    return root
