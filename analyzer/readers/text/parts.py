"""Deals a file's lines out to the logs that it joins, so that one pod's lines are never another's evidence."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from analyzer.lazy_regex import lazy_regex
from analyzer.readers.kubectl.commands import parse_command
from analyzer.readers.records import Command, Line, LogSource, Passage
from analyzer.readers.text.entries import entries_of
from analyzer.readers.text.escapes import strip_colours
from analyzer.readers.text.grouping import group
from analyzer.readers.text.labels import writer_of
from analyzer.readers.text.rows import Row
from analyzer.readers.text.sections import Section

_RUNTIMES = frozenset({"docker", "podman", "nerdctl", "crictl"})
_STERN = lazy_regex(r"(?:kubectl )?(?:stern|kubetail) ")
_STERN_NAMESPACE = lazy_regex(r" (?:-n|--namespace)[ =]([a-z0-9-]++)(?: |$)")
_HEADINGS = [
    lazy_regex(pattern)
    for pattern in (
        r"(?:.*/)?(?P<namespace>[a-z0-9-]++)_(?P<pod>[a-z0-9.-]++)_[0-9a-f-]{32,36}/(?P<container>[a-z0-9-]++)/\d+\.log",
        r"(?:.*/)?(?P<pod>[a-z0-9.-]++)_(?P<namespace>[a-z0-9-]++)_(?P<container>[a-z0-9-]+)-[0-9a-f]{64}\.log",
        r"(?P<container>[a-z][\w-]*+) \[\"?[0-9a-f]{12,64}\"?\]",  # minikube's, as is the next
        r"(?P<unit>kubelet|containerd|Docker|CRI-O|dmesg)",
    )
]
_UNITS = {"Docker": "docker", "CRI-O": "crio"}


class SectionWriters:
    """Whose a section's lines are. `source` is the file's own unless the section shows a log."""

    def __init__(self, file: LogSource, section: Section) -> None:
        self._file, self._section = file, section
        shown = _shown_by(section.command.text, file) if section.command else None
        if section.heading:
            shown = _named_by(section.heading, file)
        self._shows_log = shown is not None and not section.label
        self.source = shown._replace(part=section.line) if shown else _labelled(file, section.label)

    def source_of(self, label: str) -> LogSource:
        if label == self._section.label:
            return self.source
        return _labelled(self.source if self._shows_log else self._file, label)

    def command_of(self, label: str) -> Command | None:
        """What a container printed under `docker compose up` does not say how that command went."""
        return self._section.command if self._shows_log or label == self._section.label else None


def _labelled(source: LogSource, label: str) -> LogSource:
    if not label:
        return source
    namespace, pod, container = writer_of(label)
    return source._replace(namespace=namespace or source.namespace, pod=pod, container=container)


def _shown_by(command: str, file: LogSource) -> LogSource | None:
    if _STERN.match(command):
        return file._replace(namespace=namespace[1] if (namespace := _STERN_NAMESPACE.search(command)) else "")
    parsed = parse_command(command) if " log" in command else None
    if parsed is None or parsed.verb not in ("logs", "log"):
        return None
    if parsed.program != "kubectl":
        return file if parsed.program in _RUNTIMES else None
    return file._replace(
        namespace=parsed.namespace,
        pod=parsed.name if parsed.kind == "Pod" else "",
        container=parsed.flags.get("container", ""),
        previous=parsed.flags.get("previous", "false") != "false",
    )


def _named_by(heading: str, file: LogSource) -> LogSource:
    names = next((match.groupdict() for pattern in _HEADINGS if (match := pattern.fullmatch(heading))), {})
    namespace, pod, container, unit = (names.get(name, "") for name in ("namespace", "pod", "container", "unit"))
    return file._replace(namespace=namespace, pod=pod, container=container, unit=_UNITS.get(unit, unit))


@dataclass(slots=True)
class _Part:
    lines: list[Line] = field(default_factory=list)
    commands: list[Command] = field(default_factory=list)
    own: dict[int, str] = field(default_factory=dict)


class Parts:
    """The logs in `raw`, which is the file from `first_line` on. Lines that no other log takes are the file's own."""

    def __init__(self, file: LogSource, raw: Sequence[str], first_line: int) -> None:
        self._file, self._raw, self._first_line = file, raw, first_line
        self._parts: dict[LogSource, _Part] = defaultdict(_Part)

    def add(self, section: Section, taken: set[int]) -> None:
        """`taken` has the indexes of the rows that were read as objects."""
        writers = SectionWriters(self._file, section)
        by_label: dict[str, list[tuple[int, Row]]] = {} if section.rows else {section.label: []}
        for index, row in enumerate(section.rows):
            by_label.setdefault(row.label.rstrip(), []).append((index, row))
        if writers.source == self._file:
            by_label.setdefault("", [])
        for label, rows in by_label.items():
            source, command = writers.source_of(label), writers.command_of(label)
            part = self._parts[source]
            if command and section.line >= self._first_line and part.commands[-1:] != [command]:
                part.commands.append(command)
            for is_taken, run in groupby(rows, lambda item: item[0] in taken):
                if not is_taken:
                    part.lines += group(entries_of(row for _, row in run), command)
            if source != self._file:
                self._claim(part, [row for _, row in rows])

    def passages(self) -> Iterator[Passage]:
        rest = self._parts.pop(self._file, _Part())
        if not self._parts:
            yield Passage(self._file, rest.lines, rest.commands, self._raw, self._first_line)
            return
        claimed = {number for part in self._parts.values() for number in (*part.own, *(c.line for c in part.commands))}
        claimed.update(source.part for source in self._parts)
        claimed.difference_update(command.line for command in rest.commands)
        rest.own = {number: text for number, text in enumerate(self._raw, self._first_line) if number not in claimed}
        if rest.lines or rest.commands:
            self._parts = {self._file: rest, **self._parts}
        for source, part in self._parts.items():
            own = dict(sorted(part.own.items()))
            yield Passage(source, part.lines, part.commands, self._raw, self._first_line, own)

    def _claim(self, part: _Part, rows: Sequence[Row]) -> None:
        for row in rows:
            # The pieces of a line that a runtime split may lie far apart, with others' lines between them.
            for number in range(row.line, row.end_line + 1) if row.seams or not row.label else (row.line,):
                text = self._raw[number - self._first_line]
                part.own[number] = strip_colours(text).replace(row.label, "", 1) if row.label else text
