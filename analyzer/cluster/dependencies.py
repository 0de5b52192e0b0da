"""Who depends on whom. A fault in an object can explain the failures of what depends on it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from analyzer.cluster.health import is_finished
from analyzer.cluster.objects import WORKLOAD_KINDS, KubeObject, Ref, dig, items_at, mapping_at, text_at
from analyzer.cluster.state import Cluster, claims_of
from analyzer.readers.records import Json

# What a pod that has no node yet depends on.
ANY_NODE = Ref("Node", "", "*")

_RELEASE_KINDS = ("Release", "HelmRelease")
_RUNS_PODS = WORKLOAD_KINDS | {"Pod", "Workload"}
_REFERENCES = (
    ("spec", "sourceRef"),
    ("spec", "chartRef"),
    ("spec", "chart", "spec", "sourceRef"),
    ("spec", "controlPlaneRef"),
    ("spec", "infrastructureRef"),
    ("spec", "bootstrap", "configRef"),
    ("spec", "scaleTargetRef"),
)
_SERVICE_REFERENCES = (("spec", "service"), ("spec", "conversion", "webhook", "clientConfig", "service"))
_DNS_SERVICES = (
    Ref("Service", "kube-system", "kube-dns"),
    Ref("Service", "kube-system", "coredns"),
    Ref("Service", "openshift-dns", "dns-default"),
)
_MAX_DEPTH = 8


class Dependencies:
    """Edges between top-level objects. `named` adds those that only text mentions, linked by their names."""

    def __init__(self, cluster: Cluster, named: Iterable[Ref]) -> None:
        self._cluster = cluster
        self._edges: dict[Ref, list[Ref]] = {}
        self._reach: dict[Ref, dict[Ref, int]] = {}
        self._parts: dict[Ref, list[Ref]] = defaultdict(list)
        self._certificates: dict[tuple[str, str], Ref] = {}
        self._by_name: dict[str, list[Ref]] = defaultdict(list)
        self._by_prefix: dict[str, list[Ref]] = defaultdict(list)
        for obj in cluster.objects.values():
            self._index(obj)
        for ref in dict.fromkeys([*named, *(cluster.owner_of(pod.ref) for pod in cluster.all("Pod"))]):
            self._by_name[ref.name].append(ref)
            if ref.kind in _RUNS_PODS or ref.kind == "Service":
                words = ref.name.split("-")
                for length in range(1, len(words) + 1):
                    self._by_prefix["-".join(words[:length])].append(ref)

    def reach(self, start: Ref) -> dict[Ref, int]:
        """Everything that `start` depends on, with its distance. A healthy object passes no trouble on."""
        if start not in self._reach:
            found, frontier = {start: 0}, [start]
            for distance in range(1, _MAX_DEPTH):
                passing = (ref for ref in frontier if ref == start or self._cluster.health(ref) is not True)
                frontier = [new for ref in passing for new in self.direct(ref) if new not in found]
                found.update(dict.fromkeys(frontier, distance))
            self._reach[start] = found
        return self._reach[start]

    def direct(self, ref: Ref) -> list[Ref]:
        if ref not in self._edges:
            located = (self._cluster.locate(other) for other in self._find(ref) if other.name)
            self._edges[ref] = [other for other in dict.fromkeys(located) if other != ref]
        return self._edges[ref]

    def _index(self, obj: KubeObject) -> None:
        if obj.kind == "Certificate":
            self._certificates[obj.namespace, text_at(obj.body, "spec", "secretName")] = obj.ref
        for whole in self._wholes(obj):
            self._parts[self._cluster.locate(whole)].append(obj.ref)

    def _wholes(self, obj: KubeObject) -> Iterator[Ref]:
        """What installed or owns the object."""
        labels, annotations = obj.labels, obj.annotations
        release = text_at(annotations, "meta.helm.sh/release-name")
        release = release or text_at(labels, "app.kubernetes.io/instance") or text_at(labels, "release")
        if release:
            yield Ref("Release", text_at(annotations, "meta.helm.sh/release-namespace") or obj.namespace, release)
            yield Ref("Application", "", release)
        for kind, group in (("Kustomization", "kustomize"), ("HelmRelease", "helm")):
            if name := text_at(labels, f"{group}.toolkit.fluxcd.io/name"):
                yield Ref(kind, text_at(labels, f"{group}.toolkit.fluxcd.io/namespace"), name)
        for owner in items_at(obj.body, "metadata", "ownerReferences"):
            if text_at(owner, "kind") not in WORKLOAD_KINDS | {"Node"}:
                yield Ref(text_at(owner, "kind"), obj.namespace, text_at(owner, "name"))

    def _find(self, ref: Ref) -> Iterator[Ref]:
        cluster = self._cluster
        obj = cluster.get_or_named(ref)
        if ref == ANY_NODE:
            yield from (node.ref for node in cluster.all("Node") if cluster.health(node.ref) is not True)
        elif ref.kind in _RUNS_PODS:
            yield from self._of_workload(obj)
        elif ref.kind == "Service":
            yield from self._of_service(obj)
        elif ref.kind == "Node":
            yield from self._of_node(obj)
        else:
            yield from _referenced(obj)
        if ref.kind != "Service":
            yield from map(cluster.owner_of, self._parts.get(ref, []))
        if ref.kind in ("Kustomization", "HelmRelease"):
            yield from self._likely_sources(obj)
        if ref.kind in _RELEASE_KINDS:
            yield from self._of_release(obj)
        # Text often names an object without its namespace or exact kind.
        yield from (other for other in self._by_name.get(ref.name, []) if _may_be_same(ref, other))

    def _of_workload(self, workload: KubeObject) -> Iterator[Ref]:
        cluster = self._cluster
        pods = [pod for pod in cluster.pods_of(workload) if cluster.health(pod.ref) is not True]
        for pod in pods:
            if node := text_at(pod.body, "spec", "nodeName"):
                yield Ref("Node", "", node)
            elif not is_finished(pod):
                yield ANY_NODE
        if any(_runs_with_cluster_dns(pod) for pod in pods):
            yield from (dns for dns in _DNS_SERVICES if cluster.health(dns) is False)
        for holder in (workload, *pods[:1]):
            for claim in claims_of(holder):
                yield cluster.owner_of(claim)
            for volume in items_at(holder.template, "spec", "volumes"):
                if certificate := self._certificates.get((holder.namespace, text_at(volume, "secret", "secretName"))):
                    yield certificate

    def _of_service(self, service: KubeObject) -> Iterator[Ref]:
        if mapping_at(service.body, "spec", "selector") and (selected := self._cluster.selected_by(service)):
            yield from (self._cluster.owner_of(obj.ref) for obj in selected)
            return
        stem = service.name
        for suffix in ("-service", "-svc", "-headless", "-admission", "-webhook", "-webhooks"):
            stem = stem.removesuffix(suffix)
        same = [ref for ref in self._named_after(service.name, service.namespace) if ref.kind != "Service"]
        yield from same or (ref for ref in self._named_after(stem, service.namespace) if ref.kind != "Service")

    def _of_node(self, node: KubeObject) -> Iterator[Ref]:
        """A node that is not ready may be waiting for its network plugin, which is a DaemonSet."""
        if "network" in text_at(node.condition("Ready"), "message").lower():
            for daemon in self._cluster.all("DaemonSet"):
                paths = (text_at(v, "hostPath", "path") for v in items_at(daemon.template, "spec", "volumes"))
                if any("/cni" in path for path in paths):
                    yield daemon.ref

    def _of_release(self, release: KubeObject) -> Iterator[Ref]:
        namespace = text_at(release.body, "spec", "targetNamespace") or release.namespace
        if release.kind == "HelmRelease":
            yield Ref("Release", namespace, text_at(release.body, "spec", "releaseName") or release.name)
        # Hooks carry no release annotation, but charts name what they make after the release.
        yield from self._named_after(release.name, namespace)
        if release.kind == "Release" and namespace:
            jobs = self._cluster.all("Job", namespace)
            yield from (job.ref for job in jobs if "helm.sh/hook" in job.annotations and not job.labels.get("release"))

    def _likely_sources(self, obj: KubeObject) -> Iterator[Ref]:
        """A table does not show an object's source, but Flux's names and a lone repository give it away."""
        if any(mapping_at(obj.body, *path) for path in _REFERENCES):
            return
        is_release = obj.kind == "HelmRelease"
        kinds = ("HelmChart", "HelmRepository") if is_release else ("GitRepository", "OCIRepository", "Bucket")
        sources = [source.ref for kind in kinds for source in self._cluster.all(kind)]
        namesakes = [source for source in sources if source.name in (obj.name, f"{obj.namespace}-{obj.name}")]
        yield from namesakes or (sources if len(sources) == 1 else [])

    def _named_after(self, name: str, namespace: str) -> Iterator[Ref]:
        return (ref for ref in self._by_prefix.get(name, []) if _may_share_namespace(ref.namespace, namespace))


def _runs_with_cluster_dns(pod: KubeObject) -> bool:
    is_running = dig(pod.body, "status", "phase") == "Running"
    return (
        is_running and dig(pod.body, "spec", "dnsPolicy") == "ClusterFirst" and not dig(pod.body, "spec", "hostNetwork")
    )


def _referenced(obj: KubeObject) -> Iterator[Ref]:
    def near(kind: str, reference: Json) -> Ref:
        return Ref(kind, text_at(reference, "namespace") or obj.namespace, text_at(reference, "name"))

    for path in _REFERENCES:
        if reference := mapping_at(obj.body, *path):
            yield near(text_at(reference, "kind"), reference)
    for service_path in _SERVICE_REFERENCES:
        if reference := mapping_at(obj.body, *service_path):
            yield near("Service", reference)
    yield from (near(obj.kind, reference) for reference in items_at(obj.body, "spec", "dependsOn"))
    yield from (near(text_at(check, "kind"), check) for check in items_at(obj.body, "spec", "healthChecks"))
    yield from (near("Service", mapping_at(w, "clientConfig", "service")) for w in items_at(obj.body, "webhooks"))
    if issuer := mapping_at(obj.body, "spec", "issuerRef"):
        yield near(text_at(issuer, "kind") or "Issuer", issuer)
    if obj.kind == "HelmRelease":
        namespace, _, chart = text_at(obj.body, "status", "helmChart").partition("/")
        yield Ref("HelmChart", namespace, chart)
    if obj.kind == "Ingress":
        for rule in items_at(obj.body, "spec", "rules"):
            for route in items_at(rule, "http", "paths"):
                name = dig(route, "backend", "service", "name") or dig(route, "backend", "serviceName")
                yield near("Service", {"name": name})


def _may_share_namespace(one: str, other: str) -> bool:
    return not one or not other or one == other


def _may_be_same(one: Ref, other: Ref) -> bool:
    kinds = {one.kind, other.kind}
    same_kind = len(kinds) == 1 or ("Workload" in kinds and kinds <= _RUNS_PODS) or not one.is_named
    return same_kind and _may_share_namespace(one.namespace, other.namespace)
