import gzip
import json

import pytest

from analyzer.intake.files import InputFile, Loss
from analyzer.intake.limits import Limits
from analyzer.readers import content, dispatch
from analyzer.readers.dispatch import FileSeen, read_files, read_inputs
from analyzer.readers.records import Listing, LogBlock, ObjectRecord, Passage
from tests.intake.archives import tar_of
from tests.readers.documents.samples import as_json, as_yaml, cited, listed, names, of_type, pod, read

DUMPED = ("Event", "ReplicationController", "Service", "DaemonSet", "Deployment", "ReplicaSet")


def framed(container, text):
    whose = f"logs for container {container} of pod shop/till ====\n"
    return f"==== START {whose}{text}==== END {whose}"


def dump(write, between):
    def namespace(*pods):
        return between.join(
            map(write, [*(listed(kind=f"{kind}List") for kind in DUMPED), listed(*pods, kind="PodList")])
        )

    logs = framed("init", '{\n    "kind": "Pod"\n}\n') + framed("app", "first\nno newline")
    return (
        between.join(
            [write(listed(kind="NodeList")), namespace(pod("till", typed=False)) + logs, namespace(pod("mail", "post"))]
        )
        + "Cluster info dumped to standard output\n"
    )


@pytest.fixture(params=[content.LARGEST_PASSAGE, 100], ids=["small", "large"])
def either_size(request, monkeypatch):
    monkeypatch.setattr(content, "LARGEST_PASSAGE", request.param)


@pytest.mark.usefixtures("either_size")
@pytest.mark.parametrize(("write", "between"), [(as_json, ""), (as_yaml, "---\n")])
def test_a_dump_in_one_stream(write, between):
    text = dump(write, between)
    records = read({"dump.txt": text})
    assert names(records) == ["till", "mail"]
    assert "mail waits" in cited(of_type(records, ObjectRecord)[1], "status", "conditions", 0, "message")
    init, app = of_type(records, LogBlock)
    assert (init.source.container, app.source.pod, app.data) == ("init", "till", b"first\nno newline\n")
    assert text.split("\n")[app.first_line - 1] == "first"
    assert {Listing("Node", "*"), Listing("Service", "shop"), Listing("Pod", "post")} < set(of_type(records, Listing))
    assert not of_type(records, Loss)


def test_a_pods_logs_file_is_split_by_container():
    blocks = of_type(read({"dump/shop/till/logs.txt": framed("init", "one\n") + framed("app", "two\n")}), LogBlock)
    assert [(block.source.container, block.first_line, block.data) for block in blocks] == [
        ("init", 2, b"one\n"),
        ("app", 5, b"two\n"),
    ]


def test_a_pasted_frame_stays_an_excerpt():
    (passage,) = of_type(read({"ticket.txt": framed("app", "it broke\n")}), Passage | LogBlock)
    assert passage.source.role == "unknown"


@pytest.mark.parametrize("tail", ["Error: it broke\n", "error: it broke\n", "$ helm ls\nit broke\n"])
@pytest.mark.parametrize("write", [as_json, as_yaml])
def test_text_after_an_object_is_not_lost(write, tail):
    records = read({"ticket.txt": write(pod("till")) + tail})
    assert any("it broke" in line.text for line in of_type(records, Passage)[0].lines)
    assert not of_type(records, Loss)


def test_a_cut_list_that_the_user_saved_is_salvaged():
    records = read({"<stdin>": as_json(listed(pod("till"), pod("cart")))[:-300]})
    assert "till" in names(records)
    assert of_type(records, Loss)


def test_large_text_is_a_bulk_log_even_if_it_is_json(monkeypatch):
    monkeypatch.setattr(content, "LARGEST_PASSAGE", 100)
    text = (json.dumps({"level": "error", "metadata": {"name": "x"}}) + "\n") * 10
    records = read({"app.log": text})
    assert [block.data for block in of_type(records, LogBlock)] == [text.encode()]
    assert not of_type(records, Passage | Loss)


def test_a_large_table_is_still_a_table(monkeypatch):
    monkeypatch.setattr(content, "LARGEST_PASSAGE", 10)
    text = "NAME   READY   STATUS    RESTARTS   AGE\ntill   1/1     Running   0          5m\n"
    assert names(read({"pods.txt": text})) == ["till"]


@pytest.mark.parametrize("most_held", [dispatch._MOST_HELD, 0])
def test_each_file_is_announced_once_before_its_records(tmp_path, monkeypatch, most_held):
    monkeypatch.setattr(dispatch, "_MOST_HELD", most_held)
    members = {
        "b/notes.txt": b"held\n",
        "b/nodes/n1/kubelet.log": b"log\n",
        "b/pod.yaml": as_yaml(pod("till")).encode(),
    }
    (tmp_path / "b.tgz").write_bytes(gzip.compress(tar_of(members)))
    order = [
        item.path
        if isinstance(item, FileSeen)
        else (item.origin if isinstance(item, ObjectRecord) else item.source).file
        for item in read_inputs([tmp_path / "b.tgz"], Limits())
    ]
    assert order[::2] == order[1::2]
    assert sorted(order[::2]) == sorted(members)


def test_text_before_a_list_is_not_lost():
    transcript = (
        "$ kubectl apply -f a.yaml\nError from server: it is: sideways\n$ kubectl get pods -o yaml\n"
        "apiVersion: v1\nkind: List\nitems:\n- {apiVersion: v1, kind: Pod, metadata: {name: a, uid: u}}\n"
    )
    records = list(read_files([InputFile.from_bytes("terminal.txt", transcript.encode())], Limits()))
    assert [record.name for record in records if isinstance(record, ObjectRecord)] == ["a"]
    assert [line.line for record in records if isinstance(record, Passage) for line in record.lines] == [2]
