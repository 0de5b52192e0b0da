import pytest

from analyzer.intake.limits import Limits
from analyzer.readers.documents.embedded import read_document
from tests.readers.documents.samples import as_json, as_yaml, listed, pod

CONDITION = {"type": "Ready", "status": "False", "message": "no room"}


def read(text):
    lines = text.splitlines()
    return read_document("ticket.txt", lines, range(10, 10 + 2 * len(lines), 2), Limits())


def line_of(text, phrase):
    return 10 + 2 * text[: text.index(phrase)].count("\n")


@pytest.mark.parametrize("write", [as_json, as_yaml])
def test_indented_objects_are_cited_by_the_users_lines(write):
    text = "".join(f"    {line}\n" for line in write(listed(pod("till"), pod("cart"))).splitlines())
    _, cart = read(text)
    first, last = cart.origin.span(("status", "conditions", 0, "message"))
    assert first == last == line_of(text, "cart waits")
    assert "cart waits" in cart.origin.lines(first, last)[0]


@pytest.mark.parametrize(
    "text",
    [
        as_yaml({"status": {"conditions": [CONDITION]}}),
        "...\n" + as_yaml({"conditions": [CONDITION]}) + "[...]\n",
        as_yaml([CONDITION]),
        as_yaml(CONDITION),
        as_json({"conditions": [CONDITION]}),
        as_json([CONDITION]),
        '"conditions": ' + as_json([CONDITION]).rstrip() + ",",
    ],
)
def test_a_fragment_is_put_where_it_belongs(text):
    (record,) = read(text)
    assert (record.kind, record.name, record.body) == ("", "", {"status": {"conditions": [CONDITION]}})
    assert record.origin.span(("status", "conditions", 0, "message"))[0] == line_of(text, "no room")


def test_a_container_state_gives_the_kind_away():
    (record,) = read("lastState:\n  terminated:\n    exitCode: 137\n")
    assert record.kind == "Pod"
    assert record.body["status"]["containerStatuses"][0]["lastState"]["terminated"]["exitCode"] == 137


@pytest.mark.parametrize(
    "text", ["", "replicas: 2\nimage: x\n", '{"level": "error"}', as_yaml(pod("till")) + "it: then: broke\n"]
)
def test_other_text_is_left_to_the_caller(text):
    assert read(text) is None
