import pytest

from analyzer.rulebook import compiler
from analyzer.rulebook.errors import RuleError
from analyzer.rulebook.loading import load_rules

pytestmark = pytest.mark.usefixtures("bare_rules")

RULE = "cause: acme.sideways\ntitle: Sideways\ndetect:\n  - text: is sideways\n"


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (RULE + "titel: x\n", 5, "unknown key `titel`; did you mean `title`?"),
        (RULE + "title: again\n", 5, "`title` is repeated"),
        (RULE + "    confidence: certain\n", 5, "'certain'"),
        (RULE + "    failure: refuzed\n", 5, "unknown failure `refuzed`; did you mean `refused`?"),
        (RULE + "  - signal: nothing\n", 5, "unknown signal `nothing`"),
        (RULE + "  - text: '(open'\n", 5, "not a valid regular expression"),
        (RULE + "  - text: '\\d+'\n", 5, "plain characters"),
        (RULE + "  - text: 'abc(?:(?:x{999}){999}){999}'\n", 5, "repeats too much"),
        (RULE + "  - {object: Pod, where: 'a ==='}\n", 5, "not valid JMESPath"),
        (RULE + "  - {signal: base-signal, text: other}\n", 5, "the clause names one"),
        (RULE + "  - {confidence: high}\n", 5, "either `text` or `object`"),
        (RULE + "fix: ['{% for x in y %}{% endfor %}']\n", 5, "do not allow"),
        (RULE + "fix: ['{{ cycler.__init__() }}']\n", 5, "do not allow"),
        (RULE + "fix: ['{{ 9 ** 9 ** 9 }}']\n", 5, "do not allow"),
        (RULE + "fix: !!python/object/apply:os.getcwd []\n", 5, "not allowed"),
        (RULE + "fix: [unclosed\n", 6, "not valid YAML"),
        (RULE + "explanation: {{ seats }} are in use\n", 5, "quote a value"),
        ("title: No cause\n", 1, "`cause`"),
        ("", 1, "expected a mapping"),
    ],
)
def test_a_bad_rule_is_refused_with_its_file_and_line(write_files, text, line, message):
    pack = write_files({"rule.yaml": text})
    with pytest.raises(RuleError) as refusal:
        load_rules([pack])
    [problem] = refusal.value.problems
    assert (problem.place.file, problem.place.line) == (str(pack / "rule.yaml"), line)
    assert message in problem.message


def test_aliases_cannot_blow_a_pack_up(write_files):
    levels = "".join(f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]\n" for n in range(1, 12))
    with pytest.raises(RuleError, match="too large"):
        load_rules([write_files({"rule.yaml": "l0: &l0 [x]\n" + levels})])


def test_a_later_pack_overrides_but_one_pack_may_not_repeat_a_cause(write_files):
    first = write_files({"a.yaml": RULE}, "first")
    second = write_files({"a.yaml": RULE.replace("title: Sideways", "title: Askew")}, "second")
    assert load_rules([first, second]).rules["acme.sideways"].title == "Askew"
    with pytest.raises(RuleError, match="already defined"):
        load_rules([write_files({"a.yaml": RULE, "b.yaml": RULE}, "third")])


def test_a_missing_or_empty_pack_is_an_error(tmp_path):
    with pytest.raises(RuleError, match="cannot read the rules"):
        load_rules([tmp_path / "absent"])
    (tmp_path / "empty").mkdir()
    with pytest.raises(RuleError, match="holds no rule files"):
        load_rules([tmp_path / "empty"])


def test_the_cache_is_used_until_a_rule_changes(write_files, monkeypatch):
    pack = write_files({"a.yaml": RULE})
    compiled = load_rules([pack])
    with monkeypatch.context() as patch:
        patch.delattr(compiler, "compile_rules")
        assert load_rules([pack]) == compiled
    write_files({"a.yaml": RULE.replace("title: Sideways", "title: Sideway2")})
    assert load_rules([pack]).rules["acme.sideways"].title == "Sideway2"


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"Side", b"Wide")]
)
def test_a_damaged_cache_is_harmless(write_files, tmp_path, monkeypatch, damage):
    monkeypatch.setenv("BUNDLE_DOCTOR_CACHE", str(tmp_path / "cache"))
    pack = write_files({"a.yaml": RULE})
    compiled = load_rules([pack])
    [entry] = (tmp_path / "cache").iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert load_rules([pack]) == compiled


def test_a_cache_that_cannot_be_written_is_harmless(write_files, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("BUNDLE_DOCTOR_CACHE", str(tmp_path / "file" / "cache"))
    assert list(load_rules([write_files({"a.yaml": RULE})]).rules) == ["acme.sideways"]
