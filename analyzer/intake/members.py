"""What the tar and zip readers yield."""

from __future__ import annotations

from dataclasses import dataclass

from analyzer.intake.streams import Stream


@dataclass(slots=True)
class Member:
    """An entry of an archive. Its content can be read until the next entry is asked for."""

    name: str
    size: int = 0
    mtime: float = 0.0
    content: Stream | None = None  # None: a folder, link or device, or an entry with an obstacle
    obstacle: str = ""  # why the entry cannot be read, as the rest of a sentence
    remedy: str = ""


@dataclass(frozen=True, slots=True)
class Damage:
    """A fault of the archive itself, as the rest of a sentence about it."""

    what: str
