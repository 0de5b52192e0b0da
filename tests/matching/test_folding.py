import random
import re
import string
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from analyzer.diagnosis.reasoning.standing import State
from analyzer.matching import logs, readings
from analyzer.matching.clipping import clip
from analyzer.matching.survey import survey
from analyzer.matching.texts import TextMatcher
from analyzer.readers.records import LogBlock, LogSource, ObjectRecord, View
from analyzer.readers.text.lines import decode_line
from analyzer.rulebook.loading import load_rules

FULL_DISK = "write /var/lib/till/wal: no space left on device"
ODD_STATUS = 'INFO Failed to pull image "a.example/b:7": unexpected status code 429'


@pytest.fixture(scope="module")
def matcher(engine):
    return TextMatcher(engine.rulebook)


def log(pod, *blocks):
    source = LogSource(f"{pod}.log", "pod", "shop", pod, "main")
    return [LogBlock(source, "".join(f"{line}\n" for line in lines).encode()) for lines in blocks]


def refusals(numbers):
    return [f"ERROR dial tcp 10.0.{n // 250}.{n % 250}:80: connect: connection refused" for n in numbers]


def test_a_crowd_is_thinned_without_hiding_what_is_rare_or_repeated(matcher):
    rare = [f"ERROR {FULL_DISK}", "ERROR the lid is stuck", "ERROR dial tcp vault.shop:80: connect: connection refused"]
    late = refusals(range(2000, 2500)) + rare + refusals(range(2500, 2950)) + refusals([7777] * 5 + [*range(50)])
    found = survey(log("till-0", refusals(range(2000)), late), matcher).occurrences
    assert len(found) <= 1000
    assert sum(occurrence.count for occurrence in found) == 3008
    counts = {occurrence.text: occurrence.count for occurrence in found}
    assert [counts[text] for text in rare] == [1, 1, 1]
    assert counts[refusals([7777])[0]] == 5


@pytest.mark.parametrize(
    ("usual", "odd"),
    [
        ('{{"level":30,"msg":"error: lid {0} is stuck"}}', '{"level":50,"msg":"error: lid 7 is stuck"}'),
        ('INFO Failed to pull image "a.example/b:{0}": unexpected status code 200', ODD_STATUS),
    ],
)
def test_a_level_or_a_bad_status_sets_a_line_apart_from_its_crowd(matcher, usual, odd):
    found = survey(log("till-0", [odd, *(usual.format(n) for n in range(1000, 1300))]), matcher).occurrences
    assert (found[0].last.line, found[0].count) == (1, 1)


@pytest.mark.parametrize(
    ("usual", "odd", "signal"),
    [
        ("Error: dial tcp 10.0.0.{0}:5000: connect: connection refused", "10.0.0.9:2379", "etcd-unreachable"),
        ('Failed to pull image "a.example/b:{0}": unexpected status code 200', "code 429", "rate-limited"),
    ],
)
def test_digits_that_a_pattern_spells_out_set_a_line_apart_anywhere(matcher, usual, odd, signal):
    lines = [usual.format(n % 10) for n in range(6000)]
    lines[1000] = re.sub(r"10\.0\.0\.\d:5000|code 200", odd, lines[1000])
    for blocks in log("till-0", lines), [LogBlock(LogSource("ci.log"), "\n".join(lines).encode())]:
        found = survey(blocks, matcher).occurrences
        odd_ones = [o for o in found if any(signal in (hit.signal, hit.failure) for hit in o.hits)]
        assert [(o.last.line, o.count) for o in odd_ones] == [(1001, 1)]


def test_any_small_number_sets_a_line_of_a_loose_file_apart(bare_rules):
    (bare_rules / "signals/checks.yaml").write_text("checks-failed: {text: 'checks: [1-9]\\d* failed'}")
    lines = [f"10:00:{n % 60:02} checks: {3 * (n == 1000)} failed" for n in range(6000)]
    [found] = survey([LogBlock(LogSource("ci.log"), "\n".join(lines).encode())], TextMatcher(load_rules())).occurrences
    assert (found.last.line, found.count) == (1001, 1)


def test_a_long_log_is_counted_in_full_and_decoded_in_part(matcher, monkeypatch):
    decoded = []
    monkeypatch.setattr(readings, "decode_line", lambda raw, line: decoded.append(line) or decode_line(raw, line))
    lines = [f"2025-03-14T{n // 3600:02}:{n // 60 % 60:02}:{n % 60:02}Z ERROR {FULL_DISK}" for n in range(9000)]
    [found] = survey(log("till-0", lines[:10], lines[10:8990], lines[8990:]), matcher).occurrences
    assert (found.count, found.first.line, found.last.line) == (9000, 1, 9000)
    assert found.bursts == [(found.first.time, found.last.time, 9000)]
    assert len(decoded) < 400


@pytest.mark.parametrize("role", ["pod", "unknown"])
@pytest.mark.parametrize("last", [10, 2999, 4500, 8999])
def test_until_holds_anywhere_in_a_long_log(matcher, role, last):
    lines = [f"2025-03-14T{n // 3600:02}:{n // 60 % 60:02}:{n % 60:02}Z ERROR {FULL_DISK}\n" for n in range(9000)]
    source = LogSource("till.log", role, "shop", "till-0")
    blocks = [LogBlock(source, "".join(lines[start : start + 3000]).encode()) for start in (0, 3000, 6000)]
    until = datetime(2025, 3, 14, tzinfo=UTC).timestamp() + last
    [found] = survey(blocks, matcher, until=until).occurrences
    assert (found.count, found.last.line, found.last.time) == (last + 1, last + 1, until)


