"""Files that join several logs, and transcripts of any size, as matching leaves them."""

import pytest

from analyzer.intake.files import InputFile
from analyzer.intake.limits import Limits
from analyzer.matching.survey import survey
from analyzer.matching.tails import read_tail, tail_numbers
from analyzer.matching.texts import TextMatcher
from analyzer.readers import content
from analyzer.readers.dispatch import read_files
from analyzer.readers.records import LogSource, ObjectRecord, Passage
from analyzer.readers.text.large import read_large_text
from analyzer.rulebook.loading import load_rules

OVEN, TILL = "oven-5d8c7b9f6d-k2x7q", "till-0"
PANIC = ["panic: no dough", "", "goroutine 1 [running]:", "main.main()", "\t/src/main.go:12 +0x1d"]


@pytest.fixture(scope="module")
def surveyed():
    matcher = TextMatcher(load_rules(()))
    return lambda lines: survey(
        read_files([InputFile.from_bytes("out.txt", "\n".join([*lines, ""]).encode())], Limits()), matcher
    )


@pytest.fixture(params=["small", "large"])
def filler(request, monkeypatch):
    if request.param == "large":
        monkeypatch.setattr(content, "LARGEST_PASSAGE", 1000)
    return [f"2025-02-14T09:30:01Z INFO sold loaf {n}" for n in range(5000 if request.param == "large" else 9)]


def whose(log):
    return log.source.namespace, log.source.pod, log.source.container, log.source.previous


def ending(log, count):
    return list(zip(tail_numbers(log), read_tail(log)[0], strict=True))[-count:]


def test_each_logs_command_is_a_log_with_its_own_end(surveyed, filler):
    first = [f"$ kubectl logs -n shop {OVEN} -c app -p", *filler, *PANIC]
    found = surveyed([*first, f"$ kubectl logs {TILL}", *filler, "$ helm test shop", "Error: no tests"])
    logs = {whose(log): log for log in found.logs}
    assert set(logs) == {("shop", OVEN, "app", True), ("", TILL, "", False), ("", "", "", False)}
    oven = logs["shop", OVEN, "app", True]
    assert ending(oven, 5) == list(enumerate(PANIC, len(first) - 4))
    assert [command.line for command in oven.commands] == [1]
    assert read_tail(logs["", "", "", False])[0] == ["$ helm test shop", "Error: no tests"]
    (panic,) = (found for found in found.occurrences if "no dough" in found.text)
    assert (panic.log, panic.last.line, panic.last.end_line, panic.last.after) == (oven, len(first) - 4, len(first), [])


@pytest.mark.parametrize(
    ("oven", "till", "expected"),
    [
        (f"{OVEN} app ", f"{TILL} web ", ("", OVEN, "app", False)),
        (f"shop {OVEN} app ", f"post {TILL} web ", ("shop", OVEN, "app", False)),
        (f"\x1b[32m{OVEN}\x1b[0m \x1b[33mapp\x1b[0m ", f"{TILL} web ", ("", OVEN, "app", False)),
        (f"[pod/{OVEN}/app] ", f"[pod/{TILL}/web] ", ("", OVEN, "app", False)),
        (f"[{OVEN}] ", f"[{TILL}] ", ("", OVEN, "", False)),
        ("oven-1  | ", "till    | ", ("", "", "oven-1", False)),
    ],
)
def test_interleaved_logs_are_taken_apart(surveyed, filler, oven, till, expected):
    lines = [text for pair in zip(PANIC, filler, strict=False) for text in (oven + pair[0], till + pair[1])]
    found = surveyed(lines + [till + text for text in filler])
    crashed, other = found.logs
    assert whose(crashed) == expected
    assert ending(crashed, 9) == list(zip((1, 3, 5, 7, 9), PANIC, strict=True))
    assert ending(other, 1) == [(10 + len(filler), filler[-1])]
    assert {(seen.log, seen.last.line, *seen.last.after) for seen in found.occurrences if "dough" in seen.text} == {
        (crashed, 1)
    }


def test_stern_announces_pods_whose_names_tell_nothing(surveyed):
    found = surveyed(["+ etcd-master › etcd", "+ oven › app", "etcd-master etcd started", "oven app Error: no dough"])
    assert [log.source.pod for log in found.logs] == ["", "etcd-master", "oven"]


def test_sentences_about_pods_are_no_labels(surveyed):
    lines = [f"{OVEN} is not ready", f"{OVEN} is not ready", f"{TILL} has restarted", "worker-1 said ERROR: no dough"]
    assert [log.source.pod for log in surveyed(lines[:3]).logs + surveyed(lines[3:] * 3).logs] == ["", ""]


def test_headings_start_logs(surveyed, filler):
    uid = "0f8fad5b-d9cb-469f-a165-70867728950e"
    headings = ["etcd [0123456789ab]", "kubelet", f"/var/log/pods/shop_{OVEN}_{uid}/app/3.log", "notes.log"]
    found = surveyed([line for name in headings for line in (f"==> {name} <==", *filler, f"end of {name}")])
    assert [(*whose(log)[:3], log.source.unit) for log in found.logs] == [
        ("", "", "etcd", ""),
        ("", "", "", "kubelet"),
        ("shop", OVEN, "app", ""),
        ("", "", "", ""),
    ]
    assert [read_tail(log)[0][-1] for log in found.logs] == [f"end of {name}" for name in headings]


@pytest.mark.parametrize("frame", ["", "2025-02-14T09:30:01.1234567Z "])
def test_commands_outcomes_and_objects_are_found_at_any_size(surveyed, filler, frame):
    table = [f"web-{n:<6}  1/1     Running   0          5m" for n in range(len(filler))]
    lines = [
        *filler,
        "$ make deploy",
        *filler,
        "Error: half way",
        *filler,
        "Error: at last",
        "me@box:~$ kubectl get pods -n shop",
        "NAME        READY   STATUS    RESTARTS   AGE",
        *table,
        "+ kubectl get pod oven -o yaml",
        *[
            "apiVersion: v1",
            "kind: Pod",
            "metadata:",
            "  name: oven",
            "status:",
            "  phase: Running",
            "$ ./wait",
            *filler,
        ],
    ]
    found = surveyed([frame + line for line in lines])
    (log,) = found.logs
    assert [lines[command.line - 1].endswith(command.text) for command in log.commands] == [True] * 4
    assert (log.first_line, log.last_line) == (1, len(lines))
    assert len(found.cluster.all("Pod")) == len(table) + 1
    assert found.cluster.is_listed("Pod", "shop")
    errors = [(lines[seen.last.line - 1], seen.command.text) for seen in found.occurrences if seen.log]
    assert errors == [("Error: half way", "make deploy"), ("Error: at last", "make deploy")]


def test_aligned_output_after_a_command_is_not_taken_for_an_object():
    results = "".join(f"2025-03-14T10:00:00.0Z ok   case {number}   passed\n" for number in range(20_000))
    text = f"{results}$ make test\n{results}".encode()
    records = list(read_large_text([text], LogSource("ci.log"), Limits()))
    decoded = sum(len(record.raw) for record in records if isinstance(record, Passage))
    assert 0 < decoded < 1000


def test_a_long_table_without_a_header_is_read_whole_in_a_large_text():
    rows = "".join(f"till-{number:<8}1/1     Running   0          9d\n" for number in range(2000))
    text = f"$ kubectl get pods --no-headers\n{rows}".encode()
    records = read_large_text([text], LogSource("ci.log"), Limits())
    assert sum(isinstance(record, ObjectRecord) for record in records) == 2000
