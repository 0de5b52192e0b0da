"""`bundle-doctor triage`."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from analyzer.cli.console import fail, printable, user_errors, write
from analyzer.cli.options import Anonymize, LimitPairs, Packs, parse_limits
from analyzer.cli.outputs import plan_outputs, write_output
from analyzer.report.formats import Format

if TYPE_CHECKING:
    from analyzer.triage.model import Triage

INTERRUPTED = 130

EXAMPLES = """\b
Examples:
  bundle-doctor triage failed-runs/ --output-dir triage/
  bundle-doctor triage e2e-logs.tgz --each 'Test*'
  bundle-doctor triage s3://ci/nightly/ --scheduler tcp://dask:8786

Exit status: 0 analysed, 2 bad usage, bad rules or no readable run, 130 interrupted.
"""


class TriageFormat(StrEnum):
    TERMINAL = "terminal"
    HTML = "html"
    JSON = "json"
    MARKDOWN = "markdown"


def triage(
    paths: Annotated[
        list[str],
        typer.Argument(
            metavar="PATH...", help="Folders in which each entry is one run, or runs that are files. Or URLs."
        ),
    ],
    each: Annotated[
        str | None,
        typer.Option(metavar="GLOB", help="Each match is one run, at any depth and inside archives. '.': each PATH."),
    ] = None,
    format: Annotated[TriageFormat, typer.Option("--format", "-f", help="What to print.")] = TriageFormat.TERMINAL,
    outputs: Annotated[
        list[Path] | None,
        typer.Option("--output", "-o", metavar="FILE", help="Also write a .html, .json, .md or .txt. Repeatable."),
    ] = None,
    output_dir: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Write index.html and each run's report. A rerun skips what is unchanged."),
    ] = None,
    by_cause: Annotated[
        bool, typer.Option("--by-cause", help="One group for each cause, whatever object it strikes.")
    ] = False,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Show every group and run.")] = False,
    jobs: Annotated[
        int | None, typer.Option("--jobs", "-j", metavar="N", min=1, help="Local processes. [default: one per core]")
    ] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")] = None,
    timeout: Annotated[int, typer.Option(metavar="SECONDS", min=1, help="Give up on a run after this long.")] = 1800,
    packs: Packs = None,
    config: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Suppressions. [default: ./.bundle-doctor.yaml, if present]")
    ] = None,
    anonymize: Anonymize = False,
    limit: LimitPairs = None,
) -> None:
    """Group many runs by root cause."""
    from analyzer.api.config import DEFAULT_NAME
    from analyzer.report.masking import mask_text
    from analyzer.triage import formats, session
    from analyzer.triage.jobs import TriageError

    planned = plan_outputs(outputs or [], paths)
    if any(file_format == Format.JUNIT for _, file_format in planned):
        fail("a triage has no JUnit format: use .html, .json, .md or .txt")
    if jobs and scheduler:
        fail("--jobs counts local processes, so it cannot go with --scheduler")
    try:
        with user_errors(), _progress_bar() as progress:
            options = session.Options(
                each=each,
                by_cause=by_cause,
                output_dir=output_dir,
                outputs=outputs or (),
                rules=packs or (),
                config=config or (Path(DEFAULT_NAME) if Path(DEFAULT_NAME).exists() else None),
                anonymize=anonymize,
                limits=parse_limits(limit),
                timeout=timeout,
                processes=jobs,
                scheduler=scheduler,
                progress=progress,
                warn=_note,
            )
            outcome = session.triage(paths, options)
        result = outcome.triage
        if output_dir:
            formats.write_summaries(result, output_dir)
    except TriageError as error:
        fail(mask_text(str(error)))
    for path, file_format in planned:
        link_base = _link_base(output_dir, path.parent)
        write_output(path, formats.render(result, file_format, verbose=verbose, link_base=link_base))
    if format == TriageFormat.TERMINAL and sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
        _print_in_colour(result, verbose)
    else:
        write(formats.render(result, Format(format), verbose=verbose, link_base=_link_base(output_dir, Path())))
    if output_dir:
        _note(f"wrote {output_dir / 'index.html'}; {outcome.reused:,} of {len(result.runs):,} runs were unchanged")
    if isinstance(outcome.stopped_by, TriageError):
        fail(mask_text(str(outcome.stopped_by)))
    if outcome.stopped_by:
        _note("interrupted; " + ("run it again to go on" if output_dir else "with --output-dir a rerun would go on"))
        raise typer.Exit(INTERRUPTED)
    if result.counts["unreadable"] == len(result.runs):
        fail("no run could be read")


def _note(message: str) -> None:
    print(f"bundle-doctor: {printable(message)}", file=sys.stderr)


def _link_base(output_dir: Path | None, page_folder: Path) -> str:
    from urllib.parse import quote

    if output_dir is None:
        return ""
    try:
        return quote(os.fsencode(Path(os.path.relpath(output_dir.resolve(), page_folder.resolve())).as_posix())) + "/"
    except ValueError:  # on another drive
        return output_dir.resolve().as_uri() + "/"


def _print_in_colour(result: Triage, verbose: bool) -> None:
    from rich.console import Console
    from rich.text import Text

    from analyzer.triage.terminal import page_of

    console = Console(soft_wrap=True)
    for line in page_of(result, max(40, min(shutil.get_terminal_size().columns, 110)), verbose).lines:
        text = Text.assemble(*line)
        text.plain = text.plain.encode(console.encoding, "replace").decode(console.encoding)
        console.print(text)


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None]]:
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = ("Analysing", BarColumn(), MofNCompleteColumn(), "runs", TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
