"""Decides whether the user chose a text, which is then the complaint itself, or something gathered it wholesale.

No size and no count comes into it.
"""

from __future__ import annotations

from analyzer.cluster.objects import Ref
from analyzer.cluster.state import Cluster
from analyzer.matching.occurrences import Log


def is_chosen_object(ref: Ref | None, cluster: Cluster) -> bool:
    """Of an object's state and its events. Who lists all pods and all of its kind has singled out none of them."""
    is_surveyed = ref is not None and all(cluster.is_listed(kind, ref.namespace) for kind in ("Pod", ref.kind))
    return not cluster.layouts and not is_surveyed


def is_chosen_log(log: Log, writer: Ref | None, cluster: Cluster) -> bool:
    if log.source.role != "unknown":
        return False
    # Whoever files logs under their workloads' names has saved them all, the healthy ones too.
    is_filed = (
        writer is not None
        and writer.name in log.source.file
        and bool(cluster.pods_of(cluster.get_or_named(writer)) or cluster.get(writer))
    )
    is_beside_bundle = bool(cluster.layouts) and "/" in log.source.file
    return not is_filed and not is_beside_bundle
