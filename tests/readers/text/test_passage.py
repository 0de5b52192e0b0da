import json

import pytest

from analyzer.readers.text.passage import TextHint
from tests.readers.text.samples import CARRIERS, PULL, REFUSED, TRANSCRIPT, meaning, read, texts


def test_a_transcript_becomes_objects_commands_and_lines():
    objects, passage = read(TRANSCRIPT)
    assert [record.kind for record in objects] == ["Pod", "Event"]
    assert [command.line for command in passage.commands] == [1, 4, 7, 12, 16]
    assert [(line.line, line.end_line, line.command.line) for line in passage.lines] == [
        (2, 2, 1),
        (3, 3, 1),
        (14, 15, 12),
        (17, 17, 16),
        (18, 18, 16),
    ]
    assert passage.lines[1].text == REFUSED
    assert list(passage.raw) == TRANSCRIPT.splitlines()


@pytest.mark.parametrize("name", CARRIERS)
def test_a_carrier_changes_nothing(name):
    assert meaning(CARRIERS[name](TRANSCRIPT)) == meaning(TRANSCRIPT)


@pytest.mark.parametrize(
    "names",
    [
        "width-80 actions quoted fenced crlf",
        "actions width-113 quoted",
        "fenced quoted quoted",
        "colours docker cri",
        "width-80 indented",
        "indented jenkins jira",
    ],
)
def test_carriers_nest(names):
    text = TRANSCRIPT
    for name in names.split():
        text = CARRIERS[name](text)
    assert meaning(text) == meaning(TRANSCRIPT)


def test_an_object_cites_the_users_lines():
    text = CARRIERS["quoted"](CARRIERS["width-80"](TRANSCRIPT))
    event = read(text)[0][1]
    cited = event.origin.lines(*event.origin.span(("message",)))
    assert len(cited) == 2 and all(line in text.splitlines() for line in cited)
    assert "".join(line.removeprefix("> ") for line in cited).endswith(PULL)


def test_the_hint_reaches_the_table_reader():
    table = "NAME   READY   STATUS    RESTARTS   AGE\ntill   1/1     Running   0          1m\n"
    assert read(table, TextHint("Pod", "bakery"))[0][0].namespace == "bakery"


def test_only_newlines_count_as_lines():
    assert read("10%\r50%\x0c\u2028\nError: cold\n")[1].lines[-1].line == 2


def test_a_long_gap_keeps_line_numbers():
    assert [line.line for line in read("Error: cold" + "\n" * 1000 + "and more")[1].lines] == [1, 1001]


def test_a_block_in_the_middle_of_a_chat_message():
    assert texts("I get ```Error: cold``` every time") == ["I get", "Error: cold", "every time"]


RESULT = {
    "cmd": ["kubectl", "get", "pods"],
    "stderr": 'error: no "oven"\nerror: no till',
    "stderr_lines": ['error: no "oven"', "error: no till"],
    "stdout": "NAME   READY   STATUS    RESTARTS   AGE\ntill   1/1     Running   0          1m",
}


@pytest.mark.parametrize("indent", [None, 4])
def test_ansible_results_are_unpacked_once(indent):
    objects, passage = read(f"fatal: [node-a]: FAILED! => {json.dumps(RESULT, indent=indent)}")
    assert [record.name for record in objects] == ["till"]
    assert [line.text for line in passage.lines if "error:" in line.text] == RESULT["stderr_lines"]


CONDITIONS = "conditions:\n- message: oven is\n    cold\n  status: 'False'\n  type: Ready\n"
CONDITION = {"message": "oven is cold", "status": "False", "type": "Ready"}
STATUS = "status:\n" + "".join(f"  {line}\n" for line in CONDITIONS.splitlines())


@pytest.mark.parametrize(
    ("fragment", "rest"),
    [
        (CONDITIONS, []),
        (STATUS, []),
        (json.dumps({"status": {"conditions": [CONDITION]}}, indent=2) + "\n", []),
        (f"spec:\n  flour: rye\n{STATUS}", ["spec:", "flour: rye"]),
        (f"spec:\n  flour: [rye\n{STATUS}", ["spec:", "flour: [rye"]),
        (f"apiVersion: v1\nkind: Oven\nmetadata:\n  name: big\nspec:\n  flour: rye\n{STATUS}", []),
    ],
)
def test_fragments_become_objects_and_what_is_not_searched_stays_text(fragment, rest):
    objects, passage = read(f"It says\n{fragment}error: gave up\n")
    assert [record.body["status"]["conditions"] for record in objects] == [[CONDITION]]
    assert [line.text for line in passage.lines] == ["It says", *rest, "error: gave up"]


def test_a_run_that_is_no_object_stays_text():
    assert texts("status: [broken\nmessage: oven is cold\n") == ["status: [broken", "message: oven is cold"]
