"""Reads YAML or JSON that was pasted into a transcript or a ticket, whole or in part."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Sequence
from typing import Any

from analyzer.intake.limits import Limits
from analyzer.lazy_regex import lazy_regex
from analyzer.readers.documents.objects import as_record, read_objects, split_documents
from analyzer.readers.documents.origin import DocumentOrigin
from analyzer.readers.documents.pieces import Document
from analyzer.readers.documents.shapes import kind_by_fields
from analyzer.readers.documents.stored_text import PastedText
from analyzer.readers.records import FieldPath, ObjectRecord

_ELISION = lazy_regex(r"[\[(<]?(?:\.{3,}|…|snip(?:ped)?|omitted|truncated)[\])>]?", re.IGNORECASE)
_STATUS_FIELDS = ("conditions", "containerStatuses", "initContainerStatuses")
_CONTAINER_STATES = frozenset({"waiting", "running", "terminated"})
_CONTAINER = ("status", "containerStatuses", 0)


def read_document(
    file: str, lines: Sequence[str], line_numbers: Sequence[int], limits: Limits
) -> list[ObjectRecord] | None:
    """The objects in `lines`, where `line_numbers[i]` is the user's line of `lines[i]`.

    None unless all of the text is objects or fragments of them, so that the caller keeps the rest as text.
    """
    kept = ("" if _ELISION.fullmatch(line.strip()) else line.replace("\n", " ") for line in lines)
    source = textwrap.dedent("\n".join(kept))
    if source.startswith('"'):  # fields cut out of a JSON object
        source = "{" + source.rstrip().removesuffix(",") + "}"
    data = f"{source}\n".encode(errors="replace")
    text = PastedText(file, data, lines, line_numbers)
    records: list[ObjectRecord] = []
    documents = split_documents(data, limits)
    for document in documents:
        reading = read_objects([document], text)
        if not reading.others:
            records += reading.objects
        elif not reading.objects and (fragment := _fragment(document, text)):
            records.append(fragment)
        else:
            return None
    return records if records or (documents and b"List" in data) else None


def _fragment(document: Document, text: PastedText) -> ObjectRecord | None:
    if any(piece.broken for piece in document.pieces) or document.envelope:
        return None
    values = [piece.value for piece in document.pieces]
    body: Any = values[0] if document.envelope is None else values
    place = _place_in_object(body)
    if place is None:
        return None
    for step in reversed(place):
        body = [body] if isinstance(step, int) else {step: body}
    if not body.get("kind") and (kind := kind_by_fields(body)):
        body["kind"] = kind
    return as_record(body, DocumentOrigin(text, document.start, document.end, place))


def _place_in_object(value: Any) -> FieldPath | None:
    """Where in an object a nameless value belongs; None if it is no part of one."""
    if isinstance(value, list):
        if value and all(map(_is_condition, value)):
            return ("status", "conditions")
        return _CONTAINER[:2] if value and all(map(_is_container_status, value)) else None
    if not isinstance(value, dict):
        return None
    if isinstance(value.get("status"), dict) or kind_by_fields(value):
        return ()
    if isinstance(value.get("spec"), dict) and "kind" in value:
        return ()
    if any(isinstance(value.get(name), list) for name in _STATUS_FIELDS):
        return ("status",)
    if _is_condition(value):
        return ("status", "conditions", 0)
    return _CONTAINER if _is_container_status(value) else None


def _is_condition(value: Any) -> bool:
    return isinstance(value, dict) and "type" in value and str(value.get("status")) in ("True", "False", "Unknown")


def _is_container_status(value: Any) -> bool:
    states = [value.get("state"), value.get("lastState")] if isinstance(value, dict) else []
    return any(isinstance(state, dict) and not _CONTAINER_STATES.isdisjoint(state) for state in states)
