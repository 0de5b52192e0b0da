import textwrap

import pytest

from analyzer.readers.text.frames import printed_rows
from tests.readers.text.samples import REFUSED, read, texts, wrapped_at


def rows(text):
    return [row.text for row in printed_rows(text.splitlines())]


@pytest.mark.parametrize("width", [80, 91, 100, 120, 132, 147, 200])
def test_fixed_width(width):
    assert rows(wrapped_at(width)(f"{REFUSED}\nservice/till created")) == [REFUSED, "service/till created"]


def test_a_space_in_the_last_column_may_be_trimmed():
    width = REFUSED.index(" failed calling") + 1
    assert rows("\n".join(line.rstrip() for line in wrapped_at(width)(REFUSED).splitlines())) == [REFUSED]


def test_a_line_that_just_fills_the_width_is_not_joined_to_the_next_record():
    full = "E0214 09:30:01.000000 1 a.go:1] ".ljust(80, "x")
    assert rows(wrapped_at(80)(f"{REFUSED}\n{full}\n{REFUSED}")) == [REFUSED, full, REFUSED]


def test_inner_lines_of_a_row_cut_at_varying_widths_cite_their_own_lines():
    text = (
        '2025-02-14T09:30:01.000Z  ERROR  setup stopped {"error": "running sync: ► fetching recipes from the reposi\n'
        "tory\\n✔ fetched\\n✔ flour weighed\\n✔ dough rested for an hour\\n✗ Oven/rye apply failed: dial tcp: conn\n"
        "ection refused\\n✔ till opened\\n✔ shelves stocked\\n✔ windows are clean\\n✔ the floor is swept\\n✔ door op\n"
        'en\\n✗ gave up\\n"}\n'
    )
    errors = [(line.text, line.line, line.end_line) for line in read(text)[1].lines if line.text.startswith("✗")]
    assert errors == [("✗ Oven/rye apply failed: dial tcp: connection refused", 2, 3), ("✗ gave up", 4, 4)]


@pytest.mark.parametrize("width", range(72, 121, 4))
def test_word_wrapping_keeps_its_spaces(width):
    assert texts(textwrap.fill(REFUSED, width, break_long_words=False, break_on_hyphens=False)) == [REFUSED]


@pytest.mark.parametrize(
    "lines",
    [
        [f"Waiting for oven {n} to heat up ".ljust(80, ".") for n in range(9)] + ["done"],
        [f"I0214 09:30:0{n}.000000 1 a.go:1] ".ljust(120, "abc"[n]) for n in range(3)],
        [name.ljust(60) + "2025-02-14T09:30:01Z" for name in ("ovens", "tills", "shelves", "racks")],
        [name.ljust(70) + "1/1   Done" for name in ("rye", "spelt")] + ["wheat".ljust(70) + "0/1   Up"],
        ["spec:", "  note: ".ljust(80, "x"), "  other: y"],
        ["Error: ".ljust(77, "x"), "retrying soon"],
    ],
)
def test_lines_of_equal_length_are_no_wrapping(lines):
    assert rows("\n".join(lines)) == lines
