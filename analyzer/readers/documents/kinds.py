"""The built-in kinds, under the names that collectors give their files."""

from __future__ import annotations

_NAMESPACED = """ConfigMap ControllerRevision CronJob DaemonSet Deployment EndpointSlice Endpoints Event
HorizontalPodAutoscaler Ingress Job Lease LimitRange NetworkPolicy PersistentVolumeClaim Pod PodDisruptionBudget
ReplicaSet ReplicationController ResourceQuota Role RoleBinding Secret Service ServiceAccount StatefulSet"""
_CLUSTER_SCOPED = """APIService CSIDriver CSINode CertificateSigningRequest ClusterRole ClusterRoleBinding
ComponentStatus CustomResourceDefinition IngressClass MutatingWebhookConfiguration Namespace Node PersistentVolume
PriorityClass RuntimeClass StorageClass ValidatingWebhookConfiguration VolumeAttachment"""
_SHORT_NAMES = {
    "crd": "CustomResourceDefinition",
    "hpa": "HorizontalPodAutoscaler",
    "pdb": "PodDisruptionBudget",
    "pv": "PersistentVolume",
    "pvc": "PersistentVolumeClaim",
    "rc": "ReplicationController",
    "svc": "Service",
}
_BUILT_IN_GROUPS = frozenset(
    ["", "core", "apps", "autoscaling", "batch", "extensions", "policy"]
    + [f"{area}.k8s.io" for area in ("admissionregistration", "apiextensions", "apiregistration", "certificates")]
    + [f"{area}.k8s.io" for area in ("coordination", "discovery", "events", "networking", "node", "scheduling")]
    + ["rbac.authorization.k8s.io", "storage.k8s.io"]
)

CLUSTER_SCOPED = frozenset(_CLUSTER_SCOPED.split())
BUILT_IN = CLUSTER_SCOPED | frozenset(_NAMESPACED.split())

_BY_NAME = {
    spelling: kind
    for name, kind in ({kind.lower(): kind for kind in BUILT_IN} | _SHORT_NAMES).items()
    for spelling in (name, f"{name}s", f"{name}es", f"{name[:-1]}ies")
}


def kind_named(resource: str, group: str = "") -> str:
    """The built-in kind that a file or folder name such as `storage-classes` means; empty if none."""
    return _BY_NAME.get(resource.lower().replace("-", "").replace("_", ""), "") if group in _BUILT_IN_GROUPS else ""


def qualified_kind(kind: str, api_version: str) -> str:
    """`Node.longhorn.io` for a custom kind that has a built-in kind's name, so that the two never merge."""
    group = api_version.rpartition("/")[0]
    return f"{kind}.{group}" if kind in BUILT_IN and group not in _BUILT_IN_GROUPS else kind
