import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from analyzer.report.json_format import load_report, render
from analyzer.report.schema import render_schema
from tests.report import samples

PUBLISHED = (Path(__file__).parents[2] / "schemas/report.schema.json").read_text()
VALIDATOR = Draft202012Validator(json.loads(PUBLISHED))


def document(**changes):
    return json.loads(render(samples.everything())) | changes


def test_the_published_schema_is_current():
    assert render_schema() == PUBLISHED, "run: python -m analyzer.report.schema > schemas/report.schema.json"
    Draft202012Validator.check_schema(VALIDATOR.schema)


@pytest.mark.parametrize("report", [samples.everything(), samples.undiagnosed(), samples.report()])
def test_the_output_fits_the_schema(report):
    assert list(VALIDATOR.iter_errors(json.loads(render(report)))) == []


@pytest.mark.parametrize("change", [{"verdict": "fine"}, {"schema": 2}, {"findings": [{"id": "a"}]}])
def test_the_schema_refuses_what_is_not_a_report(change):
    assert not VALIDATOR.is_valid(document(**change))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_report_is_read_back_unchanged(encoding):
    report = samples.poisoned(" é\x1b\x9b\u202e\\##[error]")
    assert load_report(render(report).encode(encoding)) == report


def test_a_file_name_that_is_not_utf8_still_gives_valid_json():
    assert load_report(render(samples.report(rules="\udc80")).encode()).rules == "\ufffd"


def test_unknown_fields_are_ignored():
    assert load_report(json.dumps(document(mood="calm")).encode()) == samples.everything()


def test_a_newer_schema_is_refused():
    with pytest.raises(ValueError, match=r"schema 2.*upgrade"):
        load_report(b'{"schema": 2, "findings": "changed"}')


@pytest.mark.parametrize(
    "data", [b"", b"[]", b"{}", b'{"schema": 1}', b"\x1f\x8b\x08\xff", b'{"a":' * 100_000], ids=len
)
def test_other_data_is_refused(data):
    with pytest.raises(ValueError, match="not a bundle-doctor JSON report"):
        load_report(data)
