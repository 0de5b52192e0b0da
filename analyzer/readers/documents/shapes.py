"""Brings the forms in which collectors write objects to the API's own shape."""

from __future__ import annotations

from typing import Any

from analyzer.lazy_regex import lazy_regex
from analyzer.readers.records import Json

EVENT_FIELDS = {
    "regarding": "involvedObject",
    "note": "message",
    "deprecatedCount": "count",
    "deprecatedFirstTimestamp": "firstTimestamp",
    "deprecatedLastTimestamp": "lastTimestamp",
    "deprecatedSource": "source",
    "reportingController": "reportingComponent",
}

_GO_BODY_FIELDS = ("Spec", "Status", "InvolvedObject", "Data", "Subsets")
_GO_MAPS = frozenset({"Data", "NodeSelector", "Selector", "Capacity", "Allocatable", "Limits", "Requests", "Hard"})
_LEADING_CAPITALS = lazy_regex(r"[A-Z]+(?=[A-Z][a-z]{2})|[A-Z]+")


def has_go_field_names(value: Json) -> bool:
    return "metadata" not in value and "name" in value and any(key in value for key in _GO_BODY_FIELDS)


def from_go_field_names(value: Json) -> Json:
    """Old clients print internal types: `Spec` and `PodIP`, metadata inline, and every unset field."""
    metadata = {key: item for key, item in value.items() if not key[:1].isupper()}
    body = {
        _json_name(key): item if key in _GO_MAPS and _is_plain_map(item) else _from_go(item)
        for key, item in value.items()
        if key[:1].isupper() and item not in (None, "")
    }
    return {"metadata": metadata, **body} if metadata else body


def _from_go(value: Any) -> Any:
    if isinstance(value, list):
        return [_from_go(item) for item in value]
    return from_go_field_names(value) if isinstance(value, dict) and any(k[:1].isupper() for k in value) else value


def _is_plain_map(value: Any) -> bool:
    return isinstance(value, dict) and all(isinstance(item, str) for item in value.values())


def _json_name(go_name: str) -> str:
    capitals = _LEADING_CAPITALS.match(go_name)
    return capitals[0].lower() + go_name[capitals.end() :] if capitals else go_name


def tidy(kind: str, body: Json) -> None:
    """Drop, in place, the bulk that no diagnosis needs and the parts that have the wrong type to be read."""
    _keep_only_mappings(body, "metadata", "spec", "status")
    metadata = body.get("metadata", {})
    metadata.pop("managedFields", None)
    _keep_only_mappings(metadata, "labels", "annotations")
    if kind == "Event":
        for written, core in EVENT_FIELDS.items():
            if written in body:
                body.setdefault(core, body.pop(written))
        _keep_only_mappings(body, "involvedObject", "source", "series")
    elif kind == "CustomResourceDefinition":
        spec = body.get("spec", {})
        spec.pop("validation", None)
        versions = spec.get("versions")
        for version in versions if isinstance(versions, list) else ():
            if isinstance(version, dict):
                version.pop("schema", None)
        metadata.get("annotations", {}).pop("kubectl.kubernetes.io/last-applied-configuration", None)


def _keep_only_mappings(holder: Json, *keys: str) -> None:
    for key in keys:
        if key in holder and not isinstance(holder[key], dict):
            del holder[key]


_TELLTALE_FIELDS = (
    ("spec", "containers", "Pod"),
    ("status", "containerStatuses", "Pod"),
    ("status", "initContainerStatuses", "Pod"),
    ("status", "qosClass", "Pod"),
    ("status", "nodeInfo", "Node"),
    ("status", "allocatable", "Node"),
    ("spec", "clusterIP", "Service"),
    ("spec", "groupPriorityMinimum", "APIService"),
    ("spec", "jobTemplate", "CronJob"),
    ("spec", "podManagementPolicy", "StatefulSet"),
    ("spec", "progressDeadlineSeconds", "Deployment"),
    ("status", "desiredNumberScheduled", "DaemonSet"),
    ("spec", "persistentVolumeReclaimPolicy", "PersistentVolume"),
    ("involvedObject", "kind", "Event"),
    ("regarding", "kind", "Event"),
)


def kind_by_fields(body: Json) -> str:
    for part, name, kind in _TELLTALE_FIELDS:
        if isinstance(body.get(part), dict) and name in body[part]:
            return kind
    return ""
