"""A description as a tree of `Key: value` entries."""

from __future__ import annotations

from collections.abc import Iterator


class Entry:
    """A line and the lines under it. `key` is empty for a line that has none, such as a table row.

    Reading an entry through `get`, `all` or `items` marks it as used: its line is then accounted for by the object.
    """

    __slots__ = ("children", "end", "first", "indent", "key", "text", "used", "value")

    def __init__(self, index: int, indent: int, text: str, key: str, value: str) -> None:
        self.first = index
        self.end = index  # the last line of the value, which may be folded
        self.indent = indent
        self.text = text
        self.key = key
        self.value = value
        self.children: list[Entry] = []
        self.used = False

    @property
    def last(self) -> int:
        entry = self
        while entry.children:
            entry = entry.children[-1]
        return entry.end

    def find(self, *keys: str) -> Entry | None:
        for child in self.children:
            if child.key in keys:
                return child
        return None

    def get(self, *keys: str) -> Entry | None:
        entry = self.find(*keys)
        if entry:
            entry.used = True
        return entry

    def value_of(self, *keys: str) -> str:
        entry = self.get(*keys)
        return entry.value if entry else ""

    def descendants(self) -> Iterator[Entry]:
        stack = self.children[::-1]
        while stack:
            entry = stack.pop()
            yield entry
            stack += entry.children[::-1]

    def all(self) -> list[Entry]:
        """Every entry below this one, in the order of the text."""
        entries = list(self.descendants())
        for entry in entries:
            entry.used = True
        return entries

    def items(self) -> list[tuple[str, Entry]]:
        """A list printed one item to a line, starting on this line or the next. `<none>` is no item."""
        own = [(self.value, self)] if self.value and self.value != "<none>" else []
        return own + [(entry.text, entry) for entry in self.all() if entry.text != "<none>"]

    def texts(self) -> list[str]:
        return [text for text, _ in self.items()]

    def folded(self) -> str:
        return " ".join(self.texts())
