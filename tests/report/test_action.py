"""The GitHub Action: its analysis script against the real command, and its syntax against actionlint."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[2]
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
STEPS = ACTION["runs"]["steps"]
GUIDE = (ROOT / "docs/ci.md").read_text()
FAILURE = (
    'Error: INSTALLATION FAILED: Internal error occurred: failed calling webhook "check.gate.example": failed to call '
    'webhook: Post "https://gate.policy.svc:443/check?timeout=10s": dial tcp 10.96.4.17:443: '
    "connect: connection refused\n"
)


def run_action(folder, inputs):
    """Runs the analysis step as the runner does. Returns its exit code, its outputs and the job summary."""
    step = STEPS[-1]
    values = {f"inputs.{name}": inputs.get(name, spec.get("default")) for name, spec in ACTION["inputs"].items()}
    values["steps.install.outputs.bin"] = str(Path(sys.executable).parent)
    env = {name: values[expression.strip("${} ")] for name, expression in step["env"].items()}
    files = {name: folder / name for name in ("GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY")}
    for name, path in files.items():
        path.touch()
        env[name] = str(path)
    command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
    status = subprocess.run(command, cwd=folder, env=os.environ | env, check=False).returncode
    return status, *(path.read_text() for path in files.values())


def test_no_expression_is_interpolated_into_a_script():
    assert [step["id"] for step in STEPS if "${{" in step.get("run", "")] == []


def test_the_guide_names_every_input_and_output():
    assert [name for name in (*ACTION["inputs"], *ACTION["outputs"]) if f"`{name}`" not in GUIDE] == []


@pytest.mark.parametrize(("fail_on", "expected"), [("", 0), ("incomplete, error", 1)])
def test_reports_are_published_whether_or_not_the_step_fails(tmp_path, fail_on, expected):
    names = ["-install $(touch ran).log", "second file.log"]
    for name in names:
        (tmp_path / name).write_text(FAILURE)
    inputs = {"path": "\n".join(names) + "\n", "fail-on": fail_on, "anonymize": "true"}
    status, outputs, summary = run_action(tmp_path, inputs)
    assert (status, outputs) == (expected, "verdict=diagnosed\ncause=webhook.not-ready\n")
    assert "private-ip-1" in summary
    assert len(list((tmp_path / "bundle-doctor-report").iterdir())) == 4
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("inputs", [{"path": "missing.log"}, {"path": "install.log", "anonymize": "yes"}])
def test_bad_inputs_fail_the_step_and_publish_nothing(tmp_path, inputs):
    (tmp_path / "install.log").write_text(FAILURE)
    assert run_action(tmp_path, inputs) == (2, "", "")


def test_actionlint_accepts_the_action_and_the_documented_workflow(actionlint, tmp_path):
    workflows = tmp_path / ".github/workflows"
    workflows.mkdir(parents=True)
    (tmp_path / ".git").mkdir()
    shutil.copy(ROOT / "action.yml", tmp_path)
    documented = re.search(r"```yaml\n(.*?)```", GUIDE, re.DOTALL)[1]
    (workflows / "documented.yml").write_text(documented.replace("OWNER/bundle-doctor@REF", "./"))
    # actionlint reads only an action's metadata, so its steps are checked as those of a workflow.
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    outputs = {name: output["value"] for name, output in ACTION["outputs"].items()}
    job = {"runs-on": "ubuntu-latest", "outputs": outputs, "steps": STEPS}
    workflow = {"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"action": job}}
    (workflows / "steps.yml").write_text(yaml.safe_dump(workflow))
    result = subprocess.run([actionlint], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
