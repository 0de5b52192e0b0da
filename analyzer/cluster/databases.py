"""Finds the database that a client's error is about. Such errors seldom name their server."""

from __future__ import annotations

import re

from analyzer.cluster.objects import KubeObject, Ref, dig, items_at, text_at
from analyzer.cluster.state import Cluster

# How each family shows in an image's name, and in its clients' errors.
_FAMILIES = (
    (r"mysql|mariadb|percona", r"mysql|mariadb|too many connections|max_user_connections|read-only option"),
    (
        r"postgres|spilo|timescale",
        r"postgres|psql|psycopg|\bpq: |clients already|connection slots|read-only transaction",
    ),
    (r"redis|valkey", r"redis|valkey|max number of clients|READONLY You"),
    (r"mongo", r"mongo|not (?:master|primary)"),
)
_HELPER_IMAGE = re.compile(r"exporter|operator|admin|backup|proxy|client")


def database_of(client: Ref, host: str, error: str, cluster: Cluster) -> Ref | None:
    """The workload behind `host`; else the client's own, its configured one, or its namespace's only one."""
    if host and (target := cluster.resolve_address(host, client.namespace)):
        service = cluster.get(target) if target.kind == "Service" else None
        behind = cluster.selected_by(service) if service else []
        return cluster.owner_of(behind[0].ref) if behind else target
    if host:
        return None  # outside the cluster
    images = "|".join(image for image, words in _FAMILIES if re.search(words, error, re.IGNORECASE))
    workloads = (obj for kind in ("StatefulSet", "Deployment", "Pod") for obj in cluster.all(kind, client.namespace))
    servers = list(dict.fromkeys(cluster.owner_of(obj.ref) for obj in workloads if images and _runs(obj, images)))
    if cluster.owner_of(client) in servers:
        return client
    if len(servers) > 1:
        servers = _configured(servers, client, cluster)
    return servers[0] if len(servers) == 1 else None


def _runs(workload: KubeObject, images: str) -> bool:
    names = (text_at(c, "image").rpartition("/")[2] for c in items_at(workload.template, "spec", "containers"))
    return any(re.search(images, name) and not _HELPER_IMAGE.search(name) for name in names)


def _configured(servers: list[Ref], client: Ref, cluster: Cluster) -> list[Ref]:
    """Those whose name the client's settings hold, be it as a host or as a Secret's name."""
    holders = (cluster.get_or_named(client), cluster.get_or_named(cluster.owner_of(client)))
    containers = (c for holder in holders for c in items_at(holder.template, "spec", "containers"))
    settings = " ".join(str(dig(c, key)) for c in containers for key in ("env", "envFrom", "args"))
    return [server for server in servers if server.name in settings]
