"""What readers yield. Line numbers start at 1 and count lines in the file as the user has it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Literal, NamedTuple, Protocol

Json = dict[str, Any]
FieldPath = tuple[str | int, ...]
Level = Literal["", "info", "warning", "error", "fatal"]
ERROR_LEVELS = ("error", "fatal")

ALL_NAMESPACES = "*"

# A time that a table gives as an age stands in an object as "ago:<seconds>": the capture time is known only later.
AGO_PREFIX = "ago:"

# A log time without a year is placed in this leap year until the capture time is known.
YEARLESS = 1972


class View(IntEnum):
    """How an object was seen. Where views of one object disagree, the higher one wins."""

    MANIFEST = 0
    TABLE = 1
    DESCRIBED = 2
    OBSERVED = 3


class Origin(Protocol):
    """Where an object stands in its file. Asked only for what is cited, so it may be slow."""

    @property
    def file(self) -> str: ...

    def span(self, path: FieldPath) -> tuple[int, int]:
        """First and last line of the field, or of its nearest ancestor that can be placed."""

    def lines(self, first: int, last: int) -> list[str]:
        """The file's lines `first` to `last`; fewer at the end of the file."""


@dataclass(slots=True)
class ObjectRecord:
    """An object in the API's JSON shape, as far as the input shows it. Events have the core/v1 shape.

    `namespace` is empty when the object has none or the input does not show it. A pasted fragment has no `name`,
    and no `kind` unless its fields give it away.
    """

    kind: str
    namespace: str
    name: str
    body: Json
    view: View
    origin: Origin


@dataclass(frozen=True, slots=True)
class Listing:
    """Every object of this kind in this namespace (or ALL_NAMESPACES) was collected: any other does not exist."""

    kind: str
    namespace: str


class LogSource(NamedTuple):
    """Whose text a file, or a framed part of it, is.

    pod: a container's log. node: a host service or the kernel. collector: about the collection, not the cluster.
    attachment: any other file that a known collector writes. unknown: no layout claims the file.

    A file that joins several logs gives each its own source, with the file's role and with the names that it shows.
    """

    file: str
    role: Literal["pod", "node", "collector", "attachment", "unknown"] = "unknown"
    namespace: str = ""
    pod: str = ""
    container: str = ""
    node: str = ""
    unit: str = ""
    previous: bool = False
    part: int = 0  # the line of the command or heading that this log stands under


@dataclass(frozen=True, slots=True)
class Command:
    """A command line in a transcript, without its prompt and with continuations joined."""

    text: str
    line: int


@dataclass(slots=True)
class Line:
    """One logical record: unframed, unescaped and unwrapped. It may span lines, as a stack trace does."""

    text: str
    line: int
    end_line: int
    time: float | None = None
    level: Level = ""
    command: Command | None = None  # whose output this is
    node: str = ""  # from a journal's or syslog's own frame
    unit: str = ""


@dataclass(slots=True)
class Passage:
    """Text that was decoded in full. `lines` lacks what was read as objects; `raw` is the file from `first_line` on.

    Where other logs share `raw`, `own` has this one's lines by number, without their writer's label.
    A large file comes in several Passages and LogBlocks. Those of one source are one log.
    """

    source: LogSource
    lines: Sequence[Line]
    commands: Sequence[Command]
    raw: Sequence[str]
    first_line: int = 1
    own: Mapping[int, str] | None = None


@dataclass(slots=True)
class LogBlock:
    """Whole lines of a bulk log as undecoded UTF-8. A log's blocks arrive in order, one after another."""

    source: LogSource
    data: bytes
    first_line: int = 0  # 0: it follows the block before, or starts the file
    numbers: Sequence[int] = ()  # in a file that may join several logs: the file's line for each line of `data`
    command: Command | None = None  # whose output this is


@dataclass(frozen=True, slots=True)
class CaptureTime:
    """When the bundle was collected, as its collector recorded it."""

    time: float


@dataclass(frozen=True, slots=True)
class BundleFact:
    """Something that a file says of the whole bundle."""

    name: Literal["layout", "server_version"]
    value: str


Record = ObjectRecord | Listing | Passage | LogBlock | CaptureTime | BundleFact
