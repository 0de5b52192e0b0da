import pytest

from analyzer.readers.text.commands import command_in
from tests.readers.text.samples import read


@pytest.mark.parametrize(
    "prompt",
    [
        *("", "  ", "$ ", "# ", "> ", "% ", "❯ ", "+ ", "++ ", "Run ", "##[group]Run ", "[command]", "bash-5.1# "),
        *("ana@laptop:~/bakery$ ", "[root@node-a ~]# ", "ana@laptop bakery % ", "(venv) ana@laptop:~$ ", "~/a $ "),
        *("PS C:\\Users\\ana> ", "C:\\work>", "➜  bakery git:(main) ✗ ", "➜  ~ ", "bakery on main ❯ "),
    ],
)
def test_prompts(prompt):
    assert command_in(f"{prompt}kubectl get pods -n bakery") == "kubectl get pods -n bakery"


@pytest.mark.parametrize(
    "text",
    [
        "k -n bakery logs till",
        "kprod get pods",
        "sudo kubeadm init",
        "KUBECONFIG=a.yaml flux check",
        "/usr/local/bin/helm upgrade oven ./oven --set 'note=this is: fine'",
        "kubectl wait --for=condition=Ready pod/till",
        "kubectl cp till:/data/a.db .",
    ],
)
def test_bare_commands(text):
    assert command_in(text) == text


@pytest.mark.parametrize(
    "text",
    [
        "helm install failed with a timeout",
        "helm upgrade oven: context deadline exceeded",
        "kubectl: command not found",
        "kubectl get pods shows nothing",
        "kind: Pod",
        "flux version v2 is needed",
        "# Steps to reproduce",
        "# make sure that the oven is on",
        '+ resource "helm_release" "oven" {',
        "> the oven is cold",
        "Run 'kubectl get nodes' to see it",
        "git@git.example: Permission denied (publickey).",
        "ana@laptop said that 5% of pods fail",
    ],
)
def test_other_lines(text):
    assert command_in(text) is None


def owners(text):
    return [(line.text, line.command and line.command.text) for line in read(text)[1].lines]


@pytest.mark.parametrize("mark", [" \\\n  ", " \\\n> ", " `\n  ", "\n"])
def test_continuations(mark):
    assert owners(f"$ helm install oven{mark}--wait\nError: cold") == [("Error: cold", "helm install oven --wait")]


def test_output_may_be_in_the_next_block_but_ends_with_its_own():
    text = "```\nhelm install oven\n```\nfails with\n```\nError: cold\n```\nLater:\n```\nError: other\n```"
    assert owners(text)[1:] == [("Error: cold", "helm install oven"), ("Later:", None), ("Error: other", None)]


def test_a_sentence_may_name_the_command():
    assert owners("Here is `flux check`:\n```\n✗ cold\n```")[1] == ("✗ cold", "flux check")


def test_an_empty_prompt_ends_the_output():
    assert owners("$ flux check\n✗ cold\n$\nThanks") == [("✗ cold", "flux check"), ("Thanks", None)]


def test_the_script_of_a_github_step_is_not_output():
    script = 'test -f a || echo "Error: no file"'
    _, passage = read(f"##[group]Run {script}\n{script}\nflux check\nshell: bash\n##[endgroup]\n✗ cold")
    assert [command.text for command in passage.commands] == [script, "flux check"]
    assert [line.text for line in passage.lines if "Error" in line.text or line.level] == ["✗ cold"]


@pytest.mark.parametrize("quoted", ["Check with:\n  kubectl get pods", "At line:1 char:1\n+ helm install oven"])
def test_a_command_that_output_names_was_not_run(quoted):
    assert owners(f"$ helm install oven\n{quoted}\nError: cold")[-1][1] == "helm install oven"
    assert len(read(f"$ helm install oven\n{quoted}")[1].commands) == 1
