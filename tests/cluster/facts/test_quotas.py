import pytest

from analyzer.cluster.facts.quotas import exhausted, quota_overruns
from analyzer.readers.records import View
from tests.cluster.facts.workload_samples import ask, picked, record


def quota(resource, used, hard, **more):
    return record("ResourceQuota", "caps", status={"used": {resource: used}, "hard": {resource: hard}}, **more)


@pytest.mark.parametrize(("used", "expected"), [("8Gi", []), ("8193Mi", [("requests.storage=10Gi",)])])
def test_a_claim_may_fill_the_quota_exactly(used, expected):
    spec = {"resources": {"requests": {"storage": "2Gi"}}}
    claim = record("PersistentVolumeClaim", "data", view=View.MANIFEST, spec=spec)
    assert picked(ask(quota_overruns, claim, quota("requests.storage", used, "10Gi")), "limited") == expected


def test_only_quotas_of_its_own_type_and_namespace_refuse_a_service():
    service = record("Service", "pages", view=View.MANIFEST, spec={"type": "ClusterIP"})
    assert picked(ask(quota_overruns, service, quota("services", "3", "3")), "quota") == [("caps",)]
    assert ask(quota_overruns, service, quota("services.loadbalancers", "0", "0")) == []
    assert ask(quota_overruns, service, quota("services", "3", "3", namespace="wiki")) == []


def test_use_and_limit_are_compared_across_units():
    assert ask(exhausted, quota("requests.cpu", "2000m", "2")) == ["requests.cpu"]
    assert ask(exhausted, quota("requests.cpu", "1999m", "2")) == []
