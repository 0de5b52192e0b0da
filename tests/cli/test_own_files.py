import json

import pytest

from tests.cli.test_analyze import run
from tests.clusters import WEBHOOK_REFUSED

RUNNING = "NAME   READY   STATUS    RESTARTS   AGE\nweb    1/1     Running   0          9d\n"
INPUTS = {"diagnosed": WEBHOOK_REFUSED, "undiagnosed": "$ make\nerror: it is sideways\n", "healthy": RUNNING}


def report_on(*inputs):
    return json.loads(run("analyze", *inputs, "--format", "json").stdout)


@pytest.mark.parametrize("flags", [[], ["-v"]])
@pytest.mark.parametrize("text", [*INPUTS.values(), "hello\n"])
def test_reports_in_the_input_change_nothing_and_can_be_written_again(write_files, text, flags):
    folder = write_files({"ci.log": text})
    before = report_on(folder)
    outputs = [f"--output={folder}/report.{suffix}" for suffix in ("html", "json", "md", "xml", "txt", "sh")]
    for _ in range(2):
        assert run("analyze", folder, *outputs, *flags).exit_code == 0
    for format in ("context", "reply"):
        (folder / format).write_text(run("analyze", folder, "--format", format).stdout, encoding="utf-8")
    assert report_on(folder) == before


def test_a_triages_reports_are_no_evidence_either(write_files):
    folder = write_files({"ci.log": WEBHOOK_REFUSED})
    before = report_on(folder)
    outputs = [f"--output={folder}/triage.{suffix}" for suffix in ("html", "json", "md", "txt")]
    assert run("triage", folder, "--jobs", 1, *outputs).exit_code == 0
    assert report_on(folder) == before


@pytest.mark.parametrize("format", ["terminal", "reply"])
@pytest.mark.parametrize("notes", ["{report}{log}", "{log}\n{report}"])
def test_a_log_beside_a_report_in_one_file_is_still_read(write_files, format, notes):
    folder = write_files({"pods.txt": RUNNING})
    report = run("analyze", folder, "--format", format).stdout
    (folder / "notes.txt").write_text(notes.format(report=report, log=WEBHOOK_REFUSED), encoding="utf-8")
    assert report_on(folder)["verdict"] == "diagnosed"


def test_a_report_that_is_named_is_pointed_out(write_files, tmp_path):
    folder = write_files({"ci.log": WEBHOOK_REFUSED})
    run("analyze", folder, "-o", tmp_path / "r.json")
    alone = run("analyze", tmp_path / "r.json")
    assert (alone.exit_code, "r.json is a report" in alone.output) == (2, True)
    assert report_on(folder, tmp_path / "r.json")["gaps"][0]["file"] == "r.json"


@pytest.mark.parametrize("command", ["analyze", "triage"])
@pytest.mark.parametrize("name", ["files/deep/describe.txt", "link.txt"])
def test_an_output_never_replaces_a_file_of_the_input(write_files, tmp_path, command, name):
    folder = write_files({"deep/describe.txt": RUNNING})
    (tmp_path / "link.txt").symlink_to(folder / "deep/describe.txt")
    result = run(command, folder, "-o", tmp_path / name)
    assert (result.exit_code, "part of the input" in result.output) == (2, True)
    assert (folder / "deep/describe.txt").read_text() == RUNNING
