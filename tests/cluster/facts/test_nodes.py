import pytest

from analyzer.cluster.facts.nodes import stopped
from analyzer.cluster.objects import KubeObject, Ref
from analyzer.cluster.state import Cluster


def unit(name, active, **status):
    return KubeObject(Ref("HostService", "pool-a", name), {"status": {"active": active, **status}})


def node(ready, runtime=""):
    status = {"conditions": [{"type": "Ready", "status": ready}], "nodeInfo": {"containerRuntimeVersion": runtime}}
    return KubeObject(Ref("Node", "", "pool-a"), {"status": status})


@pytest.mark.parametrize(
    ("service", "others", "expected"),
    [
        (unit("kubelet", "active"), [], False),
        (unit("kubelet", "inactive", unitFileState="enabled"), [], True),
        (unit("kubelet", "activating", sub="auto-restart"), [], True),
        (unit("kubelet", "activating", sub="start"), [], False),
        (unit("kubelet", "inactive", loaded="not-found"), [], False),
        (unit("kubelet", "failed"), [unit("k3s", "active")], False),
        (unit("kubelet", "inactive", unitFileState="disabled"), [node("True")], False),
        (unit("kubelet", "inactive", unitFileState="disabled"), [node("Unknown")], True),
        (unit("docker", "failed"), [node("True", "containerd://1.7.2")], False),
        (unit("containerd", "failed"), [node("False", "docker://24.0.1")], True),
        (unit("crio", "inactive"), [unit("containerd", "active")], False),
        (unit("containerd", "inactive"), [unit("docker", "active")], True),
    ],
)
def test_a_unit_is_stopped_only_if_the_node_needs_it(service, others, expected):
    cluster = Cluster({obj.ref: obj for obj in (service, *others)}, [], set(), 0.0)
    assert stopped(service, cluster) is expected
