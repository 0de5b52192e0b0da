"""Bundles captured from a real cluster: each must give its cause and its chain."""

from pathlib import Path

import pytest

from analyzer.authoring.cases import check_case, find_cases

CASES = find_cases(Path(__file__).parent.parent / "fixtures/bundles")


def test_the_fixtures_are_there_and_small():
    assert len(CASES) >= 30
    assert sum((case / "input/bundle.tgz").stat().st_size for case in CASES) < 10_000_000


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_a_captured_case_gives_its_cause_and_chain(engine, case):
    assert check_case(engine, case) == []
