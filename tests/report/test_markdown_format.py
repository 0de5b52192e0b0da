import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from analyzer.report.markdown_format import render
from analyzer.report.markdown_text import prose, text
from tests.report import samples

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
PIECES = [*"`*_\\[]()!#-+=>|~ \n", "<img src=x>", "[a](b)", "1.", "a", "@pat", "http://x", "&amp;", "```"]


def tags(markdown):
    return set(re.findall(r"<(\w+)", PARSER.render(markdown)))


@pytest.mark.parametrize(
    "payload", [" <img src=x> ![a](b) *c* ~~d~~", "\n```\n# a\n<img src=x>", "`<img src=x>", "` @a`<img src=x>``"]
)
def test_hostile_text_adds_no_markup(payload):
    assert tags(render(samples.poisoned(payload), verbose=True)) == tags(render(samples.everything())) - {"a"}


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_stays_one_paragraph(plain):
    assert tags(text(plain)) <= {"p", "code"}
    assert tags(prose(plain)) <= {"p", "code"}


@pytest.mark.parametrize("word", ["@pat", "#12", "https://a.example", "www.a.example", ":tada:"])
def test_what_a_forge_would_link_becomes_code(word):
    assert text(f"see {word}") == f"see `{word}`"


def test_ordinary_text_is_left_readable():
    assert prose("Set no_proxy (twice), then `helm upgrade`.") == "Set no_proxy (twice), then `helm upgrade`."


def test_a_crowded_report_fits_a_github_comment():
    output = render(samples.crowded())
    assert len(output) < 65_536
    assert "and 592 more" in output
