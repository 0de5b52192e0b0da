"""The controllers that run, scale and protect pods."""

from __future__ import annotations

from analyzer.lazy_regex import lazy_regex
from analyzer.readers.kubectl.describe.common import read_conditions
from analyzer.readers.kubectl.describe.draft import Draft, FieldMap
from analyzer.readers.kubectl.describe.entries import Entry
from analyzer.readers.kubectl.describe.pods import read_template
from analyzer.readers.kubectl.values import boolean, integer, label_selector, port, shown, timestamp

_COUNT = lazy_regex(r"(?<!\d)(\d{1,9}+) ([A-Za-z]++)")
_SPEC_FIELDS: FieldMap = {
    "Selector": ("selector", label_selector),
    "MinReadySeconds": ("minReadySeconds", integer),
    "Parallelism": ("parallelism", integer),
    "Completions": ("completions", integer),
    "Backoff Limit": ("backoffLimit", integer),
    "Suspend": ("suspend", boolean),
    "Active Deadline Seconds": ("activeDeadlineSeconds", lambda text: integer(text.removesuffix("s"))),
}
_DAEMON_SET_STATUS: FieldMap = {
    "Desired Number of Nodes Scheduled": ("desiredNumberScheduled", integer),
    "Current Number of Nodes Scheduled": ("currentNumberScheduled", integer),
    "Number of Nodes Scheduled with Up-to-date Pods": ("updatedNumberScheduled", integer),
    "Number of Nodes Scheduled with Available Pods": ("numberAvailable", integer),
    "Number of Nodes Misscheduled": ("numberMisscheduled", integer),
}
_REPLICA_COUNTS = {
    "total": "replicas",
    "current": "replicas",
    "updated": "updatedReplicas",
    "available": "availableReplicas",
    "unavailable": "unavailableReplicas",
}
_JOB_COUNTS = {"Running": "active", "Active": "active", "Ready": "ready", "Succeeded": "succeeded", "Failed": "failed"}
_BUDGET_STATUS: FieldMap = {
    "Allowed disruptions": ("disruptionsAllowed", integer),
    "Current": ("currentHealthy", integer),
    "Desired": ("desiredHealthy", integer),
    "Total": ("expectedPods", integer),
}


def _counts(entry: Entry | None) -> dict[str, int]:
    return {word: int(number) for number, word in _COUNT.findall(entry.value)} if entry else {}


def _put_counts(draft: Draft, entry: Entry | None, fields: dict[str, str]) -> None:
    for word, number in _counts(entry).items():
        if word in fields:
            draft.put(fields[word], number, entry)


def controller(root: Entry, draft: Draft) -> None:
    """A Deployment, ReplicaSet or StatefulSet, and the part that the other controllers share with them."""
    spec, status = draft.map("spec"), draft.map("status")
    spec.copy(root, _SPEC_FIELDS)
    replicas = root.get("Replicas")
    _put_counts(spec, replicas, {"desired": "replicas"})
    _put_counts(status, replicas, _REPLICA_COUNTS)
    if entry := root.get("Pods Status"):
        # The API has no such field. It is not readyReplicas, since a running pod need not be ready.
        status.put("podPhases", {word.lower(): number for word, number in _counts(entry).items()}, entry)
    if entry := root.get("StrategyType"):
        spec.map("strategy", entry).put("type", entry.value, entry)
    read_template(root, spec)
    read_conditions(root, status)


def stateful_set(root: Entry, draft: Draft) -> None:
    controller(root, draft)
    claim = None
    for entry in section.children if (section := root.get("Volume Claims")) else ():
        if entry.key == "Name":
            claim = draft.map("spec").append("volumeClaimTemplates", {"metadata": {"name": entry.value}}, entry)
        elif claim and entry.key == "StorageClass":
            claim.map("spec").put("storageClassName", shown(entry.value), entry)
        elif claim and entry.key == "Capacity":
            claim.map("spec").put("resources", {"requests": {"storage": entry.value}}, entry)
        elif claim and entry.key == "Access Modes":
            claim.map("spec").put("accessModes", entry.value.strip("[]").split(), entry)


def daemon_set(root: Entry, draft: Draft) -> None:
    controller(root, draft)
    draft.map("status").copy(root, _DAEMON_SET_STATUS)


def job(root: Entry, draft: Draft) -> None:
    controller(root, draft)
    status = draft.map("status")
    status.copy(root, {"Start Time": ("startTime", timestamp), "Completed At": ("completionTime", timestamp)})
    _put_counts(status, root.get("Pods Statuses"), _JOB_COUNTS)


def cron_job(root: Entry, draft: Draft) -> None:
    spec = draft.map("spec")
    spec.copy(root, {"Schedule": ("schedule", str), "Suspend": ("suspend", boolean)})
    spec.copy(root, {"Concurrency Policy": ("concurrencyPolicy", shown)})
    read_template(root, spec.map("jobTemplate").map("spec"))
    draft.map("status").copy(root, {"Last Schedule Time": ("lastScheduleTime", timestamp)})
    spec.copy(root, {"Failed Job History Limit": ("failedJobsHistoryLimit", integer)})


def autoscaler(root: Entry, draft: Draft) -> None:
    spec, status = draft.map("spec"), draft.map("status")
    if entry := root.get("Reference"):
        kind, _, name = entry.value.partition("/")
        spec.put("scaleTargetRef", {"kind": kind, "name": name}, entry)
        _put_counts(status, root.get(f"{kind} pods"), {"current": "currentReplicas", "desired": "desiredReplicas"})
    spec.copy(root, {"Min replicas": ("minReplicas", integer), "Max replicas": ("maxReplicas", integer)})
    read_conditions(root, status)


def disruption_budget(root: Entry, draft: Draft) -> None:
    fields: FieldMap = {"Min available": ("minAvailable", port), "Max unavailable": ("maxUnavailable", port)}
    draft.map("spec").copy(root, {**fields, "Selector": ("selector", label_selector)})
    if section := root.get("Status"):
        draft.map("status", section).copy(section, _BUDGET_STATUS)
