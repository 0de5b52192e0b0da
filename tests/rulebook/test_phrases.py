import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analyzer.rulebook.phrases import required_phrases


@pytest.mark.parametrize(
    ("pattern", "phrases"),
    [
        (r'failed calling webhook "(?<webhook>[^"]+)"', ["failed calling webhook"]),
        (r"(?:Red|blue) light", ["blue light", "red light"]),
        (r"(?:optional words here )?needed", ["needed"]),
        (r"first\d+|second\w+", ["first", "second"]),
        (r'key="a much longer value"', ["a much longer value"]),
        (r"(?!never this long phrase)abc", ["abc"]),
    ],
)
def test_the_phrases_of_a_pattern(pattern, phrases):
    assert required_phrases(pattern) == phrases


@pytest.mark.parametrize("pattern", [r"\d+", r"abcdef|\w+", r"(?:abcdef)?x", ""])
def test_a_pattern_that_can_match_without_a_phrase_is_refused(pattern):
    with pytest.raises(ValueError, match="plain characters"):
        required_phrases(pattern)


_PATTERNS = st.recursive(
    st.sampled_from(["abc", "De f", "ghij", "k", r"\d", "[lm]", ".", '"']),
    lambda inner: st.one_of(
        st.lists(inner, min_size=2, max_size=4).map("".join),
        st.lists(inner, min_size=2, max_size=3).map(lambda parts: f"(?:{'|'.join(parts)})"),
        st.tuples(inner, st.sampled_from(["?", "{0,2}", "{1,2}"])).map(lambda pair: f"({pair[0]}){pair[1]}"),
    ),
    max_leaves=8,
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(pattern=_PATTERNS, data=st.data())
def test_every_match_holds_one_of_the_phrases(pattern, data):
    pattern += "xyz"
    text = data.draw(st.from_regex(pattern, fullmatch=True, alphabet=st.characters(codec="ascii")))
    assert any(phrase in text.lower() for phrase in required_phrases(pattern))
