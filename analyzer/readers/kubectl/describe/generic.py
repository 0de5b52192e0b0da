"""kubectl's describer for kinds that have none of their own. It prints every field, with its name as a title."""

from __future__ import annotations

from typing import Any

from analyzer.readers.kubectl.describe.draft import Draft
from analyzer.readers.kubectl.describe.entries import Entry
from analyzer.readers.kubectl.values import camel_case, integer

# A list of one map is printed just like a map, so lists are known by name or by a repeated key.
_LISTS = frozenset(
    "conditions ownerReferences dependsOn history entries containers initContainers env ports webhooks rules "  # noqa: SIM905
    "solvers valuesFrom healthChecks volumes volumeMounts addresses tolerations taints parents listeners".split()
)
_TEXTS = frozenset({"name", "namespace", "message", "reason", "status", "type", "resourceVersion", "caBundle", "uid"})
_CONSTANTS = {"true": True, "false": False}
_RESERVED = frozenset({"kind", "metadata", "spec", "status", "data"})
_HEADER_KEYS = frozenset({"Name", "Namespace", "Labels", "Annotations", "Kind"})


def generic(root: Entry, draft: Draft) -> None:
    is_whole = root.find("Kind") is not None
    for entry in root.children:
        if entry.key == "Conditions":
            _read_field(entry, draft.map("status"), is_used=True)
        elif entry.key in ("Metadata", "Spec", "Status"):
            part = draft.map(entry.key.lower(), entry)
            for child in entry.children:
                if entry.key != "Metadata" or child.key not in _HEADER_KEYS:
                    _read_field(child, part, is_used=entry.key != "Metadata")
        elif is_whole and entry.key not in _HEADER_KEYS and camel_case(entry.key) not in _RESERVED:
            _read_field(entry, draft, is_used=False)


def _read_field(entry: Entry, parent: Draft, is_used: bool) -> None:
    """`is_used`: errors in a status reach the rules, and words in a spec are no errors. Others stay text."""
    if not entry.key:
        return
    if entry.key == "Managed Fields":
        entry.all()
        return
    name = camel_case(entry.key)
    if name in parent.fields:
        return
    if not entry.children and not entry.value:
        return
    if entry.value or not entry.children[0].key:
        texts = [entry.value, *(child.text for child in entry.descendants())]
        if is_used:
            entry.used = True
            entry.all()
        value = _scalar(name, " ".join(texts)) if entry.value else texts[1:]
        parent.put(name, value, entry)
    elif name in _LISTS or len({child.key for child in entry.children}) < len(entry.children):
        for group in _items(entry, name):
            item = parent.append(name, {}, group[0])
            parent.places[item.path] = (group[0].first, group[-1].last)
            for child in group:
                _read_field(child, item, is_used)
        parent.places[*parent.path, name] = (entry.first, entry.last)
    else:
        fields = parent.map(name, entry)
        for child in entry.children:
            _read_field(child, fields, is_used)


def _items(entry: Entry, name: str) -> list[list[Entry]]:
    """Nothing marks where an item starts, but its keys are sorted and a condition's last is its type."""
    children = [child for child in entry.children if child.key]
    ends_with_type = name == "conditions" and children[0].key != "Type" and children[-1].key == "Type"
    groups: list[list[Entry]] = []
    keys: set[str] = set()
    for child in children:
        if not groups or child.key in keys or (ends_with_type and "Type" in keys):
            groups.append([])
            keys = set()
        groups[-1].append(child)
        keys.add(child.key)
    return groups


def _scalar(name: str, text: str) -> Any:
    if text == "<nil>":
        return None
    if name in _TEXTS:
        return text
    number = integer(text)
    return _CONSTANTS.get(text, text) if number is None else number
