"""Facts that every area uses: presence, health, ages, replicas and a Service's backends."""

from __future__ import annotations

from analyzer.cluster import health
from analyzer.cluster.facts.registry import ANY_KIND, fact
from analyzer.cluster.objects import KubeObject, dig, items_at, number_at
from analyzer.cluster.state import Cluster
from analyzer.readers.records import Json

_REPLICATED = ("Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "ReplicationController")


@fact(ANY_KIND)
def presence(obj: KubeObject, cluster: Cluster) -> str:
    """`present`, `absent` (its kind was listed without it) or `unknown`."""
    return cluster.presence(obj.ref)


@fact(ANY_KIND)
def of_its_kind(obj: KubeObject, cluster: Cluster) -> int:
    """How many objects of its kind the input shows."""
    return len(cluster.all(obj.kind))


@fact(ANY_KIND)
def healthy(obj: KubeObject, cluster: Cluster) -> bool | None:
    """Whether it works at the capture time."""
    return cluster.health(obj.ref)


@fact(ANY_KIND)
def age(obj: KubeObject, cluster: Cluster) -> float | None:
    """Seconds since it was created."""
    return cluster.age(dig(obj.body, "metadata", "creationTimestamp"))


@fact(ANY_KIND)
def deletion_age(obj: KubeObject, cluster: Cluster) -> float | None:
    """Seconds since its deletion was due."""
    return cluster.age(dig(obj.body, "metadata", "deletionTimestamp"))


@fact(ANY_KIND)
def owner(obj: KubeObject, cluster: Cluster) -> str:
    """The name of its top-level workload, or its own."""
    return cluster.owner_of(obj.ref).name


@fact(ANY_KIND)
def owner_kind(obj: KubeObject, cluster: Cluster) -> str:
    """The kind of its top-level workload, or its own."""
    return cluster.owner_of(obj.ref).kind


@fact(ANY_KIND)
def owner_presence(obj: KubeObject, cluster: Cluster) -> str:
    """The presence of its top-level workload."""
    return cluster.presence(cluster.owner_of(obj.ref))


@fact("Pod")
def ready_age(obj: KubeObject, cluster: Cluster) -> float | None:
    """Seconds since it became Ready."""
    return cluster.age(obj.condition("Ready").get("lastTransitionTime")) if health.is_ready(obj) else None


@fact("Pod")
def restarts(obj: KubeObject, _: Cluster) -> int:
    """Restarts of all its containers."""
    return sum(number_at(status, "restartCount") or 0 for _, status in obj.container_statuses())


@fact(*_REPLICATED)
def ready_replicas(obj: KubeObject, _: Cluster) -> int | None:
    """Its ready pods."""
    return health.replica_counts(obj)[0]


@fact(*_REPLICATED)
def desired_replicas(obj: KubeObject, _: Cluster) -> int | None:
    """The pods that it should have."""
    return health.replica_counts(obj)[1]


@fact("Service")
def backends(obj: KubeObject, cluster: Cluster) -> list[str]:
    """Names of the workloads that its selector matches."""
    return list(dict.fromkeys(cluster.owner_of(selected.ref).name for selected in cluster.selected_by(obj)))


@fact("Service")
def ready_backends(obj: KubeObject, cluster: Cluster) -> int | None:
    """How many ready pods stand behind it."""
    return health.ready_backends(obj, cluster)


@fact("Service")
def backend_age(obj: KubeObject, cluster: Cluster) -> float | None:
    """Seconds since its youngest pod was created."""
    return min((a for pod in cluster.pods_behind(obj) if (a := age(pod, cluster)) is not None), default=None)


@fact("Service")
def backend_ready_age(obj: KubeObject, cluster: Cluster) -> float | None:
    """Seconds since the last of its pods became Ready."""
    return min((a for pod in cluster.pods_behind(obj) if (a := ready_age(pod, cluster)) is not None), default=None)


@fact("Service")
def backends_failing(obj: KubeObject, cluster: Cluster) -> bool:
    """Whether a workload that its selector matches is unhealthy."""
    return any(cluster.health(cluster.owner_of(selected.ref)) is False for selected in cluster.selected_by(obj))


@fact(ANY_KIND)
def failed_readiness(obj: KubeObject, _: Cluster) -> list[Json]:
    """A custom resource's `Ready` condition if it is False, or `Degraded` if it is True, with `reason`."""
    if obj.kind in ("Pod", "Node") or dig(obj.body, "spec", "suspend"):
        return []
    return [
        {"reason": condition.get("reason"), "path": ["status", "conditions", index]}
        for index, condition in enumerate(items_at(obj.body, "status", "conditions"))
        if (condition.get("type"), condition.get("status")) in (("Ready", "False"), ("Degraded", "True"))
    ][:1]
