import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from analyzer.readers.documents.yaml_values import AliasBudget, YamlError, parse_exact, parse_fast, parse_yaml

quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)

words = st.sampled_from(["null", "~", "true", "True", "1", "1.5", "0644", "", "*", "&a", "***", "2024-05-06", "- a: b"])
strings = words | st.text("ab :#-'\"\\\n\t{}[],é\x1b!*&", max_size=20)
values = st.recursive(
    st.none() | st.booleans() | st.integers(-9, 10**12) | strings,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text("abc./-", min_size=1, max_size=4), inner, max_size=3)
    ),
    max_leaves=8,
)


def parse(text):
    return parse_yaml(text.encode(), AliasBudget(1000))


def assert_parsers_agree(text):
    try:
        fast, exact = parse_fast(text), parse_exact(text, AliasBudget(1000))
    except YamlError:
        return
    assert fast == exact


@quick
@given(values, st.sampled_from([None, True, False]), st.sampled_from([12, 80]))
def test_written_values_come_back_from_both_parsers(value, flow, width):
    text = yaml.safe_dump({"key": value}, default_flow_style=flow, width=width, allow_unicode=True).encode()
    assert parse_exact(text, AliasBudget(1000)) == {"key": value}
    assert parse_yaml(text, AliasBudget(1000)) == {"key": value}


@quick
@given(st.text("0123456789.-+eExo_", min_size=1, max_size=5))
def test_the_parsers_agree_on_what_is_a_number(scalar):
    assert_parsers_agree(f"key: {scalar}\n".encode())


def test_kubectl_style_takes_the_fast_path():
    text = b"args:\n- a && b\n- '*'\nat: 2024-05-06T07:08:09Z\nip: ***HIDDEN***\nmessage: 'one\n  two'\nready: true\n"
    expected = {
        "args": ["a && b", "*"],
        "at": "2024-05-06T07:08:09Z",
        "ip": "***HIDDEN***",
        "message": "one two",
        "ready": True,
    }
    assert parse_fast(text) == parse_exact(text, AliasBudget(0)) == expected


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a: 5e83621", "5e83621"),
        ('a: "\\e[31mred"', "\x1b[31mred"),
        ("a: ~", None),
        ("a: !!str 1", "1"),
        ("a: True", "True"),
        ("b: &x [1]\na: *x", [1]),
        ("b: &x {c: 1, d: 1}\na:\n  d: 2\n  <<: *x", {"c": 1, "d": 2}),
    ],
)
def test_what_rapidyaml_would_lose(text, value):
    assert parse(text)["a"] == value


def test_an_alias_bomb_names_its_limit():
    levels = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 30)]
    with pytest.raises(YamlError) as raised:
        parse("\n".join(["l0: &l0 [x]", *levels]))
    assert raised.value.limit == "yaml_aliases"


@pytest.mark.parametrize("text", ["a: [", "a: b: c", "[" * 5000 + "]" * 5000], ids=["open", "colons", "deep"])
def test_broken_yaml_fails_without_printing(text, capfd):
    with pytest.raises(YamlError):
        parse(text)
    assert capfd.readouterr() == ("", "")
