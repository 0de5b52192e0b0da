"""Whether an object works at the capture time: True, False, or None if the input does not show it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from analyzer.cluster.objects import KubeObject, Ref, dig, items_at, mapping_at, number_at, text_at
from analyzer.readers.records import Json

if TYPE_CHECKING:
    from analyzer.cluster.state import Cluster

_SHORT_RUN = 10 * 60
_NODE_TROUBLE = ("MemoryPressure", "DiskPressure", "PIDPressure", "NetworkUnavailable")
_GOOD_PHASES = frozenset({"Active", "Available", "Bound", "Provisioned", "Ready", "Running", "Succeeded", "deployed"})
_BAD_PHASES = frozenset({"Error", "Failed", "Lost", "Pending", "Terminating", "failed"})


def health_of(obj: KubeObject, cluster: Cluster) -> bool | None:
    return _BY_KIND.get(obj.kind, _by_conditions)(obj, cluster)


def is_finished(pod: KubeObject) -> bool:
    return dig(pod.body, "status", "phase") in ("Succeeded", "Failed")


def is_ready(pod: KubeObject) -> bool:
    if ready := pod.condition("Ready"):
        return ready.get("status") == "True"
    statuses = items_at(pod.body, "status", "containerStatuses")
    return bool(statuses) and all(status.get("ready") for status in statuses)


def replica_counts(workload: KubeObject) -> tuple[int | None, int | None]:
    """Ready and desired."""
    status = mapping_at(workload.body, "status")
    if workload.kind == "DaemonSet":
        ready = number_at(status, "numberReady")
        return number_at(status, "numberAvailable") if ready is None else ready, number_at(
            status, "desiredNumberScheduled"
        )
    if "podPhases" in status and "readyReplicas" not in status:  # a description counts running pods, not ready ones
        return number_at(status, "podPhases", "running") or 0, number_at(workload.body, "spec", "replicas")
    ready = number_at(status, "readyReplicas") or number_at(status, "availableReplicas") or 0
    return ready if "status" in workload.body else None, number_at(workload.body, "spec", "replicas")


def ready_backends(service: KubeObject, cluster: Cluster) -> int | None:
    endpoints = cluster.get(Ref("Endpoints", service.namespace, service.name))
    if endpoints is not None:
        return sum(len(items_at(subset, "addresses")) for subset in items_at(endpoints.body, "subsets"))
    if not mapping_at(service.body, "spec", "selector"):
        return None
    pods = cluster.pods_behind(service)
    shows_labels = any(pod.labels for pod in cluster.all("Pod", service.namespace))
    is_empty = not cluster.all("Pod", service.namespace)
    if pods or (cluster.is_listed("Pod", service.namespace) and (shows_labels or is_empty)):
        return sum(is_ready(pod) for pod in pods)
    return None


def _pod(pod: KubeObject, cluster: Cluster) -> bool | None:
    phase = text_at(pod.body, "status", "phase")
    statuses = [status for _, status in pod.container_statuses()]
    if phase == "Succeeded":
        return True
    if not phase and not statuses and not pod.condition("Ready"):
        return None
    if not is_ready(pod):
        return False
    return None if any(_keeps_restarting(status, cluster) for status in statuses) else True


def _keeps_restarting(status: Json, cluster: Cluster) -> bool:
    """Ready between two deaths: this run has not yet outlasted the one before."""
    last = mapping_at(status, "lastState", "terminated")
    began, ended = cluster.age(last.get("startedAt")), cluster.age(last.get("finishedAt"))
    if not number_at(status, "restartCount") or ended is None or last.get("reason") == "Unknown":
        return False
    if began is None:
        return ended < 120 and status["restartCount"] >= 3
    uptime = cluster.age(dig(status, "state", "running", "startedAt"))
    return began - ended < _SHORT_RUN and (ended if uptime is None else uptime) < 1.5 * (began - ended)


def _by_pods(workload: KubeObject, cluster: Cluster) -> bool | None:
    states = [cluster.health(pod.ref) for pod in cluster.pods_of(workload) if not _is_leaving(pod)]
    if not states:
        return None
    return False if False in states else all(states) or None


def _is_leaving(pod: KubeObject) -> bool:
    return is_finished(pod) or bool(dig(pod.body, "metadata", "deletionTimestamp"))


def _replicated(workload: KubeObject, cluster: Cluster) -> bool | None:
    ready, desired = replica_counts(workload)
    by_pods = _by_pods(workload, cluster)
    if ready is None or desired is None:
        return by_pods
    is_stuck = (
        workload.condition("ReplicaFailure").get("status") == "True"
        or workload.condition("Progressing").get("status") == "False"
    )
    if ready < desired or by_pods is False or (is_stuck and desired > 0):
        return False
    is_flapping = any(cluster.health(pod.ref) is None and is_ready(pod) for pod in cluster.pods_of(workload))
    return None if is_flapping else True


def _job(job: KubeObject, cluster: Cluster) -> bool | None:
    if job.condition("Complete").get("status") == "True":
        return True
    if job.condition("Failed").get("status") == "True":
        return False
    if any(dig(pod.body, "status", "phase") == "Succeeded" for pod in cluster.pods_of(job)):
        return True
    if (number_at(job.body, "status", "succeeded") or 0) >= (number_at(job.body, "spec", "completions") or 1):
        return True
    return False if _by_pods(job, cluster) is False else None


def _cron_job(cron: KubeObject, cluster: Cluster) -> bool | None:
    """As its latest run."""
    jobs = [job for job in cluster.all("Job", cron.namespace) if cluster.owner_of(job.ref) == cron.ref]
    runs = jobs or cluster.pods_of(cron)
    return cluster.health(max(runs, key=lambda run: run.name).ref) if runs else None


def _unknown_workload(workload: KubeObject, cluster: Cluster) -> bool | None:
    by_pods = _by_pods(workload, cluster)
    if by_pods is None and any(dig(pod.body, "status", "phase") == "Succeeded" for pod in cluster.pods_of(workload)):
        return True
    return by_pods


def _service(service: KubeObject, cluster: Cluster) -> bool | None:
    if dig(service.body, "spec", "type") == "LoadBalancer" and not dig(
        service.body, "status", "loadBalancer", "ingress"
    ):
        return False
    ready = ready_backends(service, cluster)
    return None if ready is None else ready > 0


def _node(node: KubeObject, _: Cluster) -> bool | None:
    if any(node.condition(name).get("status") == "True" for name in _NODE_TROUBLE):
        return False
    ready = node.condition("Ready")
    return ready.get("status") == "True" if ready else None


def _host_service(service: KubeObject, _: Cluster) -> bool | None:
    state = text_at(service.body, "status", "active")
    return state == "active" if state else None


def _by_conditions(obj: KubeObject, _: Cluster) -> bool | None:
    if dig(obj.body, "metadata", "deletionTimestamp"):
        return False
    if obj.condition("Degraded").get("status") == "True" or obj.condition("Synced").get("status") == "False":
        return False
    for name in ("Ready", "Available", "ScalingActive", "Established", "Healthy"):
        if status := obj.condition(name).get("status"):
            return bool(status == "True")
    phase = text_at(obj.body, "status", "phase")
    if phase in _BAD_PHASES or phase.startswith("pending-"):
        return False
    return True if phase in _GOOD_PHASES else None


_BY_KIND: dict[str, Callable[[KubeObject, Cluster], bool | None]] = {
    "Pod": _pod,
    "Deployment": _replicated,
    "StatefulSet": _replicated,
    "DaemonSet": _replicated,
    "ReplicaSet": _replicated,
    "ReplicationController": _replicated,
    "Workload": _unknown_workload,
    "Job": _job,
    "CronJob": _cron_job,
    "Service": _service,
    "Node": _node,
    "HostService": _host_service,
}
