import pytest

from analyzer.cluster.facts.unanswered import awaits_load_balancer, singled_out, unseen_by_scheduler
from analyzer.cluster.objects import Ref, merge
from analyzer.cluster.state import Cluster
from analyzer.readers.records import ObjectRecord, View

NOW = 1715073000.0  # 2024-05-07T09:10:00Z
OLD, NEW = "2024-05-07T09:00:00Z", "2024-05-07T09:09:50Z"


def make(kind, spec, status, created=OLD, view=View.OBSERVED, name="ledger"):
    body = {"metadata": {"creationTimestamp": created}, "spec": spec, "status": status}
    return merge(Ref(kind, "kube-system", name), [ObjectRecord(kind, "kube-system", name, body, view, None)])


def cluster_of(*objects):
    return Cluster({obj.ref: obj for obj in objects}, [], set(), NOW)


@pytest.mark.parametrize(
    ("pod", "expected"),
    [
        (make("Pod", {}, {"phase": "Pending"}), True),
        (make("Pod", {}, {"phase": "Pending"}, created=NEW), False),
        (make("Pod", {}, {"phase": "Pending"}, view=View.TABLE), False),
        (make("Pod", {"nodeName": "pool-a"}, {"phase": "Pending"}), False),
        (make("Pod", {"schedulerName": "batch"}, {"phase": "Pending"}), False),
        (make("Pod", {"schedulingGates": [{"name": "quota"}]}, {"phase": "Pending"}), False),
        (make("Pod", {}, {"phase": "Pending", "conditions": [{"type": "PodScheduled"}]}), False),
    ],
)
def test_only_a_pod_without_any_answer_is_unseen(pod, expected):
    assert unseen_by_scheduler(pod, cluster_of(pod)) is expected


@pytest.mark.parametrize(("renewed", "expected"), [(NEW, False), (OLD, True)])
def test_a_fresh_lease_shows_that_the_scheduler_runs(renewed, expected):
    pod = make("Pod", {}, {"phase": "Pending"})
    lease = make("Lease", {"renewTime": renewed}, {}, name="kube-scheduler")
    assert unseen_by_scheduler(pod, cluster_of(pod, lease)) is expected


@pytest.mark.parametrize(
    ("service", "expected"),
    [
        (make("Service", {"type": "LoadBalancer"}, {}), True),
        (make("Service", {"type": "LoadBalancer"}, {}, created=NEW), False),
        (make("Service", {"type": "LoadBalancer"}, {"loadBalancer": {"ingress": [{"ip": "192.0.2.4"}]}}), False),
        (make("Service", {"type": "NodePort"}, {}), False),
    ],
)
def test_a_load_balancer_gets_time_to_appear(service, expected):
    assert awaits_load_balancer(service, cluster_of(service)) is expected


def test_an_object_is_not_singled_out_beside_pods():
    service = make("Service", {}, {})
    assert singled_out(service, cluster_of(service))
    assert not singled_out(service, cluster_of(service, make("Pod", {}, {})))
