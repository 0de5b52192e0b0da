"""What no report shows, no way of exploring a bundle shows either."""

import pytest
from kubernetes import client, config

from analyzer.browse.snapshot import load_snapshot
from analyzer.kubeapi.holdings import Holdings
from analyzer.kubeapi.server import listen, serving
from tests.agent.test_mcp import caller
from tests.report.test_no_leaks import SECRETS, crash, word
from tests.shop import run
from tests.triage.piles import write


def served_log(folder, pod):
    with serving(Holdings(load_snapshot([folder])), listen()) as variables:
        core = client.CoreV1Api(config.new_client_from_config(variables["KUBECONFIG"]))
        return core.read_namespaced_pod_log(pod, "shop", previous=True)


@pytest.mark.parametrize("form", SECRETS)
def test_no_search_citation_tool_or_server_shows_a_secret(form, tmp_path):
    for number, files in enumerate(crash(form.format(word(0)))):
        folder = write(tmp_path / str(number), files)
        [path] = [name for name, text in files.items() if word(0) in str(text)]
        call = caller([folder])
        answers = {
            "grep": run("grep", ".", folder).stdout,
            "show": run("show", f"{path}:1", folder).stdout,
            "mcp search": call("search", pattern="."),
            "mcp show": call("show", citation=f"{path}:1"),
        }
        if not number:
            answers["serve"] = served_log(folder, path.split("/")[-2])
        assert [way for way, answer in answers.items() if "the till is ajar" not in answer] == []
        assert [way for way, answer in answers.items() if word(0) in answer] == []
