"""Bundles captured from a real cluster: each must give its cause and its chain."""

import tarfile
from pathlib import Path

import pytest

from analyzer.authoring.cases import check_case, find_cases
from analyzer.intake.limits import Limits
from analyzer.readers.dispatch import read_inputs
from tests.readers.text.quoting import is_quoted_from

CASES = find_cases(Path(__file__).parent.parent / "fixtures/bundles")


def test_the_fixtures_are_there_and_small():
    assert len(CASES) >= 30
    assert sum((case / "input/bundle.tgz").stat().st_size for case in CASES) < 10_000_000


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_a_captured_case_gives_its_cause_and_chain(engine, case):
    assert check_case(engine, case) == []


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_every_quotation_stands_in_its_cited_lines(engine, case):
    archive = case / "input/bundle.tgz"
    report = engine.report(read_inputs([archive], Limits()), [])
    quotations = list(evidence_in([*report.findings, *report.dismissed, *report.unexplained]))
    assert quotations
    with tarfile.open(archive) as tar:
        for evidence in quotations:
            lines = tar.extractfile(evidence.file).read().decode().split("\n")
            assert is_quoted_from(evidence.text, lines[evidence.line - 1 : evidence.end_line]), evidence


def evidence_in(entries):
    for entry in entries:
        yield from entry.evidence
        yield from evidence_in(getattr(entry, "explains", []))
