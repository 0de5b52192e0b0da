"""Gives a description's lines their levels by their keys, where the indentation cannot be trusted."""

from __future__ import annotations

from analyzer.readers.kubectl.describe.entries import Entry
from analyzer.readers.kubectl.describe.vocabulary import (
    CONDITION_KEYS,
    CONTAINER_KEYS,
    CONTAINER_LISTS,
    STATE_KEYS,
    TOP_KEYS,
)

_TOP, _ITEM, _FIELD, _DETAIL, _FOLDED = range(5)
# Keys of the top level that other levels use too.
_SHARED_KEYS = {
    "Volumes": ("Name", "Type", "StorageClass", "Volume", "Labels", "Annotations", "Capacity", "Access Modes", "Kind"),
    "Conditions": CONDITION_KEYS,
    "IPs": ("IP",),
    "Pod Template": ("Labels", "Annotations", "Service Account"),
    "Spec": ("Name", "Namespace", "Kind", "Type", "Replicas", "Selector", "API Version"),
    "Metadata": ("Name", "Kind", "API Version", "Finalizers"),
}


def relevel(entries: list[Entry]) -> list[Entry]:
    """The entries with new indents, and with the headings that a paste cut off above its first container."""
    result: list[Entry] = []
    section = field = ""
    container_keys: set[str] = set()
    for position, entry in enumerate(entries):
        key = entry.key
        following = entries[position + 1].key if position + 1 < len(entries) else ""
        if position == 0 and key in CONTAINER_KEYS:
            section = "Containers"
            result += [Entry(entry.first, _TOP, "", section, ""), Entry(entry.first, _ITEM, "", "", "")]
        in_containers = section in CONTAINER_LISTS
        if in_containers and key in STATE_KEYS and field in ("State", "Last State"):
            entry.indent = _DETAIL
        elif in_containers and key in CONTAINER_KEYS:
            if key in container_keys:  # another container, whose name was left out
                result.append(Entry(entry.first, _ITEM, "", "", ""))
                container_keys.clear()
            entry.indent, field = _FIELD, key
            container_keys.add(key)
        elif key in TOP_KEYS and (key not in _SHARED_KEYS.get(section, ()) or (key == "Status" and not entry.value)):
            entry.indent, section, field = _TOP, key, ""
        elif in_containers and key and not entry.value and following in ("Container ID", "Image"):
            entry.indent, field = _ITEM, ""
            container_keys.clear()
        elif in_containers:
            entry.indent = _FOLDED if field in ("State", "Last State") else _DETAIL
        elif section == "Volumes":
            entry.indent = _ITEM if following == "Type" and not entry.value else _FIELD
        else:
            entry.indent = _ITEM
        result.append(entry)
    return result
