"""One command's output while it is being read: its lines, what is known about them, and what was found."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from analyzer.readers.kubectl.commands import ParsedCommand
from analyzer.readers.kubectl.kinds import api_version_of, is_cluster_scoped
from analyzer.readers.kubectl.values import known
from analyzer.readers.records import FieldPath, Json, Listing, ObjectRecord, View

# Indexes of the first and last line of each field. The empty path stands for the whole object.
Places = Mapping[FieldPath, tuple[int, int]]


@dataclass(frozen=True, slots=True)
class TextOrigin:
    file: str
    texts: Sequence[str]
    numbers: Sequence[int]
    places: Places

    def span(self, path: FieldPath) -> tuple[int, int]:
        while path not in self.places:
            path = path[:-1]
        first, last = self.places[path]
        return self.numbers[first], self.numbers[last]

    def lines(self, first: int, last: int) -> list[str]:
        """Only the section's lines are known. A wrapped line is given whole, and its continuations as empty."""
        start, stop = bisect_left(self.numbers, first), bisect_left(self.numbers, last + 1)
        by_number: dict[int, str] = {}
        for index in range(start, stop):
            number = self.numbers[index]
            by_number[number] = (
                f"{by_number[number]}\n{self.texts[index]}" if number in by_number else self.texts[index]
            )
        return [by_number.get(number, "") for number in range(max(first, 1), min(last, self.numbers[-1]) + 1)]


@dataclass(slots=True)
class Output:
    """`kind` and `namespace` come from the command, or else from the collector's path."""

    file: str
    lines: Sequence[str]
    numbers: Sequence[int]
    command: ParsedCommand | None
    kind: str
    namespace: str
    complete: bool
    records: list[ObjectRecord | Listing] = field(default_factory=list)
    consumed: set[int] = field(default_factory=set)
    undescribed_until: int = 0  # the lines before this index were tried as a description, and are none
    lines_tried_in_vain: int = 0

    def add(self, kind: str, namespace: str, name: str, fields: Json, view: View, places: Places) -> ObjectRecord:
        """Completes `fields` with the object's identity and records it."""
        if is_cluster_scoped(kind):
            namespace = ""
        body = known(apiVersion=api_version_of(kind), kind=kind)
        body.update((key, value) for key, value in fields.items() if value != {} or key not in ("spec", "status"))
        body["metadata"] = {**fields.get("metadata", {}), "name": name, **known(namespace=namespace)}
        record = ObjectRecord(
            kind, namespace, name, body, view, TextOrigin(self.file, self.lines, self.numbers, places)
        )
        self.records.append(record)
        return record


def is_elision(text: str) -> bool:
    """Whether a stripped line is someone's mark for lines left out."""
    return len(text) < 24 and ("..." in text or "…" in text or "snip" in text) and ":" not in text
