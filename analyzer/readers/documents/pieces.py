"""What the JSON and YAML splitters yield. `start` and `end` are byte offsets in the text that was split."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from analyzer.readers.records import Json


@dataclass(slots=True)
class Piece:
    """One value. If it did not parse, `broken` is set, and `limit` too where a limit was the reason."""

    start: int
    end: int
    value: Any = None
    broken: bool = False
    limit: str = ""


@dataclass(slots=True)
class Document:
    """A single value, or a list whose items were parsed apart so that a broken one costs no other."""

    start: int
    end: int
    pieces: list[Piece]
    envelope: Json | None = None  # a list's fields beside its items; None for a single value
    cut: bool = False  # the list does not close

    @classmethod
    def single(cls, piece: Piece) -> Document:
        return cls(piece.start, piece.end, [piece])
