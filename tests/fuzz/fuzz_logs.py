"""Fuzzes the bulk logs' way to occurrences: python -m tests.fuzz.fuzz_logs -max_total_time=600"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["analyzer.matching", "analyzer.readers.text"]):
    from analyzer.matching import logs
    from analyzer.matching.survey import survey
    from analyzer.readers.text import large, plain_runs

from analyzer.intake.files import InputFile
from analyzer.intake.limits import Limits
from analyzer.matching.tails import read_tail, tail_numbers
from analyzer.matching.texts import TextMatcher
from analyzer.readers import content
from analyzer.readers.dispatch import read_files
from analyzer.rulebook.loading import load_rules
from tests.matching.logs import FORMATS, varied_log

PATHS = ["till.log", "bundle/cluster-resources/pods/logs/shop/till-0/main.log"]
UNTIL = 1_741_946_405.0
matcher = TextMatcher(load_rules())
# So that a few lines take the ways of a large input.
plain_runs._SHORTEST, large._SLICE, logs._STRETCH, logs._LOOSE_STRETCH = 1, 200, 2, 2


def check(data):
    mode, text = data[0] if data else 0, data[1:]
    logs._MANY_LINES, content.LARGEST_PASSAGE = -1 if mode & 2 else 1000, 100 if mode & 4 else 1 << 20
    records = read_files([InputFile.from_bytes(PATHS[mode & 1], text)], Limits())
    found = survey(records, matcher, until=UNTIL if mode & 8 else None)
    lines = text.count(b"\n") + text.count(b"\r") + 1
    for log in found.logs:
        assert len(read_tail(log)[0]) == len(tail_numbers(log))
    for occurrence in found.occurrences:
        if occurrence.log:
            assert occurrence.count >= 1
            assert 1 <= occurrence.first.line <= occurrence.last.line <= occurrence.log.last_line <= lines


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        for mode in range(16):
            lines = varied_log(mode, 24, mode % len(FORMATS))
            lines.insert(12, "$ kubectl logs till-0" if mode % 3 else "\tat c.e.Till.take(Till.java:7)")
            Path(corpus, str(mode)).write_bytes(bytes([mode]) + "\n".join(lines).encode())
        atheris.Setup([*sys.argv, "-max_len=8192", corpus], check)
        atheris.Fuzz()
