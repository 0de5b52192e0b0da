import pytest

from analyzer.cluster.facts.pods import crashes, missing_references, oom_kills, shared_ports, unready_containers
from tests.cluster.facts.workload_samples import ago, ask, picked, record

BACKING_OFF = {"waiting": {"reason": "CrashLoopBackOff"}}
RUNNING = {"running": {"startedAt": ago(20)}}


def ended(code, age=20, reason="Error"):
    return {"terminated": {"exitCode": code, "reason": reason, "finishedAt": ago(age)}}


def pod(state, last=None, restarts=5, ready=False, phase="Running", **more):
    status = {"name": "api", "state": state, "lastState": last or {}, "restartCount": restarts, "ready": ready}
    return record("Pod", "tally", status={"phase": phase, "containerStatuses": [status]}, **more)


@pytest.mark.parametrize("sample", [pod(BACKING_OFF, ended(3)), pod(ended(3)), pod(RUNNING, ended(3))])
def test_a_crash_loop_is_seen_in_each_of_its_states(sample):
    assert picked(ask(crashes, sample), "container", "exit_code") == [("api", 3)]


@pytest.mark.parametrize(
    "sample",
    [
        pod(RUNNING, ended(1), ready=True),
        pod(RUNNING, ended(1, age=9000)),
        pod(BACKING_OFF, ended(137, reason="OOMKilled")),
        pod({"waiting": {"reason": "ImagePullBackOff"}}, ended(1)),
        pod(BACKING_OFF, ended(1), metadata={"deletionTimestamp": ago(1)}),
    ],
)
def test_recovered_killed_and_leaving_containers_are_not_crashes(sample):
    assert ask(crashes, sample) == []


@pytest.mark.parametrize(("outcome", "count"), [("Failed", 1), ("Complete", 0)])
def test_a_failed_pod_counts_only_if_its_job_did_not_complete(outcome, count):
    owned = {"ownerReferences": [{"kind": "Job", "name": "seed"}]}
    job = record("Job", "seed", status={"conditions": [{"type": outcome, "status": "True"}]})
    assert len(ask(crashes, pod(ended(1), restarts=0, phase="Failed", metadata=owned), job)) == count


@pytest.mark.parametrize(("age", "restarts", "ongoing"), [(60, 4, True), (60, 1, False), (90_000, 4, False)])
def test_an_oom_kill_of_a_ready_container_matters_while_it_recurs(age, restarts, ongoing):
    spec = {"containers": [{"name": "api", "resources": {"limits": {"memory": "64Mi"}}}]}
    sample = pod(RUNNING, ended(137, age, "OOMKilled"), restarts, ready=True, spec=spec)
    assert picked(ask(oom_kills, sample), "limit", "ongoing") == [("64Mi", ongoing)]


def test_a_container_between_crashes_is_not_merely_unready():
    assert picked(ask(unready_containers, pod(RUNNING, restarts=0)), "running_for") == [(20,)]
    assert ask(unready_containers, pod(RUNNING, ended(1))) == []


def test_a_reference_is_missing_only_if_required_and_its_kind_was_listed():
    volumes = [
        {"configMap": {"name": "settings"}},
        {"configMap": {"name": "extras", "optional": True}},
        {"secret": {"secretName": "login"}},
    ]
    sample = record("Pod", "tally", spec={"volumes": volumes}, status={"phase": "Pending"})
    assert picked(ask(missing_references, sample, listed=["ConfigMap"]), "missing_name") == [("settings",)]


def test_ports_clash_only_within_one_protocol():
    containers = [
        {"name": "api", "ports": [{"containerPort": 80}, {"containerPort": 53}]},
        {"name": "proxy", "ports": [{"containerPort": 80}, {"containerPort": 53, "protocol": "UDP"}]},
    ]
    found = ask(shared_ports, record("Pod", "tally", spec={"containers": containers}))
    assert picked(found, "port", "containers") == [("80", "api and proxy")]
