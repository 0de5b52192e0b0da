"""Tells the pods that a collector starts from the cluster's own."""

from __future__ import annotations

import re

from analyzer.cluster.objects import KubeObject

_NAME = re.compile(r"troubleshoot|support-?bundle|must-gather-|sysdump-|crust-gather|node-debugger-|.+-debug$")
_NAMESPACES = ("openshift-must-gather", "openshift-debug")


def belongs_to_collector(obj: KubeObject) -> bool:
    if obj.kind not in ("Pod", "DaemonSet", "Workload", "Job", "Deployment"):
        return False
    labels = obj.labels
    return (
        bool(_NAME.match(obj.name))
        or obj.namespace.startswith(_NAMESPACES)
        or any(str(key).startswith(("troubleshoot.sh/", "troubleshoot-role")) for key in labels)
        or labels.get("app.kubernetes.io/managed-by") == "troubleshoot.sh"
    )
