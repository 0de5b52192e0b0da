"""Settings of a pod that are valid each by itself, and contradict its limits or its cluster."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from analyzer.cluster.changes.calls import calls_of
from analyzer.cluster.changes.configuration import Value, configuration_of, containers_in, spec_path
from analyzer.cluster.objects import KubeObject, Ref, dig, items_at, mapping_at, text_at
from analyzer.cluster.quantities import quantity
from analyzer.cluster.state import Cluster
from analyzer.lazy_regex import lazy_regex
from analyzer.readers.records import FieldPath

_HEAP = lazy_regex(
    r"(?:-Xmx|-XX:MaxHeapSize=|GOMEMLIMIT=|(?P<node>--max[-_]old[-_]space[-_]size[= ]))"
    r"(?P<size>\d{1,15})(?P<unit>[kKmMgGtT]?)(?:i?B)?(?!\w)"
)
_DNS_SERVICES = ("kube-dns", "coredns", "rke2-coredns-rke2-coredns", "dns-default")
_NODE_LOCAL_DNS = "169.254."


class Heap(NamedTuple):
    """`flag` is as it is written, and `size` in bytes. `limit_path` leads to the container's memory limit."""

    value: Value
    flag: str
    size: int
    limit: str
    limit_path: FieldPath


class ResolverFault(NamedTuple):
    """`says` is what the field does to look-ups. `mended` is the value that it should have; None is to be unset."""

    path: FieldPath
    name: str
    says: str
    mended: str | None


def oversized_heaps(workload: KubeObject, cluster: Cluster) -> Iterator[Heap]:
    """Heaps that alone take the whole limit, though a runtime needs memory beside its heap."""
    for root, container in containers_in(workload):
        path = (*root, "resources", "limits", "memory")
        limit = dig(workload.body, *path)
        if not (allowed := quantity(limit)):
            continue
        values = (v for v in configuration_of(workload, cluster) if v.container == container.get("name") and v.value)
        texts = ((v, v.text if v.source == "argument" else f"{v.name}={v.value}") for v in values)
        flags = [(value, match) for value, text in texts for match in _HEAP.finditer(text)]
        # The last flag wins, and one on the command line beats one in a variable.
        for value, match in sorted(flags, key=lambda pair: pair[0].source == "argument")[-1:]:
            size = int(match["size"]) * 1024 ** " kmgt".index("m" if match["node"] else match["unit"].lower() or " ")
            if size >= allowed:
                yield Heap(value, match[0], size, str(limit), path)


def resolver_faults(workload: KubeObject, cluster: Cluster) -> Iterator[ResolverFault]:
    """What keeps its pods from resolving the names of Services."""
    root, spec = spec_path(workload), mapping_at(workload.template, "spec")
    policy, on_host = text_at(spec, "dnsPolicy"), bool(spec.get("hostNetwork"))
    path, mended = (*root, "dnsPolicy"), "ClusterFirstWithHostNet" if on_host else "ClusterFirst"
    servers, searches = (_texts(dig(spec, "dnsConfig", key)) for key in ("nameservers", "searches"))
    services = (cluster.objects[ref] for name in _DNS_SERVICES for ref in cluster.named("Service", name))
    known = {text_at(service.body, "spec", "clusterIP") for service in services}
    asks_cluster = any(server in known or server.startswith(_NODE_LOCAL_DNS) for server in servers[:1])
    if policy == "Default":
        yield ResolverFault(path, "dnsPolicy", "dnsPolicy Default uses the node's resolver", mended)
    elif on_host and policy == "ClusterFirst":
        yield ResolverFault(path, "dnsPolicy", "with hostNetwork, ClusterFirst uses the node's resolver", mended)
    elif policy == "None" and not any(".svc" in f".{search}" for search in searches):
        yield ResolverFault(path, "dnsPolicy", "dnsPolicy None leaves out the cluster's search domains", mended)
    elif policy == "None" and known and not asks_cluster:
        yield ResolverFault(path, "dnsPolicy", f"dnsPolicy None asks {', '.join(servers)}, not cluster DNS", mended)
    yield from _shadowed_services(workload, cluster)
    for index, option in enumerate(items_at(spec, "dnsConfig", "options")):
        is_short = any("." not in call.host for call in calls_of(workload, cluster))
        if is_short and (option.get("name"), str(option.get("value"))) == ("ndots", "0"):
            says = "ndots 0 keeps some resolvers from completing a Service's short name"
            yield ResolverFault((*root, "dnsConfig", "options", index), "dnsConfig ndots", says, None)


def linked_variable(address: str, namespace: str, cluster: Cluster) -> str | None:
    """The variable that the kubelet fills with `tcp://ADDRESS:PORT`, if the address is a Service's."""
    ref = cluster.resolve_address(address, namespace)
    return f"{ref.name.upper().replace('-', '_')}_PORT" if ref and ref.kind == "Service" else None


def _shadowed_services(workload: KubeObject, cluster: Cluster) -> Iterator[ResolverFault]:
    for index, alias in enumerate(items_at(workload.template, "spec", "hostAliases")):
        address = text_at(alias, "ip")
        for name in _texts(alias.get("hostnames")):
            ref: Ref | None = cluster.resolve_address(name, workload.namespace)
            service = cluster.get(ref) if ref and ref.kind == "Service" else None
            if service and address != text_at(service.body, "spec", "clusterIP"):
                says = f"hostAliases sends {name} to {address}, not to Service {service.name}"
                yield ResolverFault((*spec_path(workload), "hostAliases", index), "hostAliases", says, None)


def _texts(items: object) -> list[str]:
    return [str(item) for item in items] if isinstance(items, list) else []
