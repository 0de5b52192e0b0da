"""A triage in the terminal."""

from __future__ import annotations

from analyzer.report.terminal.findings import advice, write_evidence
from analyzer.report.terminal.page import Page, Span
from analyzer.report.wording import counted, sentence
from analyzer.triage import wording
from analyzer.triage.model import Group, Run, Triage

_FLUSH: Span = ("", "")
_IN_FULL = 5
_GROUPS = 15
_NAMES = 3
_LISTED = 10


def page_of(triage: Triage, width: int, verbose: bool) -> Page:
    page = Page(width, verbose)
    page.wrap(_FLUSH, (wording.headline(triage) + ".", "bold"))
    page.wrap(_FLUSH, (wording.census(triage) + ".", ""))
    _write_groups(page, triage.groups, 1)
    if triage.unexplained:
        _heading(page, wording.UNEXPLAINED_HEADING)
        _write_groups(page, triage.unexplained, len(triage.groups) + 1)
    _write_runs(page, "Grouped, but only partly read", wording.partly_read(triage))
    for _, heading, runs in wording.ungrouped(triage):
        _write_runs(page, heading, runs)
    if page.folded:
        page.blank()
        page.wrap(_FLUSH, ("Add -v for every run by name, or --output-dir DIR for a report of each.", "dim"))
    return page


def _heading(page: Page, text: str) -> None:
    page.blank()
    page.wrap(_FLUSH, (text, "bold underline"))


def _label(word: str) -> Span:
    return f"   {word}".ljust(10), "bold"


def _write_groups(page: Page, groups: list[Group], first_rank: int) -> None:
    shown = page.first(groups, _GROUPS)
    for position, group in enumerate(shown):
        page.blank()
        number, example = f"{first_rank + position}. ", group.example
        title = sentence(group.title) if group.cause else group.title
        page.wrap((number, "bold"), (title, "bold"))
        facts = "".join(f" · {fact}" for fact in (group.cause, wording.seen(group)) if fact)
        page.wrap((" " * len(number), ""), (wording.size(group), "red" if group.cause else "yellow"), (facts, "dim"))
        if position >= _IN_FULL and not page.verbose:
            page.folded = True
            page.wrap(_label("Runs"), (group.runs[0], ""), (_rest(group.count - 1), "dim"))
            continue
        if example.evidence:
            write_evidence(page, _label("Proof"), example.evidence)
        for index, fix in enumerate(page.first(example.fix, 2)):
            page.wrap(_label("" if index else "Fix"), *advice(fix))
        names = page.first(group.runs, _NAMES)
        page.wrap(_label("Runs"), (", ".join(names), ""), (_rest(group.count - len(names)), "dim"))
    if rest := groups[len(shown) :]:
        page.blank()
        runs = counted(sum(group.count for group in rest), "run")
        page.wrap(_FLUSH, (f"And {counted(len(rest), 'more group')}, with {runs}.", "dim"))


def _write_runs(page: Page, heading: str, runs: list[Run]) -> None:
    if runs:
        _heading(page, f"{heading} ({len(runs):,})")
    for run in page.first(runs, _LISTED):
        page.wrap((" - ", "dim"), (run.name, ""), (f": {run.reason}" if run.reason else "", "dim"))
    page.more(3, runs, _LISTED)


def _rest(count: int) -> str:
    return f" and {count:,} more" if count else ""
