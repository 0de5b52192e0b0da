"""Objects, as collectors write them, and ways to read them back."""

import json

import yaml

from analyzer.intake.files import InputFile
from analyzer.intake.limits import Limits
from analyzer.readers.dispatch import read_files
from analyzer.readers.records import ObjectRecord


def pod(name, namespace="shop", typed=True):
    return {
        **({"apiVersion": "v1", "kind": "Pod"} if typed else {}),
        "metadata": {"creationTimestamp": "2024-05-06T07:00:00Z", "name": name, "namespace": namespace},
        "spec": {"containers": [{"image": f"example.test/{name}:1", "name": "app"}]},
        "status": {"conditions": [{"message": f"{name} waits", "status": "False", "type": "Ready"}]},
    }


def listed(*items, kind="List"):
    return {"apiVersion": "v1", "items": list(items), "kind": kind, "metadata": {"resourceVersion": ""}}


def as_json(value):
    return json.dumps(value, indent=4) + "\n"


def as_yaml(value):
    return yaml.safe_dump(value)


def read(files, limits=None):
    limits = limits or Limits()
    encoded = {path: text.encode() if isinstance(text, str) else text for path, text in files.items()}
    return list(read_files((InputFile.from_bytes(path, data, limits) for path, data in encoded.items()), limits))


def of_type(records, wanted):
    return [record for record in records if isinstance(record, wanted)]


def names(records):
    return [record.name for record in of_type(records, ObjectRecord)]


def cited(record, *path):
    return "\n".join(record.origin.lines(*record.origin.span(path)))
