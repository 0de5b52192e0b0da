"""Facts about requests that no controller has answered."""

from __future__ import annotations

from analyzer.cluster.facts.registry import ANY_KIND, fact
from analyzer.cluster.objects import KubeObject, Ref, dig, text_at
from analyzer.cluster.state import Cluster
from analyzer.readers.records import View

_SCHEDULER_PATIENCE = 60
_LEASE_PATIENCE = 30
_LOAD_BALANCER_PATIENCE = 5 * 60
_SCHEDULER_LEASE = Ref("Lease", "kube-system", "kube-scheduler")


@fact("Pod")
def unseen_by_scheduler(obj: KubeObject, cluster: Cluster) -> bool:
    """Whether it has no node and no word from the default scheduler, after a minute or with that one's lease lapsed."""
    # A table's row shows neither conditions nor events.
    if not obj.views or obj.views[0].view < View.DESCRIBED or dig(obj.body, "status", "phase") != "Pending":
        return False
    if dig(obj.body, "spec", "nodeName") or dig(obj.body, "spec", "schedulingGates"):
        return False
    if dig(obj.body, "status", "conditions") or cluster.events_of(obj.ref):
        return False
    if text_at(obj.body, "spec", "schedulerName") not in ("", "default-scheduler"):
        return False
    age = cluster.age(dig(obj.body, "metadata", "creationTimestamp"))
    lease_age = _lease_age(cluster)
    if lease_age is None:
        return age is not None and age > _SCHEDULER_PATIENCE
    return lease_age >= _LEASE_PATIENCE and age is not None and age > _LEASE_PATIENCE / 2


@fact("Service")
def awaits_load_balancer(obj: KubeObject, cluster: Cluster) -> bool:
    """Whether it is a LoadBalancer that still has no address after five minutes."""
    if dig(obj.body, "spec", "type") != "LoadBalancer" or dig(obj.body, "spec", "externalIPs"):
        return False
    age = cluster.age(dig(obj.body, "metadata", "creationTimestamp"))
    is_new = age is not None and age < _LOAD_BALANCER_PATIENCE
    return not is_new and not dig(obj.body, "status", "loadBalancer", "ingress")


@fact(ANY_KIND)
def singled_out(_: KubeObject, cluster: Cluster) -> bool:
    """Whether the user chose to show it: the input is no collector's bundle, and lists no pods."""
    return not cluster.layouts and not cluster.all("Pod")


def _lease_age(cluster: Cluster) -> float | None:
    lease = cluster.get(_SCHEDULER_LEASE)
    return cluster.age(dig(lease.body, "spec", "renewTime")) if lease else None
