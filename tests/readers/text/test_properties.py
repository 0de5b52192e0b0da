import json

from hypothesis import given, settings
from hypothesis import strategies as st

from analyzer.readers.text.lines import decode_line, decode_lines
from analyzer.readers.text.times import line_time, parse_time
from tests.readers.text.quoting import is_quoted_from
from tests.readers.text.samples import CARRIERS, REFUSED, TRANSCRIPT, read, wrapped_at

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=120)

LINES = [
    *TRANSCRIPT.splitlines(),
    *("", "panic: cold", "goroutine 1 [running]:", "main.heat()", "\t/src/oven.go:12", "  and more", "status:"),
    json.dumps({"msg": "sync", "error": f"► baking\n✗ {REFUSED}\n✔ swept\n"}),
    "ERROR sync " + json.dumps({"error": f"► baking\n✗ {REFUSED}\n✔ swept\n"}),
]
SYNTAX = ['"', "\\", "\\n", "\\u00", "\n", "\r", "\t", " ", "> ", "```", "│ ", "{", "}", ":", "\x1b[", "$ ", "=<", "- "]
scraps = st.lists(st.sampled_from(LINES + SYNTAX * 3) | st.text(max_size=8), max_size=25).map("".join)


def test_the_check_rejects_other_lines():
    assert is_quoted_from('no "oven"', ['> no \\"ov', '> en\\"'])
    assert not is_quoted_from("no oven", ["no ov"])


@SEEDED
@given(
    st.lists(st.sampled_from(LINES), max_size=15),
    st.integers(60, 300),
    st.lists(st.sampled_from(["crlf", "colours", "actions", "cri", "docker", "quoted", "fenced"]), max_size=2),
)
def test_each_record_is_found_in_the_lines_it_cites(lines, width, carriers):
    text = wrapped_at(width)("\n".join(lines))
    for name in carriers:
        text = CARRIERS[name](text)
    _, passage = read(text)
    for line in passage.lines:
        assert is_quoted_from(line.text, passage.raw[line.line - 1 : line.end_line])


@SEEDED
@given(st.lists(st.sampled_from(LINES), max_size=15))
def test_no_line_of_a_log_is_lost(lines):
    records = decode_lines(lines, 1)
    cited = {number for record in records for number in range(record.line, record.end_line + 1)}
    assert cited >= {number for number, line in enumerate(lines, 1) if line}


@SEEDED
@given(scraps)
def test_any_text_is_read(text):
    _, passage = read(text)
    for line in [*passage.lines, *decode_lines(passage.raw, 1)]:
        assert line.text and 1 <= line.line <= line.end_line <= len(passage.raw)
    for raw in passage.raw:
        assert decode_line(raw, 3).line == 3
        assert all(time is None or time > -86400 for time in (line_time(raw), parse_time(raw)))
