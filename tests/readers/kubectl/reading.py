"""Reads a text as one section, for the tests of the kubectl readers."""

from dataclasses import dataclass
from pathlib import Path

from analyzer.readers.kubectl.sections import read_section
from analyzer.readers.records import Listing, ObjectRecord

SAMPLES = {path.stem: path.read_text("utf-8") for path in sorted(Path(__file__).with_name("samples").glob("*.txt"))}
FIRST_LINE = 101


@dataclass
class Reading:
    lines: list[str]
    objects: list[ObjectRecord]
    listings: list[Listing]
    left: list[str]

    def all(self, kind):
        return [record for record in self.objects if record.kind == kind]

    def one(self, kind, name=None):
        (record,) = [record for record in self.all(kind) if name in (None, record.name)]
        return record

    def cited(self, record, *path):
        first, last = record.origin.span(path)
        assert FIRST_LINE <= first <= last < FIRST_LINE + len(self.lines)
        return "\n".join(self.lines[first - FIRST_LINE : last - FIRST_LINE + 1])


def read(text, command="", file="paste.txt", **hint):
    lines = text.split("\n")
    records, consumed = read_section(file, lines, range(FIRST_LINE, FIRST_LINE + len(lines)), command, **hint)
    assert consumed <= set(range(len(lines)))
    return Reading(
        lines,
        [record for record in records if isinstance(record, ObjectRecord)],
        [record for record in records if isinstance(record, Listing)],
        [line.strip() for index, line in enumerate(lines) if index not in consumed and line.strip()],
    )


def messages(value, path=()):
    """The path and text of every message in an event or under a status."""
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if key == "message" and isinstance(item, str):
                yield (*path, key), item
            elif path or key == "status":
                yield from messages(item, (*path, key))


def check_citations(reading):
    """Every word of a message stands in the lines that are cited for it."""
    for record in reading.objects:
        assert record.body["metadata"]["name"] == record.name
        reading.cited(record)
        for path, message in messages(record.body):
            cited = reading.cited(record, *path)
            assert all(word in cited for word in message.split()), (path, message, cited)
