"""Which Kubernetes distribution the input comes from."""

from __future__ import annotations

import re
from collections.abc import Iterable

from analyzer.cluster.objects import text_at
from analyzer.cluster.state import Cluster

PLATFORM_NAMES = {
    "gke": "GKE",
    "eks": "EKS",
    "aks": "AKS",
    "openshift": "OpenShift",
    "k3s": "k3s",
    "rke2": "RKE2",
    "kind": "kind",
    "minikube": "minikube",
    "microk8s": "MicroK8s",
    "talos": "Talos",
}
# EKS Distro (EKS Anywhere) has versions like v1.27.1-eks-1-27-4 and is not EKS; EKS has a commit hash there.
_MARKS = {
    "openshift": r"node\.openshift\.io/|\bopenshift-(?:apiserver|kube-|machine-)",
    "gke": r"\d-gke\.\d|cloud\.google\.com/gke-|\bgke-[a-z0-9-]{1,60}-[0-9a-f]{8}-[a-z0-9]{4}\b",
    "eks": r"eks\.amazonaws\.com/nodegroup|\.eks\.amazonaws\.com\b|\d-eks-[0-9a-f]{6,7} aws://",
    "aks": r"kubernetes\.azure\.com/|\baks-[a-z0-9]{1,12}-\d{8}-|\.azmk8s\.io\b",
    "rke2": r"\d\+rke2|/rancher/rke2/",
    "k3s": r"\d\+k3s\d|/rancher/k3s/",
    "kind": r"kind://|kindest/node",
    "minikube": r"minikube\.k8s\.io/|\bminikube start\b",
    "microk8s": r"microk8s\.io/|/snap/microk8s/",
    "talos": r"\bTalos \(v",
}


def detect_platform(cluster: Cluster, texts: Iterable[str]) -> str:
    """By the nodes where there are any, else by what the texts mention. Empty if unknown."""
    marks = [
        " ".join(
            (
                node.name,
                text_at(node.body, "status", "nodeInfo", "osImage"),
                text_at(node.body, "status", "nodeInfo", "kubeletVersion"),
                text_at(node.body, "spec", "providerID"),
                *map(str, node.labels),
            )
        )
        for node in cluster.all("Node")[:5]
    ]
    haystack = "\n".join(marks or texts)
    return next((platform for platform, mark in _MARKS.items() if re.search(mark, haystack)), "")
