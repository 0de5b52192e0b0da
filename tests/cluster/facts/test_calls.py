import pytest

from analyzer.cluster.facts.calls import address_misfits, blocked_calls, dns_blocking_policy, misfits_of_neighbours
from tests.cluster.facts.workload_samples import ask, picked, record

SERVICE = record("Service", "ballots", spec={"selector": {"app": "db"}, "ports": [{"port": 5432, "targetPort": 6432}]})
SERVER = record("Pod", "db", labels={"app": "db"})
CALLER = record("Pod", "tally", labels={"app": "tally"}, spec={"containers": [{"args": ["--db=ballots:5432"]}]})


def misfits(listed=("Service",), **variables):
    container = {"env": [{"name": name, "value": value} for name, value in variables.items()]}
    workload = record("Deployment", "tally", spec={"template": {"spec": {"containers": [container]}}})
    return picked(ask(address_misfits, workload, SERVICE, listed=listed), "misfit", "host", "similar")


def policy(name, app, direction, *rules):
    spec = {"podSelector": {"matchLabels": {"app": app}}, "policyTypes": [direction.title()], direction: list(rules)}
    return record("NetworkPolicy", name, spec=spec)


def test_addresses_in_their_usual_forms():
    assert misfits(DB="ballot:5432") == [("host", "ballot", "ballots")]
    assert misfits(DB="postgres://me:pw@ballots.polls.svc:5433/x") == [("port", "ballots.polls.svc", None)]
    assert misfits(DB_HOST="ballots", DB_PORT="5433") == [("port", "ballots", None)]
    assert misfits(DB="mailer:25") == [("host", "mailer", None)]


def test_a_wrong_address_belongs_to_the_workload_that_is_configured_with_it():
    def workload(name, address):
        return record("Deployment", name, spec={"template": {"spec": {"containers": [{"args": [address]}]}}})

    front, back = workload("front", "ballots:5432"), workload("back", "ballots:5433")
    assert picked(ask(misfits_of_neighbours, front, back, SERVICE), "port") == [("5433",)]
    assert ask(misfits_of_neighbours, back, front, SERVICE) == []


def test_what_is_not_a_call_into_the_cluster_is_left_alone():
    assert misfits(A="ballots:5432", B="https://db.example.com:5433", C="localhost:80", SIDECAR_IMAGE="node:20") == []
    assert misfits(listed=(), DB="ballot:5432") == []


@pytest.mark.parametrize(
    ("rule", "is_blocked"),
    [
        ({"from": [{"podSelector": {"matchLabels": {"app": "tally"}}}]}, False),
        ({"from": [{"podSelector": {"matchLabels": {"app": "backup"}}}]}, True),
        ({"ports": [{"port": 6432}]}, False),
        ({"ports": [{"port": 6000, "endPort": 7000}]}, False),
        ({"ports": [{"port": 5432}]}, True),
    ],
)
def test_one_policy_that_allows_the_pods_port_is_enough(rule, is_blocked):
    policies = policy("deny", "db", "ingress"), policy("allow", "db", "ingress", rule)
    found = ask(blocked_calls, CALLER, SERVICE, SERVER, *policies)
    assert picked(found, "destination", "policy") == ([("ballots", "deny")] if is_blocked else [])


def test_an_egress_policy_must_allow_dns():
    assert ask(dns_blocking_policy, CALLER, policy("out", "tally", "egress", {"ports": [{"port": 443}]})) == "out"
    assert ask(dns_blocking_policy, CALLER, policy("out", "tally", "egress", {"ports": [{"port": 53}]})) is None
    assert ask(dns_blocking_policy, CALLER, policy("in", "tally", "ingress")) is None
