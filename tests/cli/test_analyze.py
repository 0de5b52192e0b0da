import json
import os
import subprocess
import sys
import tarfile

import pytest
from typer.testing import CliRunner

import analyzer
from analyzer.cli import app
from tests.clusters import WEBHOOK_REFUSED, bundle, missing_tag, workload


def run(*arguments, **options):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False, **options)


def causes(result):
    return [(f["cause"], f["subject"]["namespace"]) for f in json.loads(result.stdout)["findings"]]


@pytest.fixture
def archive(write_files, tmp_path):
    broken = (workload("web", "ImagePullBackOff"), missing_tag("web"), workload("job", "CrashLoopBackOff", 1, "lab"))
    with tarfile.open(tmp_path / "bundle.tgz", "w:gz") as tar:
        tar.add(write_files(bundle(*broken)) / "bundle", "bundle")
    return tmp_path / "bundle.tgz"


def test_outputs_are_written_and_the_terminal_report_is_still_printed(archive, tmp_path):
    names = ["r.html", "r.json", "r.md", "r.xml"]
    result = run("analyze", archive, *(f"--output={tmp_path / name}" for name in names))
    assert result.exit_code == 0
    assert all("image.not-found" in text for text in [result.stdout, *((tmp_path / n).read_text() for n in names)])


def test_stdin_is_read():
    assert causes(run("analyze", "-", "--format", "json", input=WEBHOOK_REFUSED)) == [("webhook.not-ready", "shop")]


@pytest.mark.parametrize(
    ("threshold", "status"), [("warning", 1), ("error", 1), ("critical", 0), ("unexplained", 0), ("incomplete", 0)]
)
def test_fail_on(archive, threshold, status):
    assert run("analyze", archive, "--fail-on", threshold).exit_code == status


def test_fail_on_unexplained_and_incomplete(archive, tmp_path):
    assert run("analyze", "-", "--fail-on", "unexplained", input="$ make\nerror: it is sideways\n").exit_code == 1
    (tmp_path / "cut.tgz").write_bytes(archive.read_bytes()[:-120])
    assert run("analyze", tmp_path / "cut.tgz", "--fail-on", "incomplete").exit_code == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent.tgz"], "absent.tgz"),
        (["empty.log"], "empty"),
        (["a.txt", "--output", "r.pdf"], "cannot tell the format"),
        (["a.txt", "--output", "a.txt"], "also an input"),
        (["a.txt", "--output", "absent/r.html"], "no folder"),
        (["a.txt", "--since", "yesterday"], "--since takes"),
        (["a.txt", "--limit", "size"], "NAME=VALUE"),
        (["a.txt", "--rules", "absent"], "cannot read the rules"),
        (["a.txt", "--config", "bad.yaml"], "bad.yaml:2: object missing required field `reason`"),
    ],
)
def test_bad_usage_is_one_line_and_exit_2(write_files, monkeypatch, arguments, message):
    monkeypatch.chdir(write_files({"empty.log": "", "a.txt": "text\n", "bad.yaml": "suppress:\n  - cause: image.*\n"}))
    result = run("analyze", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    [line] = result.stderr.splitlines()
    assert message in line


def test_namespace_keeps_only_what_touches_it(archive):
    assert causes(run("analyze", archive, "-f", "json", "-n", "lab")) == [("workload.app-crash", "lab")]
    assert "namespace labb" in run("analyze", archive, "-n", "lab,labb").stdout
    mistyped = run("analyze", archive, "-n", "labb")
    assert (mistyped.exit_code, "it has lab, shop" in mistyped.stderr) == (2, True)


@pytest.mark.parametrize("key", ["cause: image.*", "subject: deployment/shop/web", "subject: w*", "id: {id}"])
def test_the_configuration_suppresses_a_finding_and_the_report_shows_why(archive, write_files, monkeypatch, key):
    known = next(f for f in analyzer.analyze(archive).findings if f.cause == "image.not-found")
    entry = f"suppress:\n  - {key.format(id=known.id)}\n    reason: pushed tomorrow\n"
    monkeypatch.chdir(write_files({".bundle-doctor.yaml": entry}, "project"))
    assert causes(run("analyze", archive, "-f", "json")) == [("workload.app-crash", "lab")]
    assert "pushed tomorrow" in run("analyze", archive).stdout


def test_the_same_input_gives_the_same_bytes_in_another_process(archive):
    def output(seed):
        command = [sys.executable, "-m", "analyzer", "analyze", archive, "--format", "html"]
        return subprocess.run(
            command, env={**os.environ, "PYTHONHASHSEED": seed}, capture_output=True, check=True
        ).stdout

    assert output("1") == output("2")


def test_the_api_masks_secrets_and_raises_for_bad_input(write_files):
    folder = write_files({"a.log": f"{WEBHOOK_REFUSED} password=hunter2hunter2\n"})
    text = analyzer.analyze([folder / "a.log"]).findings[0].evidence[0].text
    assert "connection refused" in text
    assert "hunter2" not in text
    with pytest.raises(analyzer.InputError):
        analyzer.analyze(folder / "absent")


def test_no_part_of_a_secret_survives_in_a_template():
    line = "Error: posting to https://hooks.slack.com/services/T0000AAAA1/B0000BBBB2/" + "Sideways4harpsichord failed\n"
    result = run("analyze", "-", "--format", "json", input=line)
    assert "posting to" in json.loads(result.stdout)["unexplained"][0]["template"]
    assert "harpsichord" not in result.stdout
