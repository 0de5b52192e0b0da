import pytest

from analyzer.cluster.facts.claims import binding_obstacles
from analyzer.readers.records import View
from tests.cluster.facts.workload_samples import ask, record

WANTS = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "2Gi"}}}
LISTED = ("StorageClass", "PersistentVolume")


def claim(**spec):
    return record("PersistentVolumeClaim", "data", spec=WANTS | spec, status={"phase": "Pending"})


def volume(name="disk", **spec):
    return record(
        "PersistentVolume", name, spec={"accessModes": ["ReadWriteOnce"], "capacity": {"storage": "2Gi"}} | spec
    )


def obstacles(*records, listed=LISTED):
    return [entry["obstacle"] for entry in ask(binding_obstacles, *records, listed=listed)]


@pytest.mark.parametrize(
    ("records", "expected"),
    [
        ((claim(), volume()), []),
        ((claim(), volume(capacity={"storage": "2G"})), ["capacity"]),
        ((claim(), volume(accessModes=["ReadOnlyMany"])), ["access-mode"]),
        ((claim(selector={"matchLabels": {"tier": "hot"}}), volume()), ["selector"]),
        ((claim(), volume(claimRef={"namespace": "polls", "name": "other"})), ["taken"]),
        ((claim(), volume(claimRef={"namespace": "polls", "name": "data"})), []),
        ((claim(), volume("used", claimRef={"name": "other"}), volume(capacity={"storage": "1Gi"})), ["capacity"]),
        ((claim(),), ["no-default"]),
        ((claim(storageClassName=""),), ["no-volume"]),
        ((claim(storageClassName="fast"), volume()), ["class-missing"]),
        ((claim(storageClassName="manual"), volume(storageClassName="manual")), []),
        ((claim(storageClassName="fast"), record("StorageClass", "fast", provisioner="disk.example.com")), []),
    ],
)
def test_what_keeps_a_claim_pending(records, expected):
    assert obstacles(*records) == expected


def test_a_class_that_was_not_collected_is_not_missing():
    assert obstacles(claim(storageClassName="fast"), listed=()) == []


def test_the_manifest_supplies_what_a_description_hides():
    described = record("PersistentVolumeClaim", "data", view=View.DESCRIBED, spec={}, status={"phase": "Pending"})
    manifest = record("PersistentVolumeClaim", "data", view=View.MANIFEST, spec=WANTS)
    assert obstacles(described, manifest, volume(capacity={"storage": "1Gi"})) == ["capacity"]
