"""The keys that kubectl's describers print, by the level at which they stand."""

from __future__ import annotations


def _keys(text: str) -> frozenset[str]:
    return frozenset(text.split("|"))


CONTAINER_LISTS = _keys("Containers|Init Containers|Ephemeral Containers")
CONTAINER_KEYS = _keys(
    "Container ID|Image|Image ID|Port|Ports|Host Port|Host Ports|Command|Args|State|Last State|Ready|Restart Count|"
    "Limits|Requests|Liveness|Readiness|Startup|Environment|Environment Variables|Environment Variables from|Mounts|"
    "Volume Mounts|Devices"
)
STATE_KEYS = _keys("Reason|Message|Exit Code|Signal|Started|Finished")

# Keys with which a paste may start when its first lines are missing.
OPENING_KEYS = CONTAINER_LISTS | _keys(
    "Namespace|Priority|Service Account|Node|Start Time|Labels|Annotations|Status|Controlled By|Conditions|Volumes|"
    "QoS Class|Node-Selectors|Tolerations|Roles|CreationTimestamp|Taints|Unschedulable|Capacity|Allocatable|"
    "Allocated resources|Selector|Replicas|Pod Template|StorageClass|API Version|Kind|Metadata|Spec|Subsets"
)
TOP_KEYS = OPENING_KEYS | _keys(
    "Name|Priority Class Name|PriorityClassName|Runtime Class Name|Termination Grace Period|Reason|Message|IP|IPs|"
    "SeccompProfile|NominatedNodeName|Created By|Readiness Gates|Topology Spread Constraints|Lease|Addresses|"
    "System Info|PodCIDR|PodCIDRs|ProviderID|Non-terminated Pods|StrategyType|MinReadySeconds|RollingUpdateStrategy|"
    "OldReplicaSets|NewReplicaSet|Pods Status|Pods Statuses|Volume Claims|Type|Provisioner|Parameters|Finalizers|"
    "Volume|Access Modes|VolumeMode|Used By|Mounted By|Source|Address|Ingress Class|Default backend|Rules|TLS|"
    "IsDefaultClass|Reference|Metrics|Min available|Max unavailable|Image pull secrets|Created on|Scopes|"
    "Update Strategy|Node-Selector|Parallelism|Completions|Schedule|Session Affinity"
)
# A Service prints these once for each port.
REPEATED_KEYS = _keys("Port|TargetPort|NodePort|Endpoints|AppProtocol|IP|Annotations")
CONDITION_KEYS = _keys(
    "Last Transition Time|Last Update Time|Last Probe Time|Last Heartbeat Time|Message|Observed Generation|Reason|"
    "Severity|Status|Type"
)
# Keys that are never empty when they have nothing indented under them, unless the indentation was lost.
SECTION_KEYS = CONTAINER_LISTS | _keys("Pod Template|Metadata|Lease|IPs|Conditions")
BARE_HEADINGS = _keys("Resource Quotas|Resource Limits|No resource quota.|No LimitRange resource.|No resource limits.")
