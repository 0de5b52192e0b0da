"""Tells which kind a description is of, and turns it into objects."""

from __future__ import annotations

from collections.abc import Callable

from analyzer.readers.kubectl.describe import data, namespaces, network, nodes, pods, storage, workloads
from analyzer.readers.kubectl.describe.common import read_metadata
from analyzer.readers.kubectl.describe.draft import Draft
from analyzer.readers.kubectl.describe.entries import Entry
from analyzer.readers.kubectl.describe.generic import generic
from analyzer.readers.kubectl.describe.outline import Outline, read_outline
from analyzer.readers.kubectl.describe.vocabulary import OPENING_KEYS
from analyzer.readers.kubectl.events import read_events
from analyzer.readers.kubectl.output import Output
from analyzer.readers.kubectl.values import has_error_text, known, shown
from analyzer.readers.records import Json, ObjectRecord, View

START = (
    rf"(?:Name|Last Transition Time|{'|'.join(sorted(OPENING_KEYS))}):(?:\s|$)"
    r"|(?:Last )?State:\s++(?:Running|Waiting|Terminated)\s*+$|Container ID:(?:\s|$)|Image ID:(?:\s|$)"
    r"|(?:Liveness|Readiness|Startup):\s++(?:http-get|tcp-socket|exec|grpc) |Resource\s++Used\s++Hard"
)

Describer = Callable[[Entry, Draft], None]

# The first kind that has one of its keys in the description is the one described.
_KINDS: tuple[tuple[str, tuple[str, ...], Describer], ...] = (
    ("Deployment", ("StrategyType", "NewReplicaSet"), workloads.controller),
    ("DaemonSet", ("Desired Number of Nodes Scheduled",), workloads.daemon_set),
    ("CronJob", ("Concurrency Policy",), workloads.cron_job),
    ("Job", ("Pods Statuses", "Parallelism"), workloads.job),
    ("StatefulSet", ("Update Strategy", "Volume Claims"), workloads.stateful_set),
    ("ReplicaSet", ("Pods Status",), workloads.controller),
    ("Node", ("Taints", "Allocatable", "System Info", "Unschedulable", "Allocated resources"), nodes.node),
    ("Pod", ("Containers", "Init Containers", "QoS Class", "Node-Selectors"), pods.pod),
    ("Service", ("TargetPort", "Session Affinity", "IP Families"), network.service),
    ("Endpoints", ("Subsets",), network.endpoints),
    ("Ingress", ("Default backend", "Ingress Class"), network.ingress),
    ("PersistentVolume", ("Reclaim Policy",), storage.volume),
    ("PersistentVolumeClaim", ("Used By", "Mounted By", "Volume"), storage.claim),
    ("StorageClass", ("IsDefaultClass",), storage.storage_class),
    ("HorizontalPodAutoscaler", ("Min replicas",), workloads.autoscaler),
    ("PodDisruptionBudget", ("Min available", "Max unavailable"), workloads.disruption_budget),
    ("ServiceAccount", ("Image pull secrets",), namespaces.service_account),
)
_DESCRIBERS: dict[str, Describer] = {kind: describer for kind, _, describer in _KINDS} | {
    "ReplicationController": workloads.controller,
    "NetworkPolicy": network.network_policy,
    "Namespace": namespaces.namespace,
    "ResourceQuota": namespaces.quota,
}
_KIND_BY_CONDITION = {
    **dict.fromkeys(("PodScheduled", "ContainersReady"), "Pod"),
    **dict.fromkeys(("MemoryPressure", "DiskPressure", "PIDPressure"), "Node"),
    **dict.fromkeys(("Progressing", "Available"), "Deployment"),
    **dict.fromkeys(("AbleToScale", "ScalingActive"), "HorizontalPodAutoscaler"),
    "ReplicaFailure": "ReplicaSet",
}


def read_description(output: Output, start: int) -> int:
    """Reads the description, or the part of one, at `start`. Returns the index after it, or `start` if it is none."""
    if start < output.undescribed_until and not _deserves_second_try(output, start):
        return start
    outline = read_outline(output.lines, start)
    root = outline.root
    data_start = data.find_data(output.lines, outline.end) if root.find("Name") else None
    choice = _identify(output, root, has_data=data_start is not None)
    if choice is None:
        output.undescribed_until = max(output.undescribed_until, outline.end)
        output.lines_tried_in_vain += outline.end - start
        return start
    kind, describer = choice

    draft = Draft.of(root)
    read_metadata(root, draft.map("metadata"))
    describer(root, draft)
    name, namespace = _identity(output, root, kind)
    end = outline.end
    if data_start is not None and kind == "Secret":
        draft.copy(root, {"Type": ("type", shown)})
        end = data.read_secret_keys(output, data_start, draft)
    elif data_start is not None and kind == "ConfigMap":
        end = data.read_config_data(output, data_start, draft)
    _consume(output, outline)

    record = output.add(kind, namespace, name, draft.fields, View.DESCRIBED, draft.places)
    _add_implied(output, root, kind, namespace, name)

    first_event = len(output.records)
    end = read_events(output, end, {"kind": kind, "name": name, **known(namespace=namespace)})
    for event in output.records[first_event : first_event + 1]:
        if not name and isinstance(event, ObjectRecord):
            _take_name(record, event.body["involvedObject"])
    return end


