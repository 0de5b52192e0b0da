import pytest

from tests.triage.piles import PILE, triage_json, write


@pytest.fixture(scope="session")
def pile(tmp_path_factory):
    return write(tmp_path_factory.mktemp("piles") / "pile", PILE)


@pytest.fixture(scope="session")
def local_result(pile, private_cache):
    return triage_json(pile, "--jobs", 2)
