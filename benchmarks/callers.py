"""Deployments that are Ready and all fail on one Service, each with its own log."""

from __future__ import annotations

from collections.abc import Iterator

from benchmarks.archives import File, pod_log_path
from benchmarks.crowded_cluster import listing, workload

_NAMESPACE = "shop"
_FAILING = 0  # of the workloads in `crowded_cluster`
_ERROR = '2025-03-14T11:{:02}:00Z ERROR Get "http://app0.shop/v1": dial tcp 10.96.0.9:80: connect: connection refused\n'


def failing_callers(count: int) -> Iterator[File]:
    numbers = [_FAILING, *(3 * number + 1 for number in range(count))]
    objects = [obj for number in numbers for obj in workload(number, _NAMESPACE, replicas=1) if obj["kind"] != "Event"]
    for kind in ("Deployment", "ReplicaSet", "Service", "Pod"):
        yield listing(f"{kind.lower()}s/{_NAMESPACE}", kind, [obj for obj in objects if obj["kind"] == kind])
    log = "".join(["2025-03-14T11:40:00Z INFO started\n", *map(_ERROR.format, range(50, 60))]).encode()
    for pod in [obj for obj in objects if obj["kind"] == "Pod"][1:]:
        yield pod_log_path(_NAMESPACE, pod["metadata"]["name"], "main"), log
