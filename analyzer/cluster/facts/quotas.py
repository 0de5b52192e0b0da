"""What a manifest needs against what its namespace's quotas have left."""

from __future__ import annotations

from analyzer.cluster.facts.registry import fact
from analyzer.cluster.objects import KubeObject, dig, items_at, mapping_at, text_at
from analyzer.cluster.quantities import quantity
from analyzer.cluster.state import Cluster
from analyzer.readers.records import Json


@fact("Service", "PersistentVolumeClaim")
def quota_overruns(obj: KubeObject, cluster: Cluster) -> list[Json]:
    """Quotas that creating it would exceed: `quota`, `refused`, and `requested`, `used`, `limited` as `name=amount`."""
    found = []
    for quota in cluster.all("ResourceQuota", obj.namespace or None):
        hard, used = mapping_at(quota.body, "status", "hard"), mapping_at(quota.body, "status", "used")
        for resource, amount in _needs(obj).items():
            limit, in_use, wanted = quantity(hard.get(resource)), quantity(used.get(resource)), quantity(amount)
            if limit is not None and in_use is not None and wanted and in_use + wanted > limit:
                amounts = {"requested": amount, "used": used[resource], "limited": hard[resource]}
                about = {"quota": quota.name, "quota_namespace": quota.namespace, "refused": f"{obj.kind} {obj.name}"}
                found.append(about | {key: f"{resource}={value}" for key, value in amounts.items()})
                break
    return found


@fact("ResourceQuota")
def exhausted(quota: KubeObject, _: Cluster) -> list[str]:
    """The resources whose use has reached the limit."""
    hard, used = mapping_at(quota.body, "status", "hard"), mapping_at(quota.body, "status", "used")
    limits = {resource: limit for resource, value in hard.items() if (limit := quantity(value))}
    return [resource for resource, limit in limits.items() if (quantity(used.get(resource)) or 0) >= limit]


def _needs(obj: KubeObject) -> Json:
    spec = mapping_at(obj.body, "spec")
    if obj.kind == "Service":
        return {
            "services": 1,
            "count/services": 1,
            "services.loadbalancers": int(spec.get("type") == "LoadBalancer"),
            "services.nodeports": len(items_at(spec, "ports")) if spec.get("type") == "NodePort" else 0,
        }
    needs = {"persistentvolumeclaims": 1, "requests.storage": dig(spec, "resources", "requests", "storage")}
    of_class = f"{text_at(spec, 'storageClassName')}.storageclass.storage.k8s.io/"
    return needs | {of_class + name: amount for name, amount in needs.items()} | {"count/persistentvolumeclaims": 1}
