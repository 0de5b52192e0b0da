"""The kinds that people name on a command line, with their short names, API versions and scope."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

# Per API version: "Kind" or "Kind:short,names". "*" puts a kind into `kubectl get all`, and "^" is cluster-scoped.
_BUILT_IN = {
    "v1": "*Pod:po *ReplicationController:rc *Service:svc ^Node:no ^Namespace:ns Endpoints:ep ConfigMap:cm Secret "
    "ServiceAccount:sa Event:ev PersistentVolumeClaim:pvc ^PersistentVolume:pv ResourceQuota:quota LimitRange:limits "
    "^ComponentStatus:cs",
    "apps/v1": "*DaemonSet:ds *Deployment:deploy *ReplicaSet:rs *StatefulSet:sts ControllerRevision",
    "autoscaling/v2": "*HorizontalPodAutoscaler:hpa",
    "batch/v1": "*CronJob:cj *Job",
    "policy/v1": "PodDisruptionBudget:pdb",
    "discovery.k8s.io/v1": "EndpointSlice",
    "networking.k8s.io/v1": "Ingress:ing ^IngressClass NetworkPolicy:netpol",
    "storage.k8s.io/v1": "^StorageClass:sc ^VolumeAttachment ^CSIDriver ^CSINode",
    "rbac.authorization.k8s.io/v1": "Role RoleBinding ^ClusterRole ^ClusterRoleBinding",
    "apiregistration.k8s.io/v1": "^APIService",
    "apiextensions.k8s.io/v1": "^CustomResourceDefinition:crd,crds",
    "admissionregistration.k8s.io/v1": "^ValidatingWebhookConfiguration ^MutatingWebhookConfiguration",
    "certificates.k8s.io/v1": "^CertificateSigningRequest:csr",
    "coordination.k8s.io/v1": "Lease",
    "scheduling.k8s.io/v1": "^PriorityClass:pc",
    "node.k8s.io/v1": "^RuntimeClass",
}
# No server offers these, but people write them.
_INFORMAL = "Endpoints:endpoint PersistentVolumeClaim:pvcs PersistentVolume:pvs ResourceQuota:quotas"

# Their API versions vary from release to release, so none is stated.
_CUSTOM = (
    "Kustomization:ks HelmRelease:hr GitRepository:gitrepo HelmRepository:helmrepo OCIRepository:ocirepo HelmChart:hc "
    "Bucket ImageRepository ImagePolicy ImageUpdateAutomation Receiver Alert "
    "Certificate:cert,certs CertificateRequest:cr,crs Issuer ^ClusterIssuer Order Challenge "
    "Application ApplicationSet:appset AppProject:appproj Rollout App PackageInstall:pkgi PackageRepository:pkgr "
    "Cluster:cl Machine:ma MachineSet:ms MachineDeployment:md MachinePool:mp MachineHealthCheck:mhc "
    "KubeadmControlPlane:kcp KubeadmConfig EtcdadmCluster VSphereCluster VSphereMachine VSphereVM AWSCluster "
    "AWSMachine AzureCluster AzureMachine DockerCluster DockerMachine BareMetalHost:bmh "
    "Provider ProviderConfig ^ProviderRevision ^Composition ^CompositeResourceDefinition:xrd Release "
    "^ClusterOperator:co ^ClusterVersion ^MachineConfigPool:mcp ClusterServiceVersion:csv DeploymentConfig:dc Route "
    "ExternalSecret:es SecretStore ^ClusterSecretStore SealedSecret VolumeSnapshot ScaledObject ^NodeClaim ^NodePool "
    "Gateway:gtw ^GatewayClass HTTPRoute"
)


def _plural(word: str) -> str:
    if word.endswith("y") and not word.endswith("ay"):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith("s") else "s")


class KnownKind(NamedTuple):
    name: str
    api_version: str
    short_names: list[str]
    is_cluster_scoped: bool
    is_in_all: bool


def _parse(entries: str, api_version: str = "") -> Iterator[KnownKind]:
    for entry in entries.split():
        name, _, short = entry.lstrip("*^").partition(":")
        yield KnownKind(name, api_version, short.split(",") if short else [], entry[0] == "^", entry[0] == "*")


BUILT_IN_KINDS = [kind for api_version, entries in _BUILT_IN.items() for kind in _parse(entries, api_version)]
_KNOWN = [*BUILT_IN_KINDS, *_parse(_INFORMAL), *_parse(_CUSTOM)]
_KINDS = {word: k.name for k in _KNOWN for word in (k.name.lower(), _plural(k.name.lower()), *k.short_names)}
_API_VERSIONS = {kind.name: kind.api_version for kind in BUILT_IN_KINDS}
_CLUSTER_SCOPED = {kind.name for kind in _KNOWN if kind.is_cluster_scoped}


def kind_of(word: str) -> str:
    """The Kind for a short name, singular or plural, with or without a group suffix; empty if unknown."""
    resource, _, group = word.lower().partition(".")
    kind = _KINDS.get(resource, "")
    if group and kind in _API_VERSIONS and not _is_built_in_group(group, kind):
        return ""  # nodes.longhorn.io are not Nodes
    if resource in ("app", "apps") and "argoproj" in group:
        return "Application"
    return kind


def _is_built_in_group(group: str, kind: str) -> bool:
    if group[0] == "v" and group[1:2].isdigit():
        group = group.partition(".")[2]
    return group in ("extensions", "core", "events.k8s.io") or _API_VERSIONS[kind].startswith(group)


def api_version_of(kind: str) -> str:
    """Empty for anything but a built-in kind."""
    return _API_VERSIONS.get(kind, "")


def is_cluster_scoped(kind: str) -> bool:
    return kind in _CLUSTER_SCOPED
