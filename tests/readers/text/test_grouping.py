import json

import pytest

from analyzer.readers.text.lines import decode_lines
from tests.readers.text.samples import read, texts

PANIC = """\
panic: assignment to entry in nil map [recovered]
\tpanic: assignment to entry in nil map
[signal SIGSEGV: segmentation violation code=0x1]

goroutine 1 [running]:
main.(*Oven).heat(0x0, {0x1, 0x2})
\t/src/oven.go:12 +0x1d

goroutine 9 [select]:
created by main.main in goroutine 1
\t/src/main.go:5 +0x2"""
JAVA = """\
2025-02-14 09:30:01 ERROR [main] Start failed
org.bakery.OvenException: no heat
\tat org.bakery.Oven.heat(Oven.java:12)
Caused by: java.net.ConnectException: Connection refused
\tat java.base/sun.nio.ch.Net.poll(Native Method)
\t... 12 more"""
PYTHON = """\
Traceback (most recent call last):
  File "till.py", line 1, in <module>
    price()
KeyError: 'RYE'

During handling of the above exception, another exception occurred:

Traceback (most recent call last):
  File "till.py", line 3, in <module>
ValueError: no price"""
NODE = """\
Error: connect ECONNREFUSED 10.0.0.1:6379
    at TCPConnectWrap.afterConnect [as oncomplete] (node:net:1555:16) {
  errno: -111
}"""
MULTIERROR = "Error: install: 2 errors occurred:\n\t* no oven\n\t* no flour"
KLOG_VALUE = 'E0214 09:30:01.000000 1 a.go:1] "Probe" err=<\n\tone\n\tError: two\n > pod="bakery/till"'
POLICY = """\
Error from server: admission webhook "rules.example" denied the request:

resource Pod/bakery/till was blocked due to the following policies

need-owner:
  check-label: label is missing"""


@pytest.mark.parametrize("frame", ["", "2025-02-14T09:30:01Z stderr F ", "Feb 14 09:30:01 node-a oven[7]: "])
@pytest.mark.parametrize(
    ("block", "level"),
    [(PANIC, "fatal"), *((block, "error") for block in (JAVA, PYTHON, NODE, MULTIERROR, KLOG_VALUE, POLICY))],
)
def test_a_block_is_one_record(block, level, frame):
    inner = block.split("\n")
    before, record, after = decode_lines([frame + text for text in ("Starting", *inner, "Stopping")], 1)
    assert (before.text, after.text) == ("Starting", "Stopping")
    assert (record.line, record.end_line, record.level) == (2, len(inner) + 1, level)
    assert record.text.split("\n")[1:] == [text.strip() for text in inner[1:] if text]


def test_helms_debug_trace_is_no_panic():
    trace = "UPGRADE FAILED\nmain.run.func2\n\tcmd/helm/upgrade.go:9\nruntime.goexit\n\truntime/asm_amd64.s:16"
    error, rest = read(f"Error: UPGRADE FAILED: cold\n{trace}")[1].lines
    assert (error.end_line, rest.end_line, rest.level) == (1, 6, "")


@pytest.mark.parametrize(
    "second",
    [
        "error: no flour",
        "Error from server (NotFound): no flour",
        "unable to find flour",
        "flour check failed",
        "service/till created",
        "waiting for the oven",
        "make: *** [bake] Error 1",
        "\t[ERROR Flour]: none left",
        "Done",
    ],
)
def test_independent_lines_stay_apart(second):
    assert texts(f"error: no oven\n{second}") == ["error: no oven", second.strip()]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ('Error: no matches for kind "Oven"', "ensure CRDs are installed first"),
        ("Error: no oven", "    Check the kitchen"),
        ("Error: calling the oven:", 'Post "https://oven": EOF'),
        ('Error from server (InternalError): error when creating "a.yaml": Internal', "error occurred: no oven"),
        ("  message: 'the oven did not reach its", "    temperature in time'"),
    ],
)
def test_continuations_are_joined(first, second):
    assert texts(f"{first}\n{second}") == [f"{first.strip()} {second.strip()}"]


def test_lines_written_at_different_times_stay_apart():
    assert len(decode_lines(["2025-02-14T09:30:01Z error: no oven", "2025-02-14T09:30:09Z next round"], 1)) == 2


def test_escaped_output_becomes_a_record_for_each_line():
    raw = json.dumps({"level": "error", "error": "► baking\nOven/a apply failed: cold\nTill/b created\n✗ gave up\n"})
    assert [(line.text, line.level, line.line) for line in decode_lines([raw], 4)] == [
        ('level="error" error="► baking', "error", 4),
        ("Oven/a apply failed: cold", "error", 4),
        ("Till/b created", "", 4),
        ("✗ gave up", "error", 4),
    ]


def test_an_escaped_list_and_trace_stay_with_their_message():
    fields = {"msg": "sync", "error": "1 error occurred:\n\t* cold\n\n", "name": "rye", "stacktrace": "a.B\n\t/a.go:1"}
    (line,) = decode_lines([json.dumps(fields)], 1)
    assert line.text.startswith('sync name="rye" error="1 error occurred:\n* cold')


@pytest.mark.parametrize("gutter", ["│ ", ""])
def test_terraforms_summary_and_wrapped_detail_are_one_record(gutter):
    def diagnostic(summary):
        body = [
            f"Error: {summary}",
            "",
            "  with helm_release.oven,",
            "",
            'Get "https://10.0.0.1/apis/apps/v1/namespaces/bakery/deployments/oven": rpc',
            "error: connection",
            "refused",
        ]
        return "\n".join(["╷" * bool(gutter), *(gutter + text for text in body), "╵" * bool(gutter), ""])

    first, second = texts(diagnostic("no oven") + diagnostic("no till"))
    assert first.startswith("Error: no oven\n") and second.startswith("Error: no till\n")
    assert first.endswith('oven": rpc error: connection refused')
