"""`python -m benchmarks [BUNDLE]`."""

from __future__ import annotations

import argparse
import os
import platform
import tempfile
from pathlib import Path

from benchmarks.rows import Bench, Row

_ROWS = ("large", "tenfold", "errors", "objects", "callers", "files", "loose", "small", "rules")


def main() -> None:
    options = _parse_options()
    with tempfile.TemporaryDirectory(prefix="bundle-doctor-bench-") as temporary:
        folder = options.keep or Path(temporary)
        folder.mkdir(parents=True, exist_ok=True)
        # An installed package has its bytecode, so both sides get theirs, whatever this environment says.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(folder / "bytecode")
        os.environ["BUNDLE_DOCTOR_CACHE"] = str(folder / "cache")
        bench = Bench(folder, options.megabytes, options.rounds, options.bundle, options.tenfold)
        print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}", flush=True)
        if hasattr(os, "getloadavg"):
            print(f"load average {os.getloadavg()[0]:.1f}", flush=True)
        bench.warm_up()
        print(f"{'work':<28}{'seconds':>8}  {'beside':<14}{'seconds':>8}{'ratio':>7}{'target':>8}{'':8}{'MB':>5}")
        given = ["large", *(["tenfold"] if options.tenfold else [])]
        for name in options.only or (given if options.bundle else _ROWS):
            print(_format(getattr(bench, name)()), flush=True)


def _parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Times the analyzer.")
    parser.add_argument("bundle", nargs="?", type=_file, help="a .tgz or .gz to time instead of the generated inputs")
    parser.add_argument("--tenfold", type=_file, metavar="BUNDLE", help="a bundle ten times as large as that one")
    parser.add_argument("--only", nargs="+", choices=_ROWS, help="the rows to measure")
    parser.add_argument("--megabytes", type=_count, default=1000, help="the scale of generated inputs (default: 1000)")
    parser.add_argument("--rounds", type=_count, default=3, help="runs of which to take the median (default: 3)")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the generated inputs here for later runs")
    return parser.parse_args()


def _file(text: str) -> Path:
    if not Path(text).is_file():
        raise argparse.ArgumentTypeError(f"{text} is not a file")
    return Path(text)


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text} is not a positive whole number")
    return int(text)


def _format(row: Row) -> str:
    verdict = "met" if row.ratio <= row.target else "MISSED"
    times = f"{row.measure.seconds:8.2f}  {row.yardstick:<14}{row.yardstick_seconds:8.2f}{row.ratio:7.2f}"
    return f"{row.work:<28}{times}{row.target:8.1f} {verdict:<7}{row.measure.megabytes or '':>5}  {row.note}".rstrip()


if __name__ == "__main__":
    main()
