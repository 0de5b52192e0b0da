from datetime import UTC, datetime

import pytest

from analyzer.readers.records import YEARLESS
from analyzer.readers.text.times import line_time, parse_time, with_year


def at(*parts):
    return datetime(*parts, tzinfo=UTC).timestamp()


MOMENT = at(2025, 2, 14, 9, 30, 1)


@pytest.mark.parametrize(
    "text",
    [
        "2025-02-14T09:30:01Z",
        "2025-02-14T09:30:01.000000000Z",
        "2025-02-14T10:30:01+01:00",
        "2025-02-14T04:00:01-0530",
        "2025-02-14 09:30:01",
        "2025-02-14 09:30:01.0 +0000 UTC m=+0.38",
        "2025-02-14 17:30:01 +0800 CST",
        "2025-02-14 12:30:01 +0300 +03",
        "Fri, 14 Feb 2025 01:30:01 -0800",
        "Fri, 14 Feb 2025 09:30:01 GMT",
        "Fri 2025-02-14 10:30:01 CET",
        "Fri Feb 14 09:30:01 UTC 2025",
        " Fri Feb 14 09:30:01 2025 ",
    ],
)
def test_reads_each_form(text):
    assert parse_time(text) == MOMENT


@pytest.mark.parametrize(
    "text",
    ["", "null", "5m", "2025-02-30T09:30:01Z", "2025-02-14 25:00:00", "0001-01-01T00:00:00Z", "2025-02-14 09:30:01 x"],
)
def test_anything_else_is_no_time(text):
    assert parse_time(text) is None


@pytest.mark.parametrize(
    ("raw", "time"),
    [
        ("2025-02-14T09:30:01Z stderr F E0101 00:00:00.000000 1 a.go:1] x", MOMENT),
        ("E0214 09:30:01.000000       1 a.go:1] x", at(YEARLESS, 2, 14, 9, 30, 1)),
        ("Feb 14 09:30:01 node-a kubelet[7]: x", at(YEARLESS, 2, 14, 9, 30, 1)),
        ('{"level":"info","ts":1739525401.0,"msg":"x"}', MOMENT),
        ('{"msg":"x","time":1739525401000}', MOMENT),
        ('{"log":"time=\\"2020-01-01T00:00:00Z\\"\\n","stream":"stdout","time":"2025-02-14T09:30:01Z"}', MOMENT),
        ('time="2025-02-14T09:30:01Z" level=info', MOMENT),
        ("1.739525401e+09\tINFO\tx", MOMENT),
        ("\x1b[2m2025/02/14 09:30:01\x1b[0m x", MOMENT),
        ("[2025-02-14 09:30:01,000] INFO x", MOMENT),
        ("the certificate expired at 2025-02-14T09:30:01Z", None),
        ("4294967296 bytes were written", None),
    ],
)
def test_line_time(raw, time):
    assert line_time(raw) == time


@pytest.mark.parametrize(
    ("day", "capture", "year"),
    [
        ((2, 14, 9), (2025, 2, 14, 10), 2025),
        ((2, 15, 9), (2025, 2, 14, 10), 2025),
        ((2, 15, 11), (2025, 2, 14, 10), 2024),
        ((12, 31, 23), (2025, 1, 1, 0), 2024),
        ((1, 1, 2), (2024, 12, 31, 20), 2025),
        ((2, 29, 0), (2027, 6, 1, 0), 2024),
    ],
)
def test_year_is_the_latest_that_is_not_a_day_after_the_capture(day, capture, year):
    assert with_year(at(YEARLESS, *day), at(*capture)) == at(year, *day)


def test_a_time_with_a_year_keeps_it():
    assert with_year(MOMENT, at(2020, 1, 1)) == MOMENT
