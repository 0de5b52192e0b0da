"""Finds runs of YAML and JSON among other lines."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from analyzer.lazy_regex import lazy_regex
from analyzer.readers.records import ObjectRecord
from analyzer.readers.text.rows import indent_of

_OPENING_KEYS = (
    "apiVersion|kind|metadata|spec|status|items|conditions|containerStatuses|initContainerStatuses|state|lastState"
    "|lastTransitionTime|lastProbeTime|lastHeartbeatTime|lastUpdateTime|involvedObject|message|reason"
)
_YAML_START = lazy_regex(rf"\s*+(?:- )?(?:{_OPENING_KEYS}):(?: |$)")
_YAML_KEY = lazy_regex(r"(?!(?:error|warning|fatal|panic|make|bash|sh|info):)[a-z][\w./-]*+:(?: |$)")
_JSON_START = lazy_regex(rf'\s*+(?:[{{\[]\s*+$|"(?:{_OPENING_KEYS})": ?[{{\[]\s*+$)')
_JSON_OBJECT = lazy_regex(r'\s*+\{ ?"(?:apiVersion|kind)": ?"(?!audit)')
_JSON_LINE = lazy_regex(r'\s*+(?:["{}\[\]\d-]|true|false|null|\.\.\.|$)')
_STRING = lazy_regex(r'"(?:[^"\\]++|\\.)*+"?')
_STATUS = lazy_regex(r'\s*+"?status"?: ?\{?\s*+$')
_IDENTITY = frozenset({"apiVersion", "kind", "metadata", "status"})


def document_runs(texts: Sequence[str], taken: set[int]) -> Iterator[range]:
    """Index ranges that look like one document each, or like part of one. None holds an index in `taken`."""
    index = 0
    while index < len(texts):
        text = texts[index]
        if index in taken:
            end = index
        elif _YAML_START.match(text):
            end = _yaml_end(texts, index, taken)
        elif _JSON_START.match(text):
            end = _json_end(texts, index, taken)
        else:
            end = index
            if _JSON_OBJECT.match(text):
                yield range(index, index + 1)
        if end - index > 1:
            yield range(index, end)
        index = max(end, index + 1)


def read_with_objects(texts: Sequence[str], run: range, objects: Sequence[ObjectRecord]) -> Iterator[int]:
    """The indexes that need not stay text. Of a nameless fragment, only the status is searched as an object."""
    statuses = [record.body.get("status") for record in objects]
    if all(record.name or record.kind == "Event" for record in objects):
        yield from run
    elif all(isinstance(status, dict) for status in statuses):
        if all(record.body.keys() <= _IDENTITY and not record.body.get("metadata") for record in objects):
            yield from run
        else:
            yield from status_block(texts, run)


def status_block(texts: Sequence[str], run: range) -> range:
    """The part of a run that is its top-level `status`; empty if it has none."""
    top = min((indent_of(texts[index]) for index in run if ":" in texts[index]), default=0)
    keys = (index for index in run if texts[index].strip() and indent_of(texts[index]) <= top)
    start = next((index for index in keys if _STATUS.match(texts[index])), run.stop)
    end = next(keys, run.stop)
    return range(start, end + (end < run.stop and texts[end].strip() in ("}", "},") and indent_of(texts[end]) == top))


def _yaml_end(texts: Sequence[str], start: int, taken: set[int]) -> int:
    margin = indent_of(texts[start])
    is_list = texts[start].lstrip().startswith("- ")
    end = start + 1
    for index in range(start + 1, len(texts)):
        body = texts[index].strip()
        if index in taken:
            break
        if not body or body.startswith(("#", "...", "…", "[...]")):
            continue
        indent = indent_of(texts[index])
        is_sibling = body.startswith("- ") or (not is_list and _YAML_KEY.match(body))
        if indent < margin or (indent == margin and not is_sibling):
            break
        end = index + 1
    return end


def _json_end(texts: Sequence[str], start: int, taken: set[int]) -> int:
    depth = 0
    for index in range(start, len(texts)):
        if index in taken or not _JSON_LINE.match(texts[index]):
            return index
        syntax = _STRING.sub("", texts[index])
        depth += syntax.count("{") + syntax.count("[") - syntax.count("}") - syntax.count("]")
        if depth <= 0:
            return index + 1
    return len(texts)