def test_a_full_backlog_loses_no_line(matcher, monkeypatch):
    monkeypatch.setattr(logs, "_LARGEST_BACKLOG", 0)
    [found] = survey(log("till-0", *[[f"ERROR {FULL_DISK}"] * 400] * 5), matcher).occurrences
    assert (found.count, found.first.line, found.last.line) == (2000, 1, 2000)


def test_ids_that_templates_do_not_know_cannot_hide_a_late_error(matcher):
    chance = random.Random(1)
    noise = [f"ERROR cannot find voucher {''.join(chance.choices(string.ascii_letters, k=9))}" for _ in range(3000)]
    found = survey(log("till-0", [*noise[:2500], "ERROR the lid is stuck", *noise[2500:]]), matcher).occurrences
    assert len(found) <= 1000
    assert sum(occurrence.count for occurrence in found) == 3001
    assert [occurrence.count for occurrence in found if "lid" in occurrence.text.split()] == [1]


def pod_log(name, errors_at, end, error=f"ERROR {FULL_DISK}"):
    return log(name, [*(f"2025-03-14T{time}:00Z {error}" for time in errors_at), f"2025-03-14T{end}:00Z INFO ready"])


def test_old_trouble_folds_across_logs_unless_it_goes_on(matcher, monkeypatch):
    monkeypatch.setattr(logs, "_MANY_LINES", -1)
    old = [pod_log(f"old-{hour}", [f"0{hour}:00"], "12:00") for hour in (1, 2, 4, 3)]
    lasting, gone = pod_log("lasting", ["01:00", "02:00", "11:30"], "12:00"), pod_log("gone", ["02:00"], "02:00")
    pods = [pod_log("first", ["11:40"], "12:00"), *old, lasting, gone]
    found = survey([record for records in pods for record in records], matcher).occurrences
    assert {o.log.source.pod: (o.count, o.first.line) for o in found} == {
        "first": (1, 1),
        "old-4": (5, 1),
        "lasting": (3, 1),
    }


def test_what_a_rule_needs_as_context_stays_with_a_log_that_goes_on(matcher, monkeypatch):
    monkeypatch.setattr(logs, "_MANY_LINES", -1)
    ends = {"a": "12:00", "b": "12:00", "c": "12:00", "gone": "02:00", "gone-too": "03:00"}
    pods = [pod_log(name, ["01:00"], end, "INFO Serving webhook server") for name, end in ends.items()]
    found = survey([record for records in pods for record in records], matcher).occurrences
    assert {o.log.source.pod: o.count for o in found} == {"a": 1, "b": 1, "c": 1, "gone-too": 2}


def test_an_object_dates_the_capture_where_most_logs_are_old(matcher, monkeypatch):
    monkeypatch.setattr(logs, "_MANY_LINES", -1)
    body = {"metadata": {"name": "new", "creationTimestamp": "2025-03-14T12:00:00Z"}}
    new = ObjectRecord("Pod", "shop", "new", body, View.OBSERVED, SimpleNamespace(file="pods.json"))
    old = [record for name in "abcd" for record in pod_log(name, ["01:00"], "01:00")]
    assert [len(survey(records, matcher).occurrences) for records in (old, [new, *old])] == [4, 1]


def test_a_failing_pods_old_last_words_are_read_though_they_folded(engine, monkeypatch):
    ended = {"exitCode": 1, "reason": "Error", "finishedAt": "2025-03-14T02:00:01Z"}
    status = {"phase": "Failed", "containerStatuses": [{"name": "main", "state": {"terminated": ended}}]}
    owner = {"kind": "Job", "name": "close-books", "controller": True}
    body = {"metadata": {"name": "failing", "uid": "1", "ownerReferences": [owner]}, "status": status}
    origin = SimpleNamespace(file="pods.json", span=lambda _: (1, 1), lines=lambda *_: ["{}"])
    words = [f"2025-03-14T02:00:00Z ERROR {text}" for text in (FULL_DISK, "dial tcp db.shop:5432: i/o timeout")]

    def sighted():
        others = [record for name in "abc" for record in pod_log(name, ["03:00"], "12:00")]
        records = [*others, *log("failing", words), ObjectRecord("Pod", "shop", "failing", body, View.OBSERVED, origin)]
        detections = engine.diagnose(records).detections
        return {(d.rule.cause, d.seen.line) for d in detections if d.rule and d.standing.state == State.ACTIVE}

    unfolded = sighted()
    monkeypatch.setattr(logs, "_MANY_LINES", -1)
    assert sighted() == unfolded
    assert {line for _, line in unfolded} >= {1, 2}


def test_a_long_line_of_context_is_not_cut_inside_a_word(matcher):
    neighbour = f"{'word ' * 98}token={'s' * 40} more"
    [found] = survey(log("till-0", [neighbour, "ERROR the lid is stuck", neighbour]), matcher).occurrences
    assert found.last.before == found.last.after == [" ".join(["word"] * 98)]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("short", "short"),
        ("two words more", "two words"),
        ("unbrokenword", ""),
        ('{"a":"b","key":"secret"}', '{"a":"b"'),
    ],
)
def test_clipping_drops_the_word_that_it_would_cut(text, kept):
    assert clip(text, 9) == kept
