"""What the descriptions of all kinds share: metadata and the table of conditions."""

from __future__ import annotations

from analyzer.lazy_regex import lazy_regex
from analyzer.readers.kubectl.describe.draft import Draft
from analyzer.readers.kubectl.describe.entries import Entry
from analyzer.readers.kubectl.values import ago, known, pairs, shown, timestamp
from analyzer.readers.records import AGO_PREFIX

_MAX_FOLDED_MESSAGE = 8192
_ANNOTATION = lazy_regex(r"([\w./-]++)(?::\s++|:$|=)")
_TIME = r"\w{3}, \d\d \w{3} \d{4} \d\d:\d\d:\d\d [+-]\d{4}"
_CONDITION = lazy_regex(
    rf"(\S++)\s++(True|False|Unknown)\b(?:\s++({_TIME})\s++({_TIME}))?(?:\s++([A-Za-z][\w.-]*+)(?!\S))?\s*+(.*)"
)


def read_metadata(parent: Entry, metadata: Draft) -> None:
    if entry := parent.get("Labels"):
        # Before 1.4 all labels stood on one line.
        metadata.put("labels", pairs(label for text in entry.texts() for label in text.split(",")), entry)
    if entry := parent.find("Annotations"):
        metadata.put("annotations", _annotations(entry), entry)
    if entry := parent.get("CreationTimestamp", "Created on"):
        metadata.put("creationTimestamp", timestamp(entry.value), entry)
    if entry := parent.get("Finalizers"):
        metadata.put("finalizers", entry.value.strip("[]").split(), entry)
    if (entry := parent.get("Controlled By", "Controllers")) and "/" in entry.value:
        kind, _, name = entry.value.partition("/")
        metadata.append("ownerReferences", {"kind": kind, "name": name, "controller": True}, entry)


def _annotations(entry: Entry) -> dict[str, str]:
    """Not marked as used: some controllers report their errors in annotations."""
    lines: dict[str, list[str]] = {}
    current: list[str] = []
    for line, text in ((entry, entry.value), *((line, line.text) for line in entry.descendants())):
        if (line is entry or line.indent <= entry.children[0].indent) and (match := _ANNOTATION.match(text)):
            current = lines[match[1]] = []
            text = text[match.end() :]
        if text:
            current.append(text)
        line.used = text.startswith('{"apiVersion"')  # a copy of the manifest
    return {key: "\n".join(value) for key, value in lines.items()}


def read_phase(root: Entry, draft: Draft) -> None:
    entry = root.get("Status")
    if entry and entry.value.startswith("Terminating") and "(" in entry.value:
        detail = entry.value.partition("(")[2].removesuffix(")")
        since = ago(detail.removeprefix("lasts ")) or timestamp(detail.partition(" ")[2]) or f"{AGO_PREFIX}0"
        draft.map("metadata").put("deletionTimestamp", since, entry)
    elif entry:
        draft.map("status").put("phase", shown(entry.value), entry)


def read_conditions(root: Entry, status: Draft, first_time: str = "lastProbeTime") -> None:
    """Reads the table under `Conditions:`, whichever of the times, reason and message it has."""
    section = root.get("Conditions")
    condition = None
    for entry in section.descendants() if section else ():
        if match := _CONDITION.match(entry.text):
            fields = known(type=match[1], status=match[2], reason=match[5], message=match[6])
            fields |= known(**{first_time: timestamp(match[3])}, lastTransitionTime=timestamp(match[4]))
            condition = status.append("conditions", fields, None)
            status.places[condition.path] = (entry.first, entry.end)
            entry.used = True
        elif condition and 0 < len(condition.fields.get("message", "")) < _MAX_FOLDED_MESSAGE:
            condition.fields["message"] += f" {entry.text}"
            status.places[condition.path] = (status.places[condition.path][0], entry.end)
            entry.used = True
    if section and condition:
        status.places[*status.path, "conditions"] = (section.first, section.last)


def put_resources(draft: Draft, name: str, entry: Entry | None) -> None:
    if entry:
        resources = draft.map(name, entry)
        for child in entry.children:
            if child.key and " " not in child.key:
                resources.put(child.key, child.value, child)
