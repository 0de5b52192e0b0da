import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from analyzer.intake.files import Loss
from analyzer.intake.limits import Limits
from analyzer.readers.records import Listing, LogBlock, ObjectRecord, View
from tests.readers.documents.samples import as_json, as_yaml, cited, listed, names, of_type, pod, read

PODS = "bundle/cluster-resources/pods/shop.json"
MESSAGE = ("status", "conditions", 0, "message")
THREE = listed(pod("till"), pod("cart"), pod("mail"))
writers = pytest.mark.parametrize("write", [as_json, as_yaml, json.dumps])
quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)


def only_object(text, path="saved"):
    (record,) = of_type(read({path: text}), ObjectRecord)
    return record


@writers
@pytest.mark.parametrize(
    "value",
    [
        listed(pod("till")),
        listed(pod("till", typed=False), kind="PodList"),
        {"items": [pod("till", typed=False)]},
        [pod("till", typed=False)],
        pod("till"),
    ],
    ids=["List", "PodList", "kindless", "array", "object"],
)
def test_every_form_of_list(write, value):
    record = only_object(write(value))
    assert (record.kind, record.namespace, record.name, record.view) == ("Pod", "shop", "till", View.OBSERVED)


@pytest.mark.parametrize(
    ("write", "between"),
    [(as_json, ""), (json.dumps, "\n"), (as_yaml, "---\n"), (as_yaml, ""), (as_yaml, "--- # next\n")],
)
def test_several_documents_in_one_file(write, between):
    records = read({"saved": between + between.join([write(pod("till")), write(listed(pod("cart")))])})
    assert names(records) == ["till", "cart"]
    assert not of_type(records, Loss)


@pytest.mark.parametrize("write", [as_json, as_yaml])
def test_fields_are_cited_by_line_also_deep_in_a_large_file(write):
    text = write(listed(*(pod(f"p{n}") for n in range(500))))
    lines = text.split("\n")
    for record in of_type(read({"saved": text}), ObjectRecord)[::37]:
        first, last = record.origin.span(MESSAGE)
        assert first == last
        assert f"{record.name} waits" in lines[first - 1]
        assert record.origin.lines(first - 1, last + 400) == lines[:-1][first - 2 : last + 400]
        assert record.origin.span(("status", "absent")) == record.origin.span(("status",))


@quick
@given(st.text("ab :#'\"\\\né😀", min_size=1, max_size=120), st.sampled_from([as_json, as_yaml]))
def test_a_message_is_found_in_its_cited_lines(message, write):
    value = pod("till")
    value["status"]["conditions"][0] = {"lastProbeTime": None, "message": f"<{message}>", "type": "Ready"}
    record = of_type(read({"saved": write(listed(pod("cart"), value))}), ObjectRecord)[1]
    quoted = cited(record, *MESSAGE)
    decoded = json.loads("{" + quoted.rstrip(",") + "}") if write is as_json else yaml.safe_load(quoted)
    assert decoded == {"message": f"<{message}>"}


@writers
def test_a_cut_list_gives_its_whole_items_and_proves_nothing(write):
    text = write(THREE)
    records = read({PODS: text[: text.index("mail waits") + 3]})
    assert names(records)[:2] == ["till", "cart"]
    assert "cut or broken" in of_type(records, Loss)[0].what
    assert not of_type(records, Listing)


@quick
@given(st.sampled_from([as_json, as_yaml, json.dumps]), st.floats(0, 1))
def test_a_cut_list_never_passes_for_a_shorter_one(write, share):
    text = write(THREE)
    records = read({PODS: text[: int(len(text) * share)]})
    assert not of_type(records, Listing) or names(records) == ["till", "cart", "mail"]


@pytest.mark.parametrize("write", [as_json, as_yaml])
def test_a_broken_item_costs_only_itself_and_is_still_searched(write):
    text = write(THREE).replace("cart waits", 'cart: " {[ waits')
    records = read({PODS: text})
    assert names(records) == ["till", "mail"]
    (block,), (_,) = of_type(records, LogBlock), of_type(records, Loss)
    assert "cart: " in text.split("\n")[block.first_line - 1 + block.data.partition(b"cart: ")[0].count(b"\n")]


@pytest.mark.parametrize("items", ["text", [1, "two"], {"a": 1}, [{"metadata": []}]])
def test_an_oddly_shaped_list_is_a_loss(items):
    records = read({PODS: as_json({"kind": "PodList", "items": items})})
    assert of_type(records, Loss)
    assert not of_type(records, Listing)


