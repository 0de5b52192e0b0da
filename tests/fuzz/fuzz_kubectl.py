"""Fuzzes the readers of command output: python -m tests.fuzz.fuzz_kubectl -max_total_time=600"""

import json
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["analyzer.readers.kubectl"]):
    from tests.readers.kubectl.reading import SAMPLES, check_citations, read

COMMANDS = ["", "kubectl get all -A", "k describe pod/a -n b", "flux get ks", "helm history a", "systemctl status a"]


def check(data):
    """The first line is the command, and the rest its output."""
    command, _, text = data.decode(errors="replace").partition("\n")
    reading = read(text, command)
    check_citations(reading)
    json.dumps([record.body for record in reading.objects])


def main():
    with tempfile.TemporaryDirectory() as corpus:
        blocks = [block for sample in SAMPLES.values() for block in (sample, *sample.split("\n\n"))]
        for number, block in enumerate(blocks):
            Path(corpus, str(number)).write_text(f"{COMMANDS[number % len(COMMANDS)]}\n{block}", "utf-8")
        atheris.Setup([*sys.argv, "-timeout=10", corpus], check)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
