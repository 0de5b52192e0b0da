import shlex

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analyzer.rulebook import templates
from analyzer.rulebook.predicates import holds


@settings(derandomize=True, max_examples=200, deadline=None)
@given(value=st.text(alphabet="ab $;'\"\\|&()<>*!#", min_size=1, max_size=20))
@pytest.mark.parametrize("quote", ["", "'", '"'])
def test_a_value_stays_one_word_of_a_command_within_any_quotes(quote, value):
    command = templates.command(f"get {quote}x={{{{ name }}}}{quote} end", {"name": value})
    assert shlex.split(command) == ["get", f"x={value}", "end"]


def test_substitutions_are_inert_between_double_quotes():
    assert templates.command('echo "{{ name }}"', {"name": "$(id)"}) == """echo ""'$(id)'\"\""""


def test_a_value_cannot_become_an_option_or_close_a_code_span():
    assert templates.command("kubectl get {{ name }}", {"name": "--kubeconfig=x"}) == "kubectl get kubeconfig=x"
    assert templates.prose("Run `a {{ name }}` on {{ name }}.", {"name": "b`c"}).count("`") == 2


def test_an_unknown_value_is_a_placeholder_unless_it_has_a_fallback():
    assert templates.command("kubectl -n {{ namespace }} get pods", {}) == "kubectl -n NAMESPACE get pods"
    assert templates.prose("{{ registry or 'the registry' }} is down", {"registry": ""}) == "the registry is down"
    assert templates.unknown_in_prose("{{ a }} `{{ b }}`", {}) == ["A"]


def test_templates_reach_data_only():
    assert templates.prose("{{ name.__class__ }}", {"name": "x"}) == "__CLASS__"


def test_negation_covers_the_whole_path_and_a_wrong_shape_is_false():
    assert holds("!spec.paused", {"spec": {}})
    assert not holds("!spec.paused", {"spec": {"paused": True}})
    assert not holds("length(spec.ports) > `0`", {"spec": {}})
    assert holds("count", {"count": 0})
