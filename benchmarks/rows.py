"""The measurements: each sets the analyzer beside a yardstick."""

from __future__ import annotations

import json
import statistics
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from time import perf_counter

from analyzer.intake.limits import MB, Limits
from analyzer.matching.survey import survey
from analyzer.matching.texts import TextMatcher
from analyzer.readers.dispatch import read_inputs
from analyzer.readers.records import LogBlock
from analyzer.rulebook.loading import load_rules
from benchmarks.archives import File, write_archive
from benchmarks.callers import failing_callers
from benchmarks.crowded_cluster import crowded_cluster
from benchmarks.error_logs import error_logs
from benchmarks.large_bundle import FAILED_INSTALL, FAULT, large_bundle
from benchmarks.many_rules import write_pack
from benchmarks.measuring import Measure, run, side_by_side
from benchmarks.small_logs import loose_logs, small_logs

_ANALYZE = (sys.executable, "-m", "analyzer", "analyze")
_IMPORTS = "import typer, rich.console, jinja2, yaml, regex"
_INPUTS: dict[str, Callable[[int], Iterator[File]]] = {
    "large": large_bundle,
    "errors": error_logs,
    "pods": crowded_cluster,
    "callers": failing_callers,
    "files": small_logs,
    "loose": loose_logs,
}
_PODS_PER_MEGABYTE, _CALLERS_PER_MEGABYTE, _FILES_PER_MEGABYTE = 10, 3, 20
_LOOSE_MEGABYTES = 4
_MOST_SCANNED = 100 * MB
_ROUNDS_PER_SHORT_RUN = 7


@dataclass(frozen=True, slots=True)
class Row:
    work: str
    measure: Measure
    yardstick: str
    yardstick_seconds: float
    target: float
    note: str = ""

    @property
    def ratio(self) -> float:
        return self.measure.seconds / self.yardstick_seconds


@dataclass
class Bench:
    """Inputs that were not given are built in `folder`, unless an earlier run left them there."""

    folder: Path
    megabytes: int
    rounds: int
    bundle: Path | None = None
    tenfold_bundle: Path | None = None

    def warm_up(self) -> None:
        run(self._analyze(self._small_log))
        run(self._analyze(write_archive(self.folder / "warm-up.tgz", crowded_cluster(20))))
        run([*_ANALYZE, str(write_archive(self.folder / "warm-up.tgz", error_logs(1)))])

    def large(self) -> Row:
        analysis, gzip, first = self._large
        name = self.bundle.name if self.bundle else f"{self.megabytes} MB of logs"
        expected = "" if self.bundle or first == FAULT else f", but {FAULT} should be"
        return Row(
            name,
            analysis,
            "gzip -dc",
            gzip.seconds,
            2 if self.bundle else 3,
            f"{_cpu(analysis, gzip)}; {first} is first{expected}",
        )

    def tenfold(self) -> Row:
        bundle = self.tenfold_bundle or self._built("large", 10 * self.megabytes)
        analysis = run(self._analyze(bundle))
        return Row("ten times as much", analysis, "a tenth", self._large[0].seconds, 11, f"{self._first()} is first")

    def errors(self) -> Row:
        bundle = self._built("errors", self.megabytes)
        analysis, gzip = side_by_side([self._analyze(bundle), ["gzip", "-dc", str(bundle)]], 1)
        return Row(f"{self.megabytes} MB of errors", analysis, "gzip -dc", gzip.seconds, 10, _cpu(analysis, gzip))

    def objects(self) -> Row:
        return self._growth("pods", _PODS_PER_MEGABYTE * self.megabytes, "pods, ten events each")

    def callers(self) -> Row:
        return self._growth("callers", _CALLERS_PER_MEGABYTE * self.megabytes, "failing callers")

    def files(self) -> Row:
        return self._growth("files", _FILES_PER_MEGABYTE * self.megabytes, "log files")

    def loose(self) -> Row:
        commands = [self._analyze(self._built("loose", _LOOSE_MEGABYTES)), self._analyze(self._small_log)]
        analysis, small = side_by_side(commands, self.rounds)
        return Row(
            f"{_LOOSE_MEGABYTES} MB of loose logs", analysis, "a 2 KB log", small.seconds, 3, _cpu(analysis, small)
        )

    def small(self) -> Row:
        commands = [[*_ANALYZE, str(self._small_log)], [sys.executable, "-c", _IMPORTS]]
        analysis, imports = side_by_side(commands, self.rounds * _ROUNDS_PER_SHORT_RUN)
        return Row(
            "a 2 KB log", Measure(analysis.seconds, 0), "five imports", imports.seconds, 2, _cpu(analysis, imports)
        )

    def rules(self) -> Row:
        built_in, pack = load_rules(), self.folder / "pack"
        extended = load_rules([pack if pack.exists() else write_pack(pack, built_in)])
        blocks = list(_first_blocks(self._large_bundle))
        matchers = [TextMatcher(built_in), TextMatcher(extended)]
        # The first round compiles the scanner and the patterns.
        rounds = [[_scan_seconds(matcher, blocks) for matcher in matchers] for _ in range(self.rounds + 1)][1:]
        few, many = (statistics.median(times) for times in zip(*rounds, strict=True))
        scanned = f"{sum(len(block.data) for block in blocks) // 10**6} MB in one process"
        return Row(f"{len(extended.rules)} rules", Measure(many, 0), f"{len(built_in.rules)} rules", few, 1.5, scanned)

    def _growth(self, name: str, count: int, what: str) -> Row:
        few, many = side_by_side([self._analyze(self._built(name, size)) for size in (count // 10, count)], self.rounds)
        return Row(f"{count} {what}", many, "a tenth", few.seconds, 11, f"{_cpu(many, few)}; {self._first()} is first")

    @cached_property
    def _large(self) -> tuple[Measure, Measure, str]:
        bundle = self._large_bundle
        with bundle.open("rb") as file:
            if file.read(2) != b"\x1f\x8b":
                raise SystemExit(f"{bundle} is not compressed with gzip, which is the yardstick")
        analysis, gzip = side_by_side([self._analyze(bundle), ["gzip", "-dc", str(bundle)]], self.rounds)
        return analysis, gzip, self._first()

    @cached_property
    def _large_bundle(self) -> Path:
        return self.bundle or self._built("large", self.megabytes)

    @cached_property
    def _small_log(self) -> Path:
        path = self.folder / "install.log"
        path.write_bytes(FAILED_INSTALL)
        return path

    def _built(self, name: str, size: int) -> Path:
        path = self.folder / f"{name}-{size}.tgz"
        if not path.exists():
            write_archive(path.with_suffix(".draft"), _INPUTS[name](size)).rename(path)
        return path

    def _analyze(self, bundle: Path) -> list[str]:
        return [*_ANALYZE, str(bundle), "--output", str(self.folder / "report.json")]

    def _first(self) -> str:
        findings = json.loads((self.folder / "report.json").read_bytes())["findings"]
        return str(findings[0]["cause"]) if findings else "no finding"


def _cpu(work: Measure, yardstick: Measure) -> str:
    return f"CPU {work.cpu_seconds:.2f} s beside {yardstick.cpu_seconds:.2f} s"


def _first_blocks(bundle: Path) -> Iterator[LogBlock]:
    size = 0
    for record in read_inputs([bundle], Limits()):
        if isinstance(record, LogBlock):
            yield record
            if (size := size + len(record.data)) >= _MOST_SCANNED:
                return


def _scan_seconds(matcher: TextMatcher, blocks: list[LogBlock]) -> float:
    began = perf_counter()
    survey(blocks, matcher)
    return perf_counter() - began
