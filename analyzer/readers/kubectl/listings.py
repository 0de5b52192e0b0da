"""Decides when an output proves that no other object of a kind exists."""

from __future__ import annotations

import re
from pathlib import PurePosixPath

from analyzer.lazy_regex import lazy_regex
from analyzer.readers.kubectl.kinds import is_cluster_scoped, kind_of
from analyzer.readers.kubectl.output import Output
from analyzer.readers.records import ALL_NAMESPACES, Listing

_NO_RESOURCES = lazy_regex(r"\s*+No resources found(?: in (\S++) namespace)?\.?\s*+")
_ALL = frozenset({"Pod", "Service", "DaemonSet", "Deployment", "ReplicaSet", "StatefulSet", "Job", "CronJob"})
_NARROWING_FLAGS = frozenset({"filename", "kustomize", "watch-only", "raw"})


def add_listing(output: Output, kind: str, has_namespaces: bool = False, namespace: str = "") -> None:
    """Records that a table which was read to its end lists the whole kind, if that is certain."""
    command = output.command
    if not kind or kind == "Event":  # events expire, so a list of them proves nothing
        return
    if command is None:
        if not output.complete or kind != output.kind:
            return
        everywhere = not output.namespace and (has_namespaces or not output.records)
    else:
        narrowed = command.name or command.has_selector or command.piped or _NARROWING_FLAGS & command.flags.keys()
        if (command.program, command.verb) != ("kubectl", "get") or narrowed:
            return
        if kind not in map(kind_of, command.resources) and not ("all" in command.resources and kind in _ALL):
            return
        everywhere = command.all_namespaces
    namespace = namespace or output.namespace
    if is_cluster_scoped(kind) or (everywhere and not namespace) or (command and command.all_namespaces):
        output.records.append(Listing(kind, ALL_NAMESPACES))
    elif namespace:
        output.records.append(Listing(kind, namespace))


def read_no_resources(output: Output, index: int) -> int:
    match = _NO_RESOURCES.fullmatch(output.lines[index])
    if match is None:
        return index
    output.consumed.add(index)
    # Old clients print this line before an error too.
    if not any(line.lstrip().lower().startswith("error") for line in output.lines[max(index - 1, 0) : index + 2]):
        _list_nothing(output, match[1] or "")
    return index + 1


def read_silence(output: Output) -> None:
    """kubectl reports an empty list on stderr, so saved output is empty. In a paste, output may just be left out."""
    words = re.split(r"[-_.]", PurePosixPath(output.file).name)
    saved_to_file = output.kind in map(kind_of, words)
    if output.command and (output.complete or saved_to_file):
        _list_nothing(output, "")


def _list_nothing(output: Output, namespace: str) -> None:
    resources = output.command.resources if output.command else ()
    for kind in [kind_of(resource) for resource in resources] or [output.kind]:
        add_listing(output, kind, namespace=namespace)