def _deserves_second_try(output: Output, start: int) -> bool:
    """A description may be indented under something that only looked like one. The budget keeps the work linear."""
    has_budget = output.lines_tried_in_vain < 4 * len(output.lines)
    return has_budget and output.lines[start].lstrip().startswith(("Name:", "State:", "Containers:"))


def _identify(output: Output, root: Entry, has_data: bool) -> tuple[str, Describer] | None:
    keys = {entry.key or entry.text for entry in root.children}
    if "Kind" in keys and "API Version" in keys:
        return root.value_of("Kind"), generic
    asked = output.kind if output.command is None or output.command.verb == "describe" else ""
    if has_data:
        return "Secret" if "Type" in keys else "ConfigMap", _metadata_only
    kind = next((kind for kind, marks, _ in _KINDS if not keys.isdisjoint(marks)), "") or _kind_by_content(root, keys)
    if kind == "ReplicaSet" and asked in ("ReplicationController", "StatefulSet"):
        kind = asked
    if kind == "Pod" and "Pod Template" in keys:
        kind = asked if asked in _DESCRIBERS else ""
    if kind:
        return kind, _DESCRIBERS[kind]
    if any(entry.key == "Type" for section in _condition_lists(root) for entry in section.children):
        return asked, generic
    if asked and len(keys) > 1 and ("Name" in keys or output.command):
        is_generic = not keys.isdisjoint({"Spec", "Metadata"}) and asked != "NetworkPolicy"
        return asked, generic if is_generic else _DESCRIBERS.get(asked, _metadata_only)
    return None


def _condition_lists(root: Entry) -> list[Entry]:
    status = root.find("Status")
    return [entry for entry in (root.find("Conditions"), status and status.find("Conditions")) if entry]


def _kind_by_content(root: Entry, keys: set[str]) -> str:
    if (spec := root.find("Spec")) and spec.find("PodSelector"):
        return "NetworkPolicy"
    if not keys.isdisjoint({"Resource Quotas", "No resource quota."}):
        return "Namespace"
    if any(key.split() == ["Resource", "Used", "Hard"] for key in keys):
        return "ResourceQuota"
    if "Node" in keys and not keys.isdisjoint({"Start Time", "Controlled By"}) and "Status" in keys:
        return "Pod"
    if keys >= {"Name", "Selector", "Type", "IP"}:
        return "Service"
    conditions = root.find("Conditions")
    types = {entry.text.split()[0] for entry in conditions.children if entry.text} if conditions else set()
    return next((kind for condition, kind in _KIND_BY_CONDITION.items() if condition in types), "")


def _metadata_only(root: Entry, draft: Draft) -> None:
    """For a kind of which nothing but the metadata and the events is read."""


def _identity(output: Output, root: Entry, kind: str) -> tuple[str, str]:
    name = root.value_of("Name")
    if not name and output.command and output.command.verb == "describe" and output.command.kind == kind:
        name = output.command.name
    return name, root.value_of("Namespace") if root.find("Namespace") else output.namespace


def _take_name(fragment: ObjectRecord, involved: Json) -> None:
    """The events under a pasted fragment may name what it is a fragment of."""
    if involved["kind"] == fragment.kind:
        fragment.name, fragment.namespace = involved["name"], fragment.namespace or involved.get("namespace", "")
        fragment.body["metadata"] |= known(name=fragment.name, namespace=fragment.namespace)


def _add_implied(output: Output, root: Entry, kind: str, namespace: str, name: str) -> None:
    if kind == "Service" and name and (endpoints := network.implied_endpoints(root)):
        # A summary, which the Endpoints' own description outranks.
        output.add("Endpoints", namespace, name, endpoints.fields, View.TABLE, endpoints.places)
    elif kind == "Namespace":
        for quota_name, quota in namespaces.quotas_in(root):
            output.add("ResourceQuota", name, quota_name, quota.fields, View.DESCRIBED, quota.places)


def _consume(output: Output, outline: Outline) -> None:
    for entry in outline.entries:
        if entry.used or not has_error_text(f"{entry.key}: {entry.value}"):
            output.consumed.update(range(entry.first, entry.end + 1))
