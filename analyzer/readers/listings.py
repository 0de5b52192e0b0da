"""Decides when a list proves that no other object of its kind exists."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from analyzer.readers.documents.kinds import is_built_in
from analyzer.readers.documents.objects import WholeList
from analyzer.readers.kubectl.kinds import is_cluster_scoped
from analyzer.readers.layouts.placement import Placement
from analyzer.readers.records import ALL_NAMESPACES, Listing

_DUMPED_KINDS = ("Event", "ReplicationController", "Service", "DaemonSet", "Deployment", "ReplicaSet", "Pod")


def listing_by_path(lists: Sequence[WholeList], placement: Placement) -> Iterator[Listing]:
    """The path says what was asked for. The list must agree with it."""
    if placement.treatment != "list" or len(lists) != 1:
        return
    found = lists[0]
    kind = found.kind or (placement.kind if found.is_empty else "")
    namespace = placement.namespace
    if not kind or (namespace and (is_cluster_scoped(kind) or not found.namespaces <= {namespace})):
        return
    is_troubleshoot = placement.layout is not None and placement.layout.name == "troubleshoot"
    if is_troubleshoot and kind == "Namespace" and not found.typed:
        return  # a spec that names namespaces gets just those
    if is_troubleshoot and not namespace and is_built_in(kind) and not is_cluster_scoped(kind):
        return
    yield Listing(kind, namespace or ALL_NAMESPACES)


def listings_of_dump(lists: Sequence[WholeList]) -> Iterator[Listing]:
    """A dump in one stream lists the nodes, and then the same kinds in the same order for each namespace."""
    kinds = [found.kind if found.typed else "" for found in lists]
    for start, kind in enumerate(kinds):
        if kind == "Node" and tuple(kinds[start + 1 : start + 3]) == _DUMPED_KINDS[:2]:
            yield Listing("Node", ALL_NAMESPACES)
        elif tuple(kinds[start : start + len(_DUMPED_KINDS)]) == _DUMPED_KINDS:
            namespaces = {name for found in lists[start : start + len(_DUMPED_KINDS)] for name in found.namespaces}
            if len(namespaces) == 1:
                yield from (Listing(dumped, *namespaces) for dumped in _DUMPED_KINDS)
