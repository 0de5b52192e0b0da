import pytest

from analyzer import analyze
from analyzer.readers.text.plain_runs import split_at_plain_runs
from analyzer.report.formats import Format, render

RECORDS = [
    "2025-03-14 10:00:00.123  INFO 1 --- [main] c.e.Till : order {} was taken",
    "2025-03-14T10:00:00.123Z I0314 10:00:00.123456       1 till.go:42] order {} was taken",
    '{{"level":"info","msg":"order {} was taken from the queue of the first till"}}',
    'time="2025-03-14T10:00:00Z" level=info msg="order {} was taken"',
    '10.0.0.7 - - [14/Mar/2025:10:00:00 +0000] "GET /orders/{} HTTP/1.1" 200 17',
]
OTHERS = [
    "2025-03-14T10:00:00.1234567Z what a step of a CI job printed, line {}",
    '{{"log":"any text may be inside one of the records of Docker, line {}\\n"}}',
    '{{"apiVersion":"v1","kind":"ConfigMap","metadata":{{"name":"settings-{}"}}}}',
]
TRACE = ["java.lang.IllegalStateException: no such order", "\tat c.e.Till.take(Till.java:7)"]


def filler(form, count=200):
    return [form.format(number) for number in range(count)]


@pytest.mark.parametrize("form", RECORDS)
def test_a_trace_is_decoded_with_its_record_and_context_and_no_line_is_lost(form):
    text = "\n".join([*filler(form), *TRACE, *filler(form), ""]).encode()
    pieces = list(split_at_plain_runs(text))
    assert [(line, is_plain) for _, line, is_plain in pieces] == [
        (1, False),
        (5, True),
        (198, False),
        (206, True),
        (400, False),
    ]
    assert b"".join(piece for piece, *_ in pieces) == text


@pytest.mark.parametrize("form", OTHERS)
def test_text_that_no_logger_wrote_is_decoded_whole(form):
    text = "\n".join(filler(form)).encode()
    assert list(split_at_plain_runs(text)) == [(text, 1, False)]


def test_a_fault_and_a_secret_inside_a_run_are_found(tmp_path):
    lines = filler(RECORDS[3], 300)
    lines[100] = 'time="2025-03-14T10:00:00Z" level=info msg="loaded the settings" db_password=k7Qw9zPt4xLm'
    lines[290] = (
        'time="2025-03-14T10:00:00Z" level=error msg="write /var/lib/k7Qw9zPt4xLm/wal: no space left on device"'
    )
    (tmp_path / "till.log").write_text("\n".join(lines))
    report = analyze(tmp_path / "till.log")
    assert report.findings[0].evidence[0].line == 291
    assert "k7Qw9zPt4xLm" not in render(report, Format.JSON)
