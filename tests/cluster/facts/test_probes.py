import pytest

from analyzer.cluster.facts.probes import probe_misfits
from tests.cluster.facts.workload_samples import ago, ask, picked, record

REFUSED = "Liveness probe failed: dial tcp 10.8.1.4:3000: connect: connection refused"


def pod(ready=False, restarts=3, lived=30, ports=({"containerPort": 3000, "name": "web"},), **container):
    last = {"terminated": {"exitCode": 143, "startedAt": ago(5 + lived), "finishedAt": ago(5)}} if restarts else {}
    status = {"name": "api", "ready": ready, "restartCount": restarts, "state": {"running": {}}, "lastState": last}
    spec = {"containers": [{"name": "api", "ports": list(ports), **container}]}
    return record("Pod", "tally", spec=spec, status={"phase": "Running", "containerStatuses": [status]})


def http(port, **settings):
    return {"httpGet": {"port": port}, **settings}


def event(message):
    return record("Event", "e1", involvedObject={"kind": "Pod", "name": "tally"}, message=message)


def misfits(*records):
    return picked(ask(probe_misfits, *records), "probe", "misfit", "proven")


def test_a_passing_probe_proves_the_other_ones_port_wrong():
    assert misfits(pod(ready=True, livenessProbe=http(80), readinessProbe=http("web"))) == [("liveness", "port", True)]
    assert misfits(pod(restarts=0, livenessProbe=http(3000), readinessProbe=http(80))) == [("readiness", "port", True)]


@pytest.mark.parametrize(("age", "expected"), [(30, [("liveness", "port", True)]), (3000, [])])
def test_a_pod_that_looks_healthy_counts_while_the_kills_go_on(age, expected):
    sample = pod(ready=True, lived=2, livenessProbe=http(80), readinessProbe=http(3000))
    kill = event("Container api failed liveness probe, will be restarted")
    kill.body |= {"count": 3, "lastTimestamp": ago(age)}
    assert misfits(sample, kill) == expected


def test_an_undeclared_port_alone_is_only_a_suspicion():
    assert misfits(pod(livenessProbe=http(80))) == [("liveness", "port", False)]


@pytest.mark.parametrize(
    "sample",
    [
        pod(livenessProbe=http(8081), args=["--health-address=:8081"]),
        pod(livenessProbe=http(8081), ports=[{"containerPort": 9443, "name": "webhook-server"}]),
        pod(livenessProbe=http(8081), ports=[]),
        pod(livenessProbe=http(8081), restarts=0),
    ],
)
def test_a_port_may_be_served_without_being_declared(sample):
    assert misfits(sample) == []


def test_two_protocols_on_one_port_unless_one_is_plain_tcp():
    grpc, tcp = {"grpc": {"port": 3000}}, {"tcpSocket": {"port": 3000}}
    assert misfits(pod(ready=True, livenessProbe=http(3000), readinessProbe=grpc)) == [("liveness", "protocol", True)]
    assert misfits(pod(ready=True, livenessProbe=http(3000), readinessProbe=tcp)) == []


def test_too_early_needs_a_short_life_and_a_closed_port():
    hasty = http(3000, periodSeconds=2)
    assert misfits(pod(lived=6, livenessProbe=hasty), event(REFUSED)) == [("liveness", "timing", True)]
    assert misfits(pod(lived=400, livenessProbe=hasty), event(REFUSED)) == []
    assert misfits(pod(lived=6, livenessProbe=hasty), event("Liveness probe failed: statuscode: 500")) == []
    patient = http(3000, failureThreshold=60)
    assert misfits(pod(lived=6, livenessProbe=hasty, startupProbe=patient), event(REFUSED)) == []
