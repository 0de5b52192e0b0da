import os
import random

import pytest

from analyzer.triage.globs import run_of
from tests.triage.piles import PILE, bad_image, below, invoke, packed, statuses, triage_json, unknown_error, write

ERROR = unknown_error("cart", "10.0.0.1")


@pytest.mark.parametrize(
    ("path", "glob", "run"),
    [
        ("a/b/c", None, "a"),
        ("logs/TestA/TestB/x", "Test*", "logs/TestA"),
        ("logs/x", "Test*", None),
        ("top/job/7/x", "job/*", "top/job/7"),
        ("top/job/7/x", "/job/*", None),
        ("top/a/b/x.log", "top/**/*.log", "top/a/b/x.log"),
        ("top/a/x", "*/*/", "top/a"),
    ],
)
def test_globs(path, glob, run):
    assert run_of(path, glob) == run


@pytest.mark.parametrize("is_interleaved", [False, True])
def test_runs_inside_an_archive_give_what_they_give_on_disk(tmp_path, is_interleaved):
    files = PILE | below("j", bad_image("api")) | {"k": random.Random(2).randbytes(900)}
    items = [(f"all/run-{name}", content) for name, content in files.items()]
    if is_interleaved:
        random.Random(1).shuffle(items)
    files = dict(items) | {"all/notes.txt": "error: no run\n"}
    on_disk = triage_json(write(tmp_path / "disk", files), "--each", "run-*")
    inside = triage_json(write(tmp_path, {"all.tgz": packed(files)}) / "all.tgz", "--each", "run-*", "--jobs", 1)
    assert (inside["groups"], inside["unexplained"]) == (on_disk["groups"], on_disk["unexplained"])
    assert len(on_disk["runs"]) == 11
    assert statuses(inside) == statuses(on_disk)


def test_archives_in_a_folder_are_searched_and_a_cut_one_is_reported(tmp_path):
    long_log = ERROR + "\n".join(random.Random(n).randbytes(12).hex() for n in range(4000))
    cut = packed({"TestA": ERROR, "TestB": long_log, "TestC": ERROR})
    write(tmp_path, {"x/one.tgz": packed({"TestA": ERROR}), "cut.tgz": cut[: len(cut) // 2], "TestD": ERROR})
    runs = {run["name"]: run for run in triage_json(tmp_path, "--each", "Test*")["runs"]}
    complete = {"TestD": True, "cut.tgz": False, "cut.tgz/TestA": True, "cut.tgz/TestB": False, "x/one.tgz/TestA": True}
    assert {name: run["complete"] for name, run in runs.items()} == complete
    assert "runs may be missing" in runs["cut.tgz"]["reason"]


def test_runs_of_one_name_are_kept_apart_and_a_pipe_is_not_opened(tmp_path):
    write(tmp_path, {"mon/run.log": ERROR, "tue/run.log": ERROR})
    os.mkfifo(tmp_path / "mon/pipe")
    triage = triage_json(tmp_path / "mon", tmp_path / "tue", tmp_path / "tue/run.log")
    assert statuses(triage) == {"mon/pipe": "unreadable", "mon/run.log": "undiagnosed", "tue/run.log": "undiagnosed"}


def test_a_dot_makes_each_path_a_run(pile):
    assert statuses(triage_json(pile / "c", pile / "g.tgz", "--each", ".")) == {"c": "diagnosed", "g.tgz": "healthy"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent"], "absent does not exist"),
        (["c", "--each", "Test*"], "nothing matches"),
        (["i.log"], "no run could be read"),
        (["c", "--output", "r.xml"], "no JUnit"),
        (["c", "--output-dir", "c"], "also an input"),
        (["c", "--output-dir", "e.log"], "cannot write"),
        (["c", "--jobs", "2", "--scheduler", "tcp://127.0.0.1:1"], "cannot go with"),
        (["nonesuch://bucket/runs"], "cannot be read|[remote]"),
    ],
)
def test_bad_usage_is_explained(pile, monkeypatch, arguments, message):
    monkeypatch.chdir(pile)
    result = invoke(*arguments)
    assert result.exit_code == 2
    assert any(words in result.stderr for words in message.split("|"))
