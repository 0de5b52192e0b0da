"""Completes the namespace, pod and container of logs whose paths show only part of them."""

from __future__ import annotations

from collections.abc import Iterable

from analyzer.browse.logs import Log
from analyzer.cluster.objects import KubeObject, Ref, items_at, text_at
from analyzer.cluster.state import Cluster
from analyzer.readers.records import Json, LogSource


def container_names(pod: Json, *groups: str) -> list[str]:
    found = (item for group in groups or ("containers",) for item in items_at(pod, "spec", group))
    return [name for item in found if (name := text_at(item, "name"))]


def with_owner(logs: Iterable[Log], cluster: Cluster) -> list[Log]:
    # Some collectors join two names with a dash, which either may hold too.
    joined: dict[str, tuple[KubeObject, str]] = {}
    for pod in cluster.all("Pod"):
        joined[f"{pod.namespace}-{pod.name}"] = pod, ""
        for container in container_names(pod.body, "containers", "initContainers"):
            joined[f"{pod.name}-{container}"] = pod, container
    return [Log(_completed(log.source, cluster, joined), log.parts) for log in logs]


def _completed(source: LogSource, cluster: Cluster, joined: dict[str, tuple[KubeObject, str]]) -> LogSource:
    if not source.pod:
        return source
    pod, container = cluster.get(Ref("Pod", source.namespace, source.pod)), ""
    if pod is None and not source.namespace:
        pod, container = joined.get(source.pod, (None, ""))
    if pod is None:
        return source
    names = container_names(pod.body)
    container = source.container or container or (names[0] if len(names) == 1 else "")
    return source._replace(namespace=pod.namespace or source.namespace, pod=pod.name, container=container)
