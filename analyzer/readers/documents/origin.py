"""Works out on which lines a field stands, by parsing its object again when it is cited."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from msgspec import Struct

from analyzer.readers.documents.shapes import EVENT_FIELDS
from analyzer.readers.documents.stored_text import Text
from analyzer.readers.documents.yaml_values import DEEPEST, YamlError, yaml_events
from analyzer.readers.records import FieldPath

_WRITTEN_AS = {core.lower(): written.lower() for written, core in EVENT_FIELDS.items()}


@dataclass(slots=True)
class _Node:
    """Lines count from 0 at the object's start. Keys are in lower case, which also finds Go's field names."""

    first: int
    last: int
    children: dict[str | int, _Node] = field(default_factory=dict)


class DocumentOrigin(Struct, frozen=True):
    text: Text
    start: int
    end: int
    grafted_at: FieldPath = ()  # where in the object a pasted fragment was put

    @property
    def file(self) -> str:
        return self.text.file

    def lines(self, first: int, last: int) -> list[str]:
        return self.text.lines(first, last)

    def span(self, path: FieldPath) -> tuple[int, int]:
        source = self.text.between(self.start, self.end).rstrip()
        first, last = 0, source.count(b"\n")
        path = path[len(self.grafted_at) :] if path[: len(self.grafted_at)] == self.grafted_at else ()
        if path and last and (node := _find(_outline(source, is_item=not self._is_list), path)):
            first, last = min(node.first, last), min(node.last, last)
        return self.text.line_at(self.start, first), self.text.line_at(self.start, last)

    @property
    def _is_list(self) -> bool:
        return self.grafted_at[-1:] in (("conditions",), ("containerStatuses",))


def _find(root: _Node, path: FieldPath) -> _Node | None:
    node = root
    for step in path:
        key = step.lower() if isinstance(step, str) else step
        child = node.children.get(key)
        if child is None and node is root and isinstance(key, str):
            if key == "metadata":  # Go's field names have it inline
                continue
            child = node.children.get(_WRITTEN_AS.get(key, key))
        if child is None:
            break
        node = child
    return None if node is root else node


@lru_cache(maxsize=32)
def _outline(source: bytes, *, is_item: bool) -> _Node:
    """JSON is read as the YAML that it is, but for its tabs and surrogate escapes."""
    if source[:1] in b"{[":
        source = source.replace(b"\t", b" ").replace(b"\\ud", b"\\u0").replace(b"\\uD", b"\\u0")
    root = _Node(0, 0)
    events = yaml_events(source)
    with suppress(YamlError, StopIteration):
        opening = next(event for event in events if type(event).__name__.startswith(("Mapping", "Sequence")))
        _fill(root, opening, events, 0)
    return root.children.get(0, root) if is_item else root


def _fill(node: _Node, event: Any, events: Iterator[Any], depth: int) -> None:
    kind = type(event).__name__
    if depth > DEEPEST:
        raise YamlError
    if kind in ("ScalarEvent", "AliasEvent"):
        # A block scalar's end mark is at the start of the line after it.
        end = event.end_mark
        node.last = max(node.first, end.line - (getattr(event, "style", "") in ("|", ">") and end.column == 0))
        return
    while not type(inner := next(events)).__name__.endswith("EndEvent"):
        child = _Node(inner.start_mark.line, inner.start_mark.line)
        if kind == "MappingStartEvent":
            node.children[str(getattr(inner, "value", "")).lower()] = child
            inner = next(events)
        else:
            node.children[len(node.children)] = child
        _fill(child, inner, events, depth + 1)
        node.last = child.last
    if event.flow_style:
        node.last = inner.start_mark.line
