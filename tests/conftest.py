import os
import textwrap

import pytest
import yaml

from analyzer.api.engine import Engine
from analyzer.rulebook.loading import load_rules


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    os.environ["BUNDLE_DOCTOR_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def engine(private_cache):
    return Engine(load_rules())


@pytest.fixture
def write_files(tmp_path):
    """Writes texts, or documents as YAML, into a new folder."""

    def write(files, folder="files"):
        for name, content in files.items():
            path = tmp_path / folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            text = textwrap.dedent(content).lstrip("\n") if isinstance(content, str) else yaml.safe_dump(content)
            path.write_text(text, encoding="utf-8")
        return tmp_path / folder

    return write


@pytest.fixture
def bare_rules(tmp_path, monkeypatch):
    """Replaces the built-in rules with one signal, so that a pack under test compiles quickly and stands alone."""
    folder = tmp_path / "builtin"
    (folder / "signals").mkdir(parents=True)
    (folder / "signals/base.yaml").write_text("base-signal: {text: 'a shared signal'}\n")
    (folder / "failures.yaml").write_text("refused: {text: 'connection refused', says: it is refused}\n")
    monkeypatch.setattr("analyzer.rulebook.packs.builtin_pack", lambda: folder)
    return folder
