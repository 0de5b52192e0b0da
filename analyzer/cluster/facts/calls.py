"""The addresses in a workload's variables and arguments, against Services and NetworkPolicies."""

from __future__ import annotations

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from analyzer.cluster.containers import containers_of, settings_of
from analyzer.cluster.facts.registry import fact, with_facts
from analyzer.cluster.facts.services import offered_ports
from analyzer.cluster.network_policies import blocking_policy, dns_blocker
from analyzer.cluster.objects import KubeObject, Ref
from analyzer.cluster.state import Cluster
from analyzer.readers.records import Json

_HOST = r"(?P<host>[a-z][a-z0-9.-]{1,252}+)"
_URL = re.compile(rf"(?:[a-z0-9+:]{{2,24}}://)(?:[^@/\s]{{1,200}}+@)?{_HOST}(?::(?P<port>\d{{2,5}}))?(?:[/?;]|$)")
_HOST_AND_PORT = re.compile(rf"{_HOST}:(?P<port>\d{{2,5}})$")
_BARE_HOST = re.compile(rf"{_HOST}$")
_HOST_SETTING = re.compile(r"(.*)host(?:name)?$", re.IGNORECASE)
_NOT_A_CALL = re.compile("image|listen|bind|advertis|no_proxy|user|version", re.IGNORECASE)
_CALLERS = ("Deployment", "StatefulSet", "DaemonSet", "Job", "CronJob")
_MAX_SETTING = 2000
_ALIKE = 0.8


class _Call(NamedTuple):
    path: str
    setting: str
    host: str
    port: str


@fact(*_CALLERS)
def address_misfits(workload: KubeObject, cluster: Cluster) -> list[Json]:
    """Configured addresses that no Service answers: `misfit` (`host` or `port`), `setting`, `similar`, `offered`."""
    found = []
    for call in _configured_calls(workload):
        ref = _service_at(call.host, workload.namespace, cluster)
        if ref is None:
            continue
        service = cluster.get(ref)
        if cluster.presence(ref) == "absent":
            found.append({**call._asdict(), "misfit": "host", "similar": _similar_service(ref, cluster)})
        elif service and call.port and (offered := offered_ports(service, cluster)) and call.port not in offered:
            found.append({**call._asdict(), "misfit": "port", "offered": offered})
    return found


@fact("Pod", *_CALLERS)
def misfits_of_neighbours(obj: KubeObject, cluster: Cluster) -> list[Json]:
    """The address misfits of the namespace's other workloads, whose errors it may only be passing on."""
    own = {(call.host, call.port) for call in _configured_calls(obj)}
    neighbours = (other for kind in _CALLERS for other in cluster.all(kind, obj.namespace))
    misfits = (misfit for other in neighbours for misfit in with_facts(other, cluster)["facts"]["address_misfits"])
    return [misfit for misfit in misfits if (misfit["host"], misfit["port"]) not in own]


@fact("Pod")
def blocked_calls(pod: KubeObject, cluster: Cluster) -> list[Json]:
    """Configured Services that a NetworkPolicy keeps it from reaching: `destination`, `policy`."""
    found = []
    for call in _configured_calls(pod) if cluster.all("NetworkPolicy") else ():
        ref = _service_at(call.host, pod.namespace, cluster)
        service = cluster.get(ref) if ref else None
        if service and (policy := blocking_policy(pod, service, call.port, cluster)):
            found.append({"destination": service.name, "policy": policy.name, "path": call.path})
    return found


@fact("Pod")
def dns_blocking_policy(pod: KubeObject, cluster: Cluster) -> str | None:
    """The name of a NetworkPolicy that restricts its egress, if none allows port 53."""
    policy = dns_blocker(pod, cluster)
    return policy.name if policy else None


def _configured_calls(obj: KubeObject) -> Iterator[_Call]:
    for root, container in containers_of(obj):
        settings = list(settings_of(container))
        values = {name.lower(): value for _, name, value in settings}
        for path, name, value in settings:
            if len(value) > _MAX_SETTING or _NOT_A_CALL.search(name):
                continue
            if match := _URL.match(value) or _HOST_AND_PORT.match(value):
                yield _Call(f"{root}.{path}", name, match["host"], match["port"] or "")
            elif _BARE_HOST.match(value) and (stem := _HOST_SETTING.match(name[:200])):
                port = values.get(f"{stem[1].lower()}port", "")
                yield _Call(f"{root}.{path}", name, value, port if port.isdigit() else "")


def _service_at(host: str, namespace: str, cluster: Cluster) -> Ref | None:
    """The Service that the name means, whether or not it exists. None for a name outside the cluster."""
    ref = cluster.resolve_address(host, namespace)
    if ref is None and "." not in host and host != "localhost":
        return Ref("Service", namespace, host)
    return ref if ref and ref.kind == "Service" else None


def _similar_service(missing: Ref, cluster: Cluster) -> str | None:
    """Nothing for a Service that is declared: then the name is right and the Service is what is missing."""
    if any(manifest.name == missing.name for manifest in cluster.declared("Service")):
        return None
    names = [service.name for service in cluster.all("Service", missing.namespace)]
    extended = [name for name in names if missing.name.startswith(f"{name}-") or name.endswith(f"-{missing.name}")]
    elsewhere = [f"{s.name}.{s.namespace}" for s in cluster.all("Service") if s.name == missing.name]
    return next(iter(get_close_matches(missing.name, names, 1, _ALIKE) or extended or elsewhere), None)
