"""Fuzzes the JSON, YAML and dump readers: python -m tests.fuzz.fuzz_documents -max_total_time=600"""

import json
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["analyzer.readers"], exclude=["analyzer.readers.text"]):
    from analyzer.intake.limits import Limits
    from analyzer.readers import object_files  # noqa: F401 (loaded lazily otherwise, and so not instrumented)
    from analyzer.readers.documents.embedded import read_document
    from analyzer.readers.layouts.facts import capture_time, server_version
    from analyzer.readers.records import LogBlock, ObjectRecord
    from tests.readers.documents.samples import as_json, as_yaml, listed, of_type, pod, read

LIMITS = Limits(yaml_aliases=1000)
FIELDS = [(), ("metadata", "name"), ("status", "conditions", 0, "message"), ("message",)]


def seeds():
    pods = listed(pod("till"), pod("cart", typed=False), kind="PodList")
    frame = "logs for container app of pod shop/till ====\n"
    return [
        as_json(pods),
        as_yaml(pods),
        json.dumps(pods),
        f"Warning: old\n{as_json(pods)}==== START {frame}up==== END {frame}{as_json(listed())}",
        "---\n- &a\n  kind: Event\n  metadata: {name: e}\n  note: |\n    ***HIDDEN***\n- <<: *a\n  regarding: ~\n",
        "kind: CustomResourceDefinition\nmetadata:\n  managedFields:\n  - a: 1\n  name: c\nspec:\n  versions:\n  - {}",
        '{"selfLink": "/api/v1/nodes", "Items": [{"name": "n", "Status": {"Capacity": {"cpu": "1"}, "PodIP": ""}}]}',
        "conditions:\n- type: Ready\n  status: 'False'\n...\n",
        '"state": {"waiting": {"reason": "Slow"}},',
        "2024-05-06 07:08:09.1 +0200 CEST\nMon May  6 07:08:09 PM UTC 2024\nServer Version: v1.30.1\n",
    ]


def check(data):
    text = data.decode(errors="replace")
    lines = text.split("\n")
    records = read({"bundle/cluster-resources/pods/shop.json": data}, LIMITS)
    records += read_document("ticket", lines, range(1, len(lines) + 1), LIMITS) or []
    for record in of_type(records, ObjectRecord):
        for field in FIELDS:
            first, last = record.origin.span(field)
            assert 1 <= first <= last <= len(lines)
            assert record.origin.lines(first, last)
    assert all(0 <= block.first_line <= len(lines) for block in of_type(records, LogBlock))
    capture_time(text)
    server_version(text)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        for index, seed in enumerate(seeds()):
            Path(corpus, str(index)).write_text(seed)
        atheris.Setup([*sys.argv, "-max_len=4096", corpus], check)
        atheris.Fuzz()
