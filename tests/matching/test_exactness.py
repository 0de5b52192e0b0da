"""In a log's last stretch, the sieve and the workers find what every pattern on every decoded line finds."""

import itertools
import random
from collections import defaultdict

import pytest

from analyzer import workers
from analyzer.matching import bulk
from analyzer.matching.survey import survey
from analyzer.matching.templates import template_of
from analyzer.matching.texts import TextMatcher
from analyzer.readers.records import LogBlock, LogSource
from analyzer.readers.text.lines import decode_line
from analyzer.rulebook.loading import load_rules
from tests.matching.logs import FORMATS, varied_log

SOURCE = LogSource("till.log", "pod", "shop", "till-0", "main")


class EveryPattern:
    """The patterns of signals, failures and mentions to iterate over, and any pattern to ask about."""

    def __init__(self, rulebook):
        failures = (pattern for failure in rulebook.failures.values() for pattern in failure.text)
        mentions = (pattern for mention in rulebook.mentions.values() for pattern in mention.text)
        self.patterns = [*rulebook.phrases, *failures, *mentions]

    def __iter__(self):
        return iter(self.patterns)

    def __contains__(self, pattern):
        return True


@pytest.fixture(scope="module")
def matcher(engine):
    return TextMatcher(engine.rulebook)


def identity(hits, text, mention, node):
    return repr(([(hit.signal, hit.failure, hit.values) for hit in hits] or template_of(text), mention, node))


def slowly(lines, matcher):
    every, repeats = EveryPattern(matcher.rulebook), defaultdict(list)
    for number, raw in enumerate(lines, 1):
        line = decode_line(raw, number)
        hits = matcher.settle(matcher.matches(every, line.text, ("log",)), line.unit or "till-0 main")
        if hits or line.level in ("error", "fatal"):
            repeats[identity(hits, line.text, matcher.mention(every, line.text), line.node)].append((line, hits))
    found = {}
    for key, records in repeats.items():
        (first, _), (last, hits) = records[0], records[-1]
        times = [line.time for line, _ in records if line.time is not None]
        bursts = [(min(times), max(times), len(times))] if times else []
        found[key] = (len(records), first.line, first.text, last.line, last.text, last.time, hits, bursts)
    return found


def quickly(blocks, matcher, workers=0):
    return {
        identity(o.hits, o.text, o.about, o.node): (
            *(o.count, o.first.line, o.first.text, o.last.line, o.last.text, o.last.time),
            *(o.hits, o.bursts),
        )
        for o in survey(blocks, matcher, workers=workers).occurrences
    }


def in_blocks(lines, seed):
    chance = random.Random(seed)
    borders = sorted({0, len(lines), *chance.sample(range(len(lines)), 6)})
    texts = ["".join(f"{line}\n" for line in lines[start:end]) for start, end in itertools.pairwise(borders)]
    texts[-1] = texts[-1].removesuffix("\n")
    return [LogBlock(SOURCE, text.encode()) for text in texts]


@pytest.mark.parametrize("form", range(len(FORMATS)))
def test_varied_logs_give_what_every_pattern_on_every_line_gives(matcher, form):
    lines = varied_log(form, 60, form) + varied_log(form + 100, 60, form)
    expected = slowly(lines, matcher)
    assert len(expected) > 5
    assert quickly(in_blocks(lines, form), matcher) == expected


def test_the_rules_own_examples_give_the_same_hits_in_a_bulk_log(matcher):
    examples = (example for rule in matcher.rulebook.rules.values() for example in rule.examples)
    lines = sorted({line for example in examples for line in example.input.split("\n") if len(line) > 60})
    lines = random.Random(1).sample(lines, 250)

    def hits(found):
        return {key: value[:7] for key, value in found.items() if value[6]}

    expected = hits(slowly(lines, matcher))
    assert len(expected) > 50
    assert hits(quickly(in_blocks(lines, 1), matcher)) == expected


def test_a_time_that_a_pattern_can_see_keeps_lines_apart(bare_rules):
    (bare_rules / "signals/lease.yaml").write_text("lease-ended: {text: 'lease ran out at (?<when>\\S+)'}")
    matcher = TextMatcher(load_rules())
    lines = [f"the lease ran out at 2025-03-14T10:00:0{second % 4}Z for good" for second in range(8)]
    expected = slowly(lines, matcher)
    assert len(expected) == 4
    assert quickly(in_blocks(lines, 1), matcher) == expected


@pytest.fixture
def eager_workers(monkeypatch):
    monkeypatch.setattr(bulk, "WORTH_WORKERS", 0)
    monkeypatch.setattr(bulk, "JOB_SIZE", 1)


def test_workers_find_the_same(matcher, eager_workers, monkeypatch):
    lines = varied_log(7, 200, 1)
    expected = slowly(lines, matcher)
    monkeypatch.setattr(bulk.Sieve, "sift", lambda *_: pytest.fail("a block was not sifted by a worker"))
    assert quickly(in_blocks(lines, 2), matcher, workers=2) == expected


@pytest.mark.parametrize("program", ["1 / 0", "print('a greeting from the environment'); 1 / 0"])
def test_a_failed_worker_is_seen_and_its_work_is_done(matcher, eager_workers, monkeypatch, capfd, caplog, program):
    monkeypatch.setattr(workers, "_PROGRAM", program)
    blocks = in_blocks(varied_log(7, 200, 1), 2)
    assert quickly(blocks, matcher, workers=2) == quickly(blocks, matcher)
    assert "ZeroDivisionError" in capfd.readouterr().err
    assert caplog.text.count("exited with status 1") == 1
