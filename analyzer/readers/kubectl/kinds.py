"""The kinds that people name on a command line, with their short names, API versions and scope."""

from __future__ import annotations

# Per API version: "Kind" or "Kind:short,names". A leading "^" marks a cluster-scoped kind.
_BUILT_IN = {
    "v1": "Pod:po ^Node:no Service:svc Endpoints:ep,endpoint ^Namespace:ns ConfigMap:cm Secret ServiceAccount:sa "
    "Event:ev PersistentVolumeClaim:pvc,pvcs ^PersistentVolume:pv,pvs ResourceQuota:quota,quotas LimitRange:limits "
    "ReplicationController:rc ^ComponentStatus:cs",
    "apps/v1": "Deployment:deploy ReplicaSet:rs StatefulSet:sts DaemonSet:ds ControllerRevision",
    "batch/v1": "Job CronJob:cj",
    "autoscaling/v2": "HorizontalPodAutoscaler:hpa",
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

_KINDS: dict[str, str] = {}
_API_VERSIONS: dict[str, str] = {}
_CLUSTER_SCOPED: set[str] = set()


def _plural(word: str) -> str:
    if word.endswith("y") and not word.endswith("ay"):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith("s") else "s")


def _register(entries: str, api_version: str) -> None:
    for entry in entries.split():
        marked, _, short_names = entry.partition(":")
        kind = marked.removeprefix("^")
        if kind != marked:
            _CLUSTER_SCOPED.add(kind)
        if api_version:
            _API_VERSIONS[kind] = api_version
        for word in filter(None, (kind.lower(), _plural(kind.lower()), *short_names.split(","))):
            _KINDS[word] = kind


for _api_version, _entries in (*_BUILT_IN.items(), ("", _CUSTOM)):
    _register(_entries, _api_version)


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
