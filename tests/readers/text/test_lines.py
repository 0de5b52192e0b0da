import json
from datetime import UTC, datetime

import pytest

from analyzer.readers.records import YEARLESS
from analyzer.readers.text.lines import decode_line, decode_lines

DATED = datetime(2025, 2, 14, 9, 30, 1, tzinfo=UTC).timestamp()
UNDATED = datetime(YEARLESS, 2, 14, 9, 30, 1, tzinfo=UTC).timestamp()
KLOG = "E0214 09:30:01.000000       1 loop.go:88] oven is cold"


@pytest.mark.parametrize(
    ("raw", "text", "level", "time"),
    [
        (KLOG, "oven is cold", "error", UNDATED),
        (f"2025-02-14T09:30:01Z stderr F {KLOG}", "oven is cold", "error", DATED),
        (f"2025-02-14T09:30:01Z {KLOG}", "oven is cold", "error", DATED),
        (f"2025-02-14T14:30:01+05:00 {KLOG.replace('09:30', '14:30')}", "oven is cold", "error", DATED),
        (f"2025-02-20T11:07:45Z {KLOG}", "oven is cold", "error", DATED),
        (
            json.dumps({"log": KLOG + "\n", "stream": "stderr", "time": "2025-02-14T09:30:01Z"}),
            "oven is cold",
            "error",
            DATED,
        ),
        (json.dumps({"level": "info", "msg": KLOG}), 'oven is cold level="info"', "error", UNDATED),
        (f'time="2025-02-14T09:30:01Z" level=info msg="{KLOG}"', f'level=info msg="{KLOG}"', "error", DATED),
        ("ts=2025-02-14T09:30:01Z caller=a.go:1 level=warn msg=x", "caller=a.go:1 level=warn msg=x", "warning", DATED),
        ("2025-02-14T09:30:01Z\tERROR\tsetup\tno oven", "ERROR\tsetup\tno oven", "error", DATED),
        ("1.739525401e+09\tINFO\tan error-free start", "INFO\tan error-free start", "info", DATED),
        (
            '{"level":"error","ts":1739525401,"msg":"sync","try":1.50,"of":{"a":{"b":[1]}},"try":2}',
            'sync level="error" try=1.50 of={"a":{"b":[1]}} try=2',
            "error",
            DATED,
        ),
        ('{"ts":1739525401000.0,"msg":"sync","err":"cold"}', 'sync err="cold"', "error", DATED),
        ('{"level":"error","msg":"cut \\"short', '{"level":"error","msg":"cut "short', "error", None),
        ('"msg"="sync" "error"="cold"', '"msg"="sync" "error"="cold"', "error", None),
        ('10.0.0.1 - - [14/Feb/2025:09:30:01 +0000] "GET /" 502', '10.0.0.1 - - "GET /" 502', "", DATED),
        ("2025/02/14 09:30:01 listening", "listening", "", DATED),
        ("2025/02/14 09:30:01 [emerg] 1#1: no upstream", "[emerg] 1#1: no upstream", "fatal", DATED),
        ("2025-02-14 09:30:01.000000 W | etcdserver: slow", "W | etcdserver: slow", "warning", DATED),
        ("2025-02-14 09:30:01,000 - till - ERROR - cold", "- till - ERROR - cold", "error", DATED),
        ("2025-02-14 09:30:01.000 [main] WARN  a.B - cold", "[main] WARN  a.B - cold", "warning", DATED),
        ("2025-02-14 09:30:01.000 UTC [7] FATAL:  no role", "[7] FATAL:  no role", "fatal", DATED),
        ("2025-02-14T09:30:01Z Helm failed: cold", "Helm failed: cold", "", DATED),
        ("\x1b[31mError:\x1b[0m cold", "Error: cold", "error", None),
        ("[31merror[0m: cold after [5m0s]", "error: cold after [5m0s]", "error", None),
        ("✗ cold", "✗ cold", "error", None),
        ("##[error]cold", "##[error]cold", "error", None),
        ("panic: cold", "panic: cold", "fatal", None),
        ("errors are counted", "errors are counted", "", None),
    ],
)
def test_formats(raw, text, level, time):
    line = decode_line(raw, 7)
    assert (line.text, line.level, line.time, line.line, line.end_line) == (text, level, time, 7, 7)


@pytest.mark.parametrize(
    "frame",
    [
        "Feb 14 09:30:01 node-a kubelet[812]: ",
        "<30>Feb 14 09:30:01 node-a kubelet: ",
        "2025-02-14T09:30:01.000000+00:00 node-a kubelet[812]: ",
        "<30>1 2025-02-14T09:30:01Z node-a kubelet 812 - - ",
        "févr. 14 09:30:01 node-a kubelet[812]: ",
        "2025-02-14T09:30:01Z stdout F Feb 14 09:30:01 node-a kubelet[812]: ",
    ],
)
def test_journals_name_node_and_unit(frame):
    line = decode_line(frame + KLOG, 1)
    assert (line.text, line.level, line.node, line.unit) == ("oven is cold", "error", "node-a", "kubelet")


@pytest.mark.parametrize(
    ("raw", "text"),
    [
        (r"a \\\\\\\"x\\\\\\\" b", 'a "x" b'),
        (r"\u003cnil\\u003e \ud83d\ude00 \ud83d", "<nil> 😀 \ufffd"),
        (r"one\\ntwo", "one\ntwo"),
        (r"open C:\\temp\\new.yaml: denied", r"open C:\temp\new.yaml: denied"),
        ("Get [https://a.example:443/v2/](https://a.example/v2/): EOF", "Get https://a.example:443/v2/: EOF"),
        ("Get “<https://a.example|a.example>”: &lt;nil&gt;", 'Get "a.example": <nil>'),
        ("see [the manual](https://a.example)", "see [the manual](https://a.example)"),
    ],
)
def test_escapes(raw, text):
    assert decode_line(raw, 1).text == text


def test_a_long_line_is_kept_whole():
    message = "x" * 3_000_000 + " cause"
    assert decode_line(json.dumps({"msg": message}), 1).text == message


def test_split_lines_are_joined_by_stream():
    raw = [
        "2025-02-14T09:30:01Z stderr P Error: connec",
        "2025-02-14T09:30:01Z stdout F Ready",
        "2025-02-14T09:30:01Z stderr F tion refused",
        "2025-02-14T09:30:01Z stdout P Never finished",
    ]
    assert [(line.text, line.line, line.end_line) for line in decode_lines(raw, 10)] == [
        ("Error: connection refused", 10, 12),
        ("Ready", 11, 11),
        ("Never finished", 13, 13),
    ]
