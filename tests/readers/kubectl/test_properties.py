from hypothesis import given, settings
from hypothesis import strategies as st

from analyzer.readers.kubectl.commands import parse_command
from tests.readers.kubectl.reading import SAMPLES, check_citations, read

SEEDED = settings(max_examples=120, derandomize=True, deadline=None, database=None)
LINES = "\n".join(SAMPLES.values()).split("\n")
COMMANDS = ["", "kubectl get pvc -A", "kubectl describe pod a", "kubectl describe ks a", "helm history a"]
RUNS = st.builds(lambda start, size: LINES[start : start + size], st.integers(0, len(LINES)), st.integers(1, 60))
EDITS = st.sampled_from([str, str.strip, lambda line: " ".join(line.split()), lambda line: line[: len(line) // 2]])
PIECES = st.one_of(st.builds(lambda run, edit: "\n".join(map(edit, run)), RUNS, EDITS), st.text(max_size=40))


@SEEDED
@given(st.lists(PIECES, max_size=6), st.sampled_from(COMMANDS))
def test_messages_are_found_in_their_cited_lines(pieces, command):
    check_citations(read("\n".join(pieces), command))


@SEEDED
@given(st.sampled_from(sorted(SAMPLES)), st.integers(0, 200))
def test_an_error_between_any_two_lines_is_not_lost(sample, position):
    lines = SAMPLES[sample].split("\n")
    lines.insert(position % len(lines), "error: the kettle cannot boil")
    reading = read("\n".join(lines))
    kept = [record.body.get("message") or record.body.get("status") for record in reading.objects]
    assert "the kettle cannot boil" in repr([kept, reading.left])


@SEEDED
@given(st.lists(st.sampled_from(["-n", "-", "--", "get", "logs", "a/b", "'", "|", ">", "-A"]) | st.text(max_size=5)))
def test_any_arguments_keep_the_program(words):
    assert parse_command(" ".join(["kubectl", *words])).program == "kubectl"
