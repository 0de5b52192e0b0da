"""Probes against the ports that a container declares, its other probes, and how long it lived."""

from __future__ import annotations

import re
from dataclasses import dataclass

from analyzer.cluster.containers import containers_of, declared_ports, is_port, last_run, run_length, settings_of
from analyzer.cluster.containers import status_of as container_status
from analyzer.cluster.facts.registry import fact
from analyzer.cluster.objects import KubeObject, dig, mapping_at, number_at, text_at
from analyzer.cluster.state import Cluster
from analyzer.readers.records import Json

# Seconds that a probe gives a program to start listening. Few programs need more than the first; many, the second.
_SHORT_ALLOWANCE = 30
_TINY_ALLOWANCE = 20
_DEFAULT_GRACE = 30
_JUST_NOW = 120
_SIDE_PORT_NAMES = re.compile("metric|webhook|prom|monitor")
_NOT_LISTENING = re.compile("connection refused|failed to connect service")


@dataclass(frozen=True, slots=True)
class _Probe:
    kind: str
    port: str
    protocol: str
    allowance: int


@fact("Pod")
def probe_misfits(pod: KubeObject, cluster: Cluster) -> list[Json]:
    """Failing probes that do not fit: `container`, `probe`, `misfit` (`port`, `protocol` or `timing`), `proven`."""
    if cluster.health(pod.ref) is True and not _was_just_killed(pod, cluster):
        return []
    ports = declared_ports(pod)
    found = []
    for path, container in containers_of(pod):
        status = container_status(pod, container)
        probes = {kind: p for kind in ("startup", "liveness", "readiness") if (p := _read(kind, container, ports))}
        for probe in probes.values():
            if not _may_be_failing(probe, status):
                continue
            passing = _passing_probe(probe, probes, status)
            misfit = _against_ports(probe, passing, container, ports)
            if misfit is None and (probe.kind == "startup" or "startupProbe" not in container):
                misfit = _against_clock(probe, pod, status, cluster)
            if misfit:
                about: Json = {"container": text_at(container, "name"), "probe": probe.kind, "port": probe.port}
                about["is_reported"] = _is_reported(probe, pod, cluster)
                found.append({**about, "protocol": probe.protocol, "path": f"{path}.{probe.kind}Probe", **misfit})
    return found


@fact("Pod")
def outlived_probes(pod: KubeObject, cluster: Cluster) -> list[str]:
    """Containers whose last run was long enough for their liveness probe to have ended it."""
    found = []
    for _, container in containers_of(pod):
        probe = mapping_at(container, "livenessProbe")
        lived = run_length(last_run(container_status(pod, container))[1], cluster)
        if probe and lived is not None and lived >= max(number_at(probe, "initialDelaySeconds") or 0, _TINY_ALLOWANCE):
            found.append(text_at(container, "name"))
    return found


def _is_reported(probe: _Probe, pod: KubeObject, cluster: Cluster) -> bool:
    """Whether an event says that the probe fails. A pod also restarts with its node."""
    return any(f"{probe.kind} probe" in event.message.lower() for event in cluster.events_of(pod.ref))


def _was_just_killed(pod: KubeObject, cluster: Cluster) -> bool:
    """A pod that a wrong probe kills is Ready most of the time."""
    kills = (event for event in cluster.events_of(pod.ref) if "failed liveness probe" in event.message)
    return any(kill.count > 1 and kill.last is not None and cluster.now - kill.last < _JUST_NOW for kill in kills)


def _read(kind: str, container: Json, ports: list[Json]) -> _Probe | None:
    probe = mapping_at(container, f"{kind}Probe")
    protocols = {"httpGet": text_at(probe, "httpGet", "scheme") or "HTTP", "grpc": "gRPC", "tcpSocket": "TCP"}
    for action, protocol in protocols.items():
        if (reference := dig(probe, action, "port")) is not None:
            number = next((port["containerPort"] for port in ports if is_port(port, reference)), reference)
            retries = (number_at(probe, "failureThreshold") or 3) - 1
            period, delay = number_at(probe, "periodSeconds") or 10, number_at(probe, "initialDelaySeconds") or 0
            return _Probe(kind, str(number), protocol, delay + retries * period)
    return None


def _may_be_failing(probe: _Probe, status: Json) -> bool:
    if probe.kind == "readiness":
        return status.get("ready") is False and "running" in mapping_at(status, "state")
    return bool(number_at(status, "restartCount")) and last_run(status)[1].get("reason") != "OOMKilled"


def _passing_probe(failing: _Probe, probes: dict[str, _Probe], status: Json) -> _Probe | None:
    """Another probe that the container is seen to answer."""
    if failing.kind == "readiness":
        return None if number_at(status, "restartCount") else probes.get("liveness")
    return probes.get("readiness") if status.get("ready") else None


def _against_ports(probe: _Probe, passing: _Probe | None, container: Json, ports: list[Json]) -> Json | None:
    if passing and passing.port == probe.port:
        differs = passing.protocol != probe.protocol and "TCP" not in (passing.protocol, probe.protocol)
        return {"misfit": "protocol", "served": passing.protocol, "proven": True} if differs else None
    # Declaring a port is optional, and operators often declare only those for metrics and webhooks.
    main_ports = [port for port in ports if not _SIDE_PORT_NAMES.search(text_at(port, "name"))]
    is_configured = any(probe.port in re.findall(r"\d+", value) for _, _, value in settings_of(container))
    if not main_ports or is_configured or any(is_port(port, probe.port) for port in ports):
        return None
    served = passing.port if passing else ", ".join(str(port["containerPort"]) for port in ports)
    return {"misfit": "port", "served": served, "proven": passing is not None}


def _against_clock(probe: _Probe, pod: KubeObject, status: Json, cluster: Cluster) -> Json | None:
    """The container was killed at the probe's first chance, and had not opened its port."""
    lived = run_length(last_run(status)[1], cluster)
    if probe.kind == "readiness" or probe.allowance > _SHORT_ALLOWANCE or lived is None:
        return None
    grace = number_at(pod.body, "spec", "terminationGracePeriodSeconds") or _DEFAULT_GRACE
    if not probe.allowance <= lived <= 2 * probe.allowance + grace + 10:
        return None
    events = [e.message for e in cluster.events_of(pod.ref) if e.message.lower().startswith(probe.kind)]
    if not any(_NOT_LISTENING.search(message) for message in events):
        return None
    was_killed = any(f"failed {probe.kind} probe" in event.message for event in cluster.events_of(pod.ref))
    if not was_killed and last_run(status)[1].get("exitCode") not in (137, 143):
        return None
    return {"misfit": "timing", "allowance": probe.allowance, "proven": probe.allowance <= _TINY_ALLOWANCE}
