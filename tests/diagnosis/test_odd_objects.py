"""Whatever shape a document has, the diagnosis goes through."""

import copy
import json
import random
import tarfile
from pathlib import Path

import pytest

from tests.clusters import diagnose

ODD_VALUES = [None, "", "null", 0, -1, 1e308, True, [], {}, [None], [[]], ["x"], [{}], {"a": None}, "***HIDDEN***"]
CASES = sorted((Path(__file__).parent.parent.parent / "fixtures/bundles").glob("*/input/bundle.tgz"))


def slots(value):
    entries = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, item in entries:
        yield value, key
        yield from slots(item)


def bent(text, chance):
    document = json.loads(text)
    for holder, key in list(slots(document)):
        if key != "items" and chance.random() < 0.03:
            holder[key] = copy.deepcopy(chance.choice(ODD_VALUES))
    return json.dumps(document, indent=1)


def bent_bundle(path, seed):
    chance = random.Random(seed)
    with tarfile.open(path) as tar:
        files = {m.name: tar.extractfile(m).read().decode(errors="replace") for m in tar if m.isfile()}
    return {n: bent(t, chance) if n.endswith(".json") and t.startswith(("{", "[")) else t for n, t in files.items()}


@pytest.mark.parametrize("path", CASES[::3], ids=lambda path: path.parent.parent.name)
def test_fields_of_the_wrong_type_do_not_stop_the_diagnosis(engine, path):
    files = bent_bundle(path, seed=1)
    report = diagnose(engine, files, now=None)
    assert report.overview.objects["Pod"] > 0
    for evidence in (evidence for finding in report.findings for evidence in finding.evidence):
        assert 1 <= evidence.line <= evidence.end_line <= files[evidence.file].count("\n") + 1
