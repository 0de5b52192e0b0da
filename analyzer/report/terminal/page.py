"""Lines of styled text, wrapped so that a command is never broken."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TypeVar

from analyzer.report.safe_text import defuse, visible

T = TypeVar("T")
Span = tuple[str, str]  # text, and its rich style

CODE = "cyan"
_WORD_OR_SPACE = re.compile(r"\s+|\S+")


class Page:
    def __init__(self, width: int, verbose: bool) -> None:
        self.width = width
        self.verbose = verbose
        self.lines: list[list[Span]] = []
        self.folded = False

    def plain(self) -> str:
        return defuse("".join("".join(text for text, _ in line).rstrip() + "\n" for line in self.lines))

    def blank(self) -> None:
        if self.lines and self.lines[-1]:
            self.lines.append([])

    def verbatim(self, lead: Span, text: str, style: str = "") -> None:
        """Adds text that must stay as it is, however long. The terminal folds it, and it still copies whole."""
        for row in visible(text).split("\n"):
            self.lines.append([lead, (row, style)])
            lead = (" " * len(lead[0]), "")

    def wrap(self, lead: Span, *spans: Span, aside: str = "") -> None:
        """Adds a paragraph that hangs under the end of `lead`, with `aside` at the right margin."""
        indent = len(lead[0])
        line, used = [lead], indent
        for word in _words(spans):
            size = sum(len(text) for text, _ in word)
            if used > indent and used + 1 + size > self.width:
                self.lines.append(line)
                line, used = [(" " * indent, "")], indent
            if used > indent:
                line.append((" ", word[0][1] if word[0][1] == line[-1][1] else ""))
                used += 1
            line += word
            used += size
        if aside := visible(aside).replace("\n", " "):
            if used + 2 + len(aside) > self.width:
                self.lines.append(line)
                line, used = [], 0
            line.append((aside.rjust(self.width - used), "dim"))
        self.lines.append(line)

    def first(self, items: Sequence[T], count: int) -> Sequence[T]:
        """The items to show: all of them when verbose."""
        if self.verbose or len(items) <= count:
            return items
        self.folded = True
        return items[:count]

    def more(self, indent: int, items: Sequence[object], count: int) -> None:
        """Says how many items `first` left out."""
        if not self.verbose and len(items) > count:
            self.wrap((" " * indent, ""), (f"and {len(items) - count:,} more", "dim"))


def _words(spans: Sequence[Span]) -> Iterator[list[Span]]:
    word: list[Span] = []
    for text, style in spans:
        text = visible(text)
        for piece in [text.replace("\n", " ")] if style == CODE else _WORD_OR_SPACE.findall(text):
            if not piece.isspace():
                word.append((piece, style))
            elif word:
                yield word
                word = []
    if word:
        yield word
