"""Fuzzes the log and transcript readers: python -m tests.fuzz.fuzz_text -max_total_time=600 [CORPUS]."""

import sys

import atheris

with atheris.instrument_imports(include=["analyzer.readers.text"]):
    from analyzer.readers.text.lines import decode_line, decode_lines
    from analyzer.readers.text.times import line_time, parse_time, with_year
    from tests.readers.text.samples import CARRIERS, read

CAPTURE = 1_739_525_401.0


def check(data):
    text = data[1:].decode(errors="replace")
    # The fuzzer would take long to put the same frame on every line by itself.
    if data and data[0] < len(CARRIERS):
        text = list(CARRIERS.values())[data[0]](text)
    objects, passage = read(text)
    for line in [*passage.lines, *decode_lines(passage.raw, 1)]:
        assert 1 <= line.line <= line.end_line <= len(passage.raw)
        assert line.text.encode()  # neither empty nor holding half of a surrogate pair
        if line.time is not None:
            with_year(line.time, CAPTURE)
    for record in objects:
        first, last = record.origin.span(("status",))
        assert record.origin.lines(first, last)
    for raw in passage.raw[:5]:
        decode_line(raw, 1).text.encode()
        line_time(raw)
        parse_time(raw)


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
