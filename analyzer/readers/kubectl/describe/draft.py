"""An object under construction that remembers which lines each field came from."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from analyzer.readers.kubectl.describe.entries import Entry
from analyzer.readers.records import FieldPath, Json

Convert = Callable[[str], Any]
# For each key of a description: the field it fills, and what turns its text into the field's value.
FieldMap = Mapping[str, tuple[str, Convert]]


class Draft:
    """One map within the object."""

    __slots__ = ("fields", "path", "places")

    def __init__(self, fields: Json, path: FieldPath, places: dict[FieldPath, tuple[int, int]]) -> None:
        self.fields = fields
        self.path = path
        self.places = places

    @classmethod
    def of(cls, entry: Entry) -> Draft:
        return cls({}, (), {(): (entry.first, entry.last)})

    def put(self, name: str, value: Any, entry: Entry | None) -> None:
        """None and the empty string stand for what the text does not show, and are left out."""
        if value is not None and value != "":
            self.fields[name] = value
            self._place((*self.path, name), entry)

    def copy(self, parent: Entry, field_map: FieldMap) -> None:
        """Of a repeated key only the first is taken, and the others stay unused."""
        for entry in parent.children:
            if (target := field_map.get(entry.key)) and target[0] not in self.fields:
                entry.used = True
                self.put(target[0], target[1](entry.folded() if entry.children else entry.value), entry)

    def map(self, name: str, entry: Entry | None = None) -> Draft:
        path = (*self.path, name)
        self._place(path, entry)
        return Draft(self.fields.setdefault(name, {}), path, self.places)

    def append(self, name: str, fields: Json, entry: Entry | None) -> Draft:
        items = self.fields.setdefault(name, [])
        path = (*self.path, name, len(items))
        items.append(fields)
        self._place(path, entry)
        if entry:
            self.places[path[:-1]] = (self.places.get(path[:-1], (entry.first,))[0], self.places[path][1])
        return Draft(fields, path, self.places)

    def _place(self, path: FieldPath, entry: Entry | None) -> None:
        if entry:
            self.places[path] = (entry.first, entry.last)
