"""`python -m benchmarks.triage BUNDLE...`: a triage of many copies, beside analysing them in turn in one process."""

from __future__ import annotations

import argparse
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from time import perf_counter

_TARGET = 0.65
_PEAK = re.compile(r"VmHWM:\s+(\d+) kB")
# The fastest way without triage: the rules are loaded once, and no report is rendered.
_IN_TURN = """
import collections, json, pathlib, sys
from analyzer.api.engine import Engine
from analyzer.intake.limits import Limits
from analyzer.readers.dispatch import read_inputs
from analyzer.report.masking import mask
from analyzer.rulebook.loading import load_rules
engine = Engine(load_rules(), workers=0)
paths = sorted(pathlib.Path(sys.argv[1]).iterdir())
reports = (mask(engine.report(read_inputs([path], Limits()), [path.name])) for path in paths)
print(json.dumps(collections.Counter(report.verdict for report in reports)))
"""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.triage", description="Times a triage.")
    parser.add_argument("bundles", nargs="+", type=Path, metavar="BUNDLE", help="readable archives to copy")
    parser.add_argument("--runs", type=int, default=1000, help="how many copies in all (default: 1000)")
    options = parser.parse_args()
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}", flush=True)
    with tempfile.TemporaryDirectory(prefix="bundle-doctor-bench-") as temporary:
        folder = Path(temporary)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(folder / "bytecode")
        sizes = {"warm-up": 2, "few": max(options.runs // 10, 1), "many": options.runs}
        warm_up, few, many = (_pile(folder / name, options.bundles, size) for name, size in sizes.items())
        triage = [sys.executable, "-m", "analyzer", "triage", "--format", "json"]
        _measure("warm-up", [*triage, warm_up])
        _measure(f"triage of {sizes['few']}", [*triage, few])
        together, result = _measure(f"triage of {options.runs}", [*triage, many])
        in_turn, verdicts = _measure(f"{options.runs} in turn", [sys.executable, "-c", _IN_TURN, many])
    counts = Counter(json.loads(result)["counts"])
    counts["healthy"] += counts.pop("incomplete")
    if +counts != Counter(json.loads(verdicts)):
        raise SystemExit(f"the verdicts differ: {dict(counts)} and {verdicts}")
    ratio = together / in_turn
    print(f"ratio {ratio:.2f}, target {_TARGET}: {'met' if ratio <= _TARGET else 'MISSED'}")


def _pile(folder: Path, bundles: list[Path], size: int) -> str:
    folder.mkdir()
    for number, bundle in zip(range(size), cycle(bundles)):
        shutil.copyfile(bundle, folder / f"{number:05}-{bundle.name}")
    return str(folder)


def _measure(work: str, command: list[str]) -> tuple[float, str]:
    """The seconds and the output. Prints the peak memory of each process too, where /proc shows it."""
    peaks: dict[str, int] = {}
    began = perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        while True:
            with suppress(subprocess.TimeoutExpired):
                output, _ = process.communicate(timeout=0.25)
                break
            peaks |= _peaks(process.pid)
    seconds = perf_counter() - began
    if process.returncode:
        raise SystemExit(f"{work} ended with status {process.returncode}")
    print(f"{work:<16}{seconds:8.1f} s   {' + '.join(map(str, peaks.values()))} MB", flush=True)
    return seconds, output


def _peaks(pid: int) -> dict[str, int]:
    peaks = {}
    with suppress(OSError):
        children = [
            child for path in Path(f"/proc/{pid}/task").glob("*/children") for child in path.read_text().split()
        ]
        for member in (str(pid), *children):
            if peak := _PEAK.search(Path(f"/proc/{member}/status").read_text()):
                peaks[member] = int(peak[1]) * 1024 // 10**6
    return peaks


if __name__ == "__main__":
    main()
