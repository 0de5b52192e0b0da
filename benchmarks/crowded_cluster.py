"""A cluster with many pods, ten events for each, and a third of its workloads failing in several ways."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from benchmarks.archives import ROOT, File

Json = dict[str, Any]

_REPLICAS = 5
_WORKLOADS_PER_NAMESPACE = 40
_PODS_PER_NODE = 50
_EVENTS_PER_POD = 10
_CREATED, _LATELY = "2025-03-14T11:00:00Z", "2025-03-14T11:59:00Z"


class _Trouble(NamedTuple):
    waiting: str
    reason: str
    message: str


_TROUBLES = (
    _Trouble("ImagePullBackOff", "Failed", 'Failed to pull image "registry.example.com/{name}:1": manifest unknown'),
    _Trouble("CrashLoopBackOff", "BackOff", "Back-off restarting failed container main in pod {pod}"),
    _Trouble("CreateContainerConfigError", "Failed", 'Error: secret "{name}-keys" not found'),
    _Trouble(
        "", "Unhealthy", 'Readiness probe failed: Get "http://{ip}:80/": dial tcp {ip}:80: connect: connection refused'
    ),
)


def crowded_cluster(pods: int) -> Iterator[File]:
    workloads = range(pods // _REPLICAS)
    yield listing("nodes", "Node", [_node(number) for number in range(pods // _PODS_PER_NODE + 1)])
    for first in workloads[::_WORKLOADS_PER_NAMESPACE]:
        namespace = f"team-{first // _WORKLOADS_PER_NAMESPACE}"
        objects = [
            obj for number in workloads[first:][:_WORKLOADS_PER_NAMESPACE] for obj in workload(number, namespace)
        ]
        for kind in ("Deployment", "ReplicaSet", "Service", "Pod", "Event"):
            yield listing(f"{kind.lower()}s/{namespace}", kind, [obj for obj in objects if obj["kind"] == kind])


def listing(name: str, kind: str, items: list[Json]) -> File:
    document = {"kind": f"{kind}List", "apiVersion": items[0]["apiVersion"], "metadata": {}, "items": items}
    return f"{ROOT}/cluster-resources/{name}.json", json.dumps(document, indent=2).encode()


def _object(kind: str, namespace: str, name: str, owner: Json | None = None, **fields: Any) -> Json:
    metadata: Json = {"name": name, "namespace": namespace, "uid": f"{kind}-{name}", "creationTimestamp": _CREATED}
    if owner:
        metadata["ownerReferences"] = [{"kind": owner["kind"], "name": owner["metadata"]["name"], "controller": True}]
    version = "apps/v1" if kind in ("Deployment", "ReplicaSet") else "v1"
    return {"apiVersion": version, "kind": kind, "metadata": metadata, **fields}


def _condition(kind: str, holds: bool) -> Json:
    return {"type": kind, "status": str(holds), "lastTransitionTime": _CREATED}


def _node(number: int) -> Json:
    ready = _condition("Ready", True) | {"lastHeartbeatTime": _LATELY}
    room = {"cpu": "32", "memory": "128Gi", "pods": "110"}
    return _object("Node", "", f"node-{number}", status={"conditions": [ready], "allocatable": room})


def workload(number: int, namespace: str, replicas: int = _REPLICAS) -> Iterator[Json]:
    name, trouble = f"app{number}", None if number % 3 else _TROUBLES[number // 3 % len(_TROUBLES)]
    labels, ready = {"app": name}, 0 if trouble else replicas
    container = {"name": "main", "image": f"registry.example.com/{name}:1", "ports": [{"containerPort": 80}]}
    template = {"metadata": {"labels": labels}, "spec": {"containers": [container]}}
    spec = {"replicas": replicas, "selector": {"matchLabels": labels}, "template": template}
    status = {"replicas": replicas, "readyReplicas": ready, "availableReplicas": ready}
    conditions = {"conditions": [_condition("Available", not trouble)]}
    yield (deployment := _object("Deployment", namespace, name, spec=spec, status=status | conditions))
    yield (replica_set := _object("ReplicaSet", namespace, f"{name}-7d9c8b6f5", deployment, spec=spec, status=status))
    yield _object("Service", namespace, name, spec={"selector": labels, "ports": [{"port": 80, "targetPort": 80}]})
    for replica in range(replicas):
        index = number * replicas + replica
        pod_name, ip = f"{name}-7d9c8b6f5-xk2b{'cdfgh'[replica]}", f"10.244.{index // 250}.{index % 250}"
        pod_spec = {"nodeName": f"node-{index // _PODS_PER_NODE}", "containers": [container]}
        pod = _object("Pod", namespace, pod_name, replica_set, spec=pod_spec, status=_pod_status(trouble, ip))
        pod["metadata"]["labels"] = labels
        yield pod
        for count in range(1, _EVENTS_PER_POD + 1):
            about = {"kind": "Pod", "namespace": namespace, "name": pod_name}
            event = _object("Event", namespace, f"{pod_name}.{count}", involvedObject=about, count=count)
            event |= {"firstTimestamp": _CREATED, "lastTimestamp": _LATELY}
            if trouble:
                message = trouble.message.format(name=name, pod=pod_name, ip=ip)
                yield event | {"type": "Warning", "reason": trouble.reason, "message": message}
            else:
                yield event | {"type": "Normal", "reason": "Pulled", "message": f"Pulled {name} in {index + count}ms"}


def _pod_status(trouble: _Trouble | None, ip: str) -> Json:
    container: Json = {"name": "main", "ready": not trouble, "restartCount": 0}
    container["state"] = {"running": {"startedAt": _CREATED}}
    if trouble and trouble.waiting:
        container["state"] = {"waiting": {"reason": trouble.waiting}}
    if trouble and trouble.waiting == "CrashLoopBackOff":
        container |= {"restartCount": 9, "lastState": {"terminated": {"exitCode": 1, "finishedAt": _LATELY}}}
    phase = "Pending" if trouble and trouble.waiting and not container["restartCount"] else "Running"
    conditions = [_condition("PodScheduled", True), _condition("Ready", not trouble)]
    return {"phase": phase, "podIP": ip, "conditions": conditions, "containerStatuses": [container]}