def test_parts_of_the_wrong_type_are_left_out():
    record = only_object(
        as_json({"kind": "Pod", "metadata": {"name": 7, "labels": []}, "spec": "none", "status": None})
    )
    assert (record.name, record.body) == ("7", {"kind": "Pod", "metadata": {"name": 7}})


def test_an_alias_may_reach_into_another_item():
    text = "- metadata: {name: a, labels: &same {app: x}}\n- metadata: {name: b, labels: *same}\n"
    assert [r.body["metadata"]["labels"] for r in of_type(read({PODS: text}), ObjectRecord)] == [{"app": "x"}] * 2


@pytest.mark.parametrize(
    ("limits", "flag"), [(Limits(yaml_aliases=2), "yaml-aliases"), (Limits(document_size=50), "document-size")]
)
def test_a_document_past_a_limit_is_searched_as_text(limits, flag):
    text = "kind: Pod\nmetadata: &m {name: a, namespace: b}\nspec: *m\n"
    records = read({PODS: text}, limits)
    (loss,) = of_type(records, Loss)
    assert loss.kind == "limit"
    assert f"--limit {flag}=" in loss.remedy
    assert of_type(records, LogBlock)[0].data == text.encode()


def test_a_generated_manifest_is_not_an_observation():
    text = "kind: Service\nmetadata:\n  creationTimestamp: null\n  name: till\nstatus:\n  loadBalancer: {}\n"
    assert only_object(text).view == View.MANIFEST


@writers
def test_new_style_events_take_the_core_shape(write):
    event = {"apiVersion": "events.k8s.io/v1", "kind": "Event", "metadata": {"name": "e"}, "note": "no room"}
    record = only_object(write(event | {"regarding": {"kind": "Pod", "name": "till"}, "deprecatedCount": 3}))
    assert (record.body["message"], record.body["count"], record.body["involvedObject"]["name"]) == (
        "no room",
        3,
        "till",
    )
    assert "no room" in cited(record, "message")


def test_go_field_names():
    status = {"PodIP": "10.0.0.1", "QOSClass": "Burstable", "Reason": "", "Conditions": [{"Message": "waits"}]}
    item = {"name": "till", "namespace": "shop", "Spec": {"NodeSelector": {"Zone": "a"}}, "Status": status}
    record = only_object(as_json({"selfLink": "/api/v1/namespaces/shop/pods", "Items": [item]}))
    assert (record.kind, record.name, record.body["spec"]) == ("Pod", "till", {"nodeSelector": {"Zone": "a"}})
    assert record.body["status"] == {"podIP": "10.0.0.1", "qosClass": "Burstable", "conditions": [{"message": "waits"}]}
    assert cited(record, *MESSAGE).strip() == '"Message": "waits"'


@writers
@pytest.mark.parametrize("wrap", [lambda value: value, listed])
def test_bulk_is_dropped_and_the_rest_of_a_crd_kept(write, wrap):
    version = {"name": "v1", "schema": {"openAPIV3Schema": {"description": "long\n\ntext"}}, "served": True}
    crd = {
        "kind": "CustomResourceDefinition",
        "metadata": {"managedFields": [{"manager": "m"}], "name": "tills.example.test"},
        "spec": {
            "conversion": {"strategy": "Webhook"},
            "versions": [version, dict(version, schema={"openAPIV3Schema": {}})],
        },
        "status": {"storedVersions": ["v1"]},
    }
    record = only_object(write(wrap(crd)))
    assert record.body["metadata"] == {"name": "tills.example.test"}
    assert record.body["spec"] == {
        "conversion": {"strategy": "Webhook"},
        "versions": [{"name": "v1", "served": True}] * 2,
    }
    assert "v1" in cited(record, "status", "storedVersions", 0)


def test_a_custom_kind_does_not_pass_for_a_built_in_one():
    assert (
        only_object("apiVersion: disks.example.test/v1\nkind: Node\nmetadata: {name: n}\n").kind
        == "Node.disks.example.test"
    )


def test_text_left_over_from_a_document_obeys_the_line_limit():
    records = read({PODS: '{"items": ["' + "x" * 100}, Limits(line_length=20))
    assert [len(block.data) for block in of_type(records, LogBlock)] == [21]
    assert "line-length" in of_type(records, Loss)[0].remedy
