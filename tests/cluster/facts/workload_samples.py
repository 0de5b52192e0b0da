"""Small clusters for the tests of workload, scheduling and storage facts."""

from datetime import UTC, datetime

from analyzer.cluster.inventory import Inventory
from analyzer.readers.records import ALL_NAMESPACES, Listing, ObjectRecord, View

NAMESPACE = "polls"
NOW = 1_700_000_000


class _Nowhere:
    file = "objects.yaml"


def ago(seconds):
    return datetime.fromtimestamp(NOW - seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def record(kind, name, *, labels=None, metadata=None, view=View.OBSERVED, namespace=NAMESPACE, **body):
    metadata = {"name": name, "labels": labels or {}, **(metadata or {})}
    if view == View.OBSERVED:
        metadata["uid"] = name
    return ObjectRecord(kind, namespace, name, {"kind": kind, "metadata": metadata, **body}, view, _Nowhere())


def cluster_of(*records, listed=()):
    inventory = Inventory()
    for item in (*records, *(Listing(kind, ALL_NAMESPACES) for kind in listed)):
        inventory.add(item)
    return inventory.build([], now=NOW)


def ask(fact, subject, *others, listed=()):
    """The fact's value for the first record."""
    cluster = cluster_of(subject, *others, listed=listed)
    candidates = cluster.manifests if subject.view == View.MANIFEST else cluster.objects.values()
    return fact(next(obj for obj in candidates if (obj.kind, obj.name) == (subject.kind, subject.name)), cluster)


def picked(entries, *keys):
    return [tuple(entry.get(key) for key in keys) for entry in entries]
