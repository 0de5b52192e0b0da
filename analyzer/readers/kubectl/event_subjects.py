"""Works out what a block of events is about when it was pasted without its description."""

from __future__ import annotations

import re
from collections.abc import Sequence

from analyzer.readers.kubectl.values import known
from analyzer.readers.records import Json

_NAME = r"[a-z0-9][a-z0-9.-]{0,252}+"
_NAMING_MESSAGES = {
    "Pod": (
        re.compile(rf"Successfully assigned (?:(?P<namespace>{_NAME})/)?(?P<name>{_NAME}) to "),
        re.compile(rf"(?:in|for) pod \"?(?P<name>{_NAME})_(?P<namespace>{_NAME})\("),
        re.compile(rf"network for pod \"(?P<name>{_NAME})\""),
    ),
    "Node": (re.compile(rf"^Node (?P<name>{_NAME}) (?:status is now|event:)"),),
    "PersistentVolumeClaim": (re.compile(rf"volume for claim \"(?P<namespace>{_NAME})/(?P<name>{_NAME})\""),),
    "StatefulSet": (re.compile(rf" in StatefulSet (?P<name>{_NAME}) "),),
}
_KIND_BY_REASON = {
    reason: kind
    for kind, reasons in {
        "Pod": "Scheduled FailedScheduling Pulling Pulled BackOff Unhealthy FailedMount FailedAttachVolume "
        "FailedCreatePodSandBox SandboxChanged Killing",
        "Node": "NodeHasSufficientMemory NodeHasNoDiskPressure NodeHasDiskPressure NodeHasInsufficientMemory NodeReady "
        "NodeHasSufficientPID RegisteredNode NodeAllocatableEnforced EvictionThresholdMet ImageGCFailed SystemOOM "
        "FreeDiskSpaceFailed InvalidDiskCapacity Rebooted NodeNotSchedulable ContainerGCFailed",
        "PersistentVolumeClaim": "ProvisioningFailed ExternalProvisioning Provisioning ProvisioningSucceeded "
        "FailedBinding WaitForFirstConsumer WaitForPodScheduled VolumeResizeFailed ExternalExpanding VolumeMismatch",
        "PersistentVolume": "VolumeFailedDelete VolumeFailedRecycle",
        "Service": "EnsuringLoadBalancer EnsuredLoadBalancer SyncLoadBalancerFailed CreatingLoadBalancerFailed "
        "AllocationFailed IPAllocated",
        "Deployment": "ScalingReplicaSet",
        "Job": "BackoffLimitExceeded",
        "HorizontalPodAutoscaler": "FailedGetResourceMetric FailedComputeMetricsReplicas SuccessfulRescale "
        "FailedGetScale FailedGetExternalMetric FailedGetPodsMetric",
        "Certificate": "Issuing",
        "Challenge": "PresentError Presented",
    }.items()
    for reason in reasons.split()
}
_KIND_BY_SOURCE = {
    "replicaset-controller": "ReplicaSet",
    "replication-controller": "ReplicationController",
    "deployment-controller": "Deployment",
    "statefulset-controller": "StatefulSet",
    "daemonset-controller": "DaemonSet",
    "job-controller": "Job",
    "cronjob-controller": "CronJob",
    "service-controller": "Service",
    "horizontal-pod-autoscaler": "HorizontalPodAutoscaler",
    "persistentvolume-controller": "PersistentVolumeClaim",
    "kustomize-controller": "Kustomization",
    "helm-controller": "HelmRelease",
    "nginx-ingress-controller": "Ingress",
    "loadbalancer-controller": "Ingress",
    "ingress": "Ingress",
}


def infer_subject(events: Sequence[Json], kind: str = "") -> Json:
    """An involvedObject for events that share one. Its name is empty unless a message gives it."""
    by_reason = (_KIND_BY_REASON.get(event.get("reason", "")) for event in events)
    by_source = (_KIND_BY_SOURCE.get(event.get("source", {}).get("component", "")) for event in events)
    kind = kind or next(filter(None, by_reason), "") or next(filter(None, by_source), "Pod")
    for pattern in _NAMING_MESSAGES.get(kind, ()):
        for event in events:
            if match := pattern.search(event["message"]):
                return {"kind": kind, **known(**match.groupdict())}
    return {"kind": kind, "name": ""}
