"""Looks a path up in the layouts."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache

from analyzer.lazy_regex import lazy_regex
from analyzer.readers.documents.kinds import kind_named
from analyzer.readers.layouts.catalogue import LAYOUTS
from analyzer.readers.layouts.model import Layout, Treatment
from analyzer.readers.records import LogSource

# A name is bounded, as file systems bound it, so that a crafted path cannot make a pattern slow.
_NAME = "[^/]{1,255}?"
_LONGEST_PATH = 1024
_INNERMOST_GROUP = lazy_regex(r"\([^()]*\)")
_NOT_LITERAL = lazy_regex(r"(?:\[[^\]]*\]|\\[a-z]|\{[^}]*\})[?*+]?|\\?.[?*+]")
_PLACEHOLDER = lazy_regex(r"\{([a-z]+|\*\*?)\}")


@dataclass(frozen=True, slots=True)
class Placement:
    """What a file's path says of it. No `treatment`: nothing."""

    treatment: Treatment | None = None
    layout: Layout | None = None
    names: Mapping[str, str] = field(default_factory=dict)

    @property
    def namespace(self) -> str:
        return self.names.get("namespace", "")

    @property
    def kind(self) -> str:
        return kind_named(self.names.get("resource", ""), self.names.get("group", ""))

    def source(self, file: str) -> LogSource:
        name = self.names.get
        match self.treatment:
            case None:
                return LogSource(file)
            case "pod" | "frames":
                pod, container, previous = name("pod", ""), name("container", ""), "previous" in self.names
                return LogSource(file, "pod", self.namespace, pod, container, name("node", ""), previous=previous)
            case "collector" | "time" | "version":
                return LogSource(file, "collector")
            case _ if self.treatment == "node" or "node" in self.names:
                return LogSource(file, "node", node=name("node", ""), unit=name("unit", ""))
            case _:
                return LogSource(file, "attachment")


class Placer:
    """Places paths, and remembers the bundle roots that the paths so far have shown."""

    def __init__(self) -> None:
        self._roots: dict[str, list[Layout]] = {}
        self._leads: set[tuple[str, str]] = set()  # what stood before a marker: most paths share it, and tell no more

    def notice(self, location: str) -> Iterator[Layout]:
        """The layouts of which this is the first marker under its root."""
        path = f"/{location}"
        if len(path) > _LONGEST_PATH or "/" not in location:
            return
        for literal, layout in _markers():
            if literal not in path or (lead := (layout.marker, path[: path.rindex(literal)])) in self._leads:
                continue
            if marker := _anywhere(layout.marker).search(path):
                self._leads.add(lead)
                known = self._roots.setdefault(path[: marker.start()], [])
                if not any(layout is other for other in known):
                    known.append(layout)
                    yield layout

    def by_path(self, location: str) -> Placement:
        path = f"/{location}"
        if len(path) <= _LONGEST_PATH and "/" in location:
            for literal, layout, treatment, pattern in _file_patterns():
                if literal in path and (match := _anywhere(pattern).search(path)):
                    return _placed(treatment, layout, match)
        return Placement()

    def by_root(self, location: str) -> Placement:
        """Asks the layouts whose roots hold the file, the nearest first."""
        path = f"/{location}"
        end = len(path) if len(path) <= _LONGEST_PATH else 0
        while (end := path.rfind("/", 0, end)) >= 0:
            for layout in self._roots.get(path[:end], ()):
                for treatment, pattern in layout.inside:
                    if match := _anywhere(pattern).match(path, end):
                        return _placed(treatment, layout, match)
            for layout in self._roots.get(path[:end], ()):
                if layout.encloses and "/" in path[end + 1 :]:
                    return Placement("objects", layout)
        return Placement()


def _placed(treatment: Treatment, layout: Layout, match: re.Match[str]) -> Placement:
    return Placement(treatment, layout, {name: value for name, value in match.groupdict().items() if value})


@cache
def _markers() -> list[tuple[str, Layout]]:
    return [(literal, layout) for layout in LAYOUTS if layout.marker for literal in _literals(layout.marker)]


@cache
def _file_patterns() -> list[tuple[str, Layout, Treatment, str]]:
    patterns = [(layout, *entry) for layout in LAYOUTS for entry in layout.files]
    return [(literal, *entry) for entry in patterns for literal in _literals(entry[2])]


def _literals(pattern: str) -> list[str]:
    """Texts of which a matching path holds one. Trying them first spares compiling and running most patterns."""
    while _INNERMOST_GROUP.search(pattern):
        pattern = _INNERMOST_GROUP.sub("\0", pattern)
    branches = _NOT_LITERAL.sub("\0", pattern).replace("\\.", ".").split("|")
    return [max(branch.split("\0"), key=len) for branch in branches]


@cache
def _anywhere(pattern: str) -> re.Pattern[str]:
    def expand(placeholder: re.Match[str]) -> str:
        return {"*": _NAME, "**": ".+"}.get(placeholder[1]) or f"(?P<{placeholder[1]}>{_NAME})"

    return re.compile(f"/(?:{_PLACEHOLDER.sub(expand, pattern)})$")
