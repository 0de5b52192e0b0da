"""What matching leaves of the input: records that were recognised or look like errors, with repeats folded."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from analyzer.cluster.events import Event
from analyzer.cluster.objects import KubeObject, Ref
from analyzer.readers.records import Command, FieldPath, Level, LogSource, ObjectRecord
from analyzer.rulebook.schema import Origin

Burst = tuple[float, float, int]  # from when to when, and how many records


@dataclass(slots=True)
class Hit:
    """A signal in a record. `start` and `match` place it in the record's text."""

    signal: str
    values: dict[str, Any]
    failure: str = ""
    start: int = 0
    match: str = ""


@dataclass(slots=True)
class Sample:
    """A record in a text."""

    line: int
    end_line: int
    text: str
    before: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)
    time: float | None = None
    is_decoded: bool = False  # its lines do not hold `text` letter for letter


@dataclass(slots=True)
class Citation:
    """A field of an object, placed in its file only if it is shown. Without `text` the field's lines are quoted."""

    record: ObjectRecord
    path: FieldPath
    text: str = ""


@dataclass(slots=True, eq=False)
class Log:
    """A log or a transcript, and how it ends."""

    source: LogSource
    first_line: int = 1
    last_line: int = 0
    first_time: float | None = None
    last_time: float | None = None
    commands: list[Command] = field(default_factory=list)
    packed_tail: bytes = b""
    numbers: Sequence[int] = ()  # of its last lines, where other logs' lines may stand between them
    is_folded: bool = False  # only one line in a crowd was read, and its old trouble was counted with other logs'


@dataclass(slots=True, eq=False)
class Occurrence:
    """Records of one log, event or object that have the same hits. `text` and `hits` are those of the last.

    `about` is the object that holds the record, or that a log line mentions. `bursts` are the latest, in order.
    """

    origin: Origin
    hits: list[Hit]
    text: str
    level: Level
    first: Sample | Citation
    last: Sample | Citation
    count: int = 1
    about: Ref | None = None
    log: Log | None = None
    command: Command | None = None
    node: str = ""
    event: Event | None = None
    holder: KubeObject | None = None
    container: str = ""
    is_object_test: bool = False
    bursts: list[Burst] = field(default_factory=list)
