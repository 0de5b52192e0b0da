"""The phrases that every format of a triage shares. The results are not yet escaped."""

from __future__ import annotations

from analyzer.report.wording import counted, period
from analyzer.triage.model import Group, Run, Status, Triage

UNEXPLAINED_HEADING = "No known cause: the rules to write next"
STATUS_WORDS: dict[Status, str] = {
    "diagnosed": "with a known cause",
    "undiagnosed": "with no known cause",
    "healthy": "healthy",
    "incomplete": "partly read",
    "unreadable": "unreadable",
    "pending": "not analysed",
}
_LIST_HEADINGS: dict[Status, str] = {
    "unreadable": "Unreadable",
    "incomplete": "No failure in the part that could be read",
    "pending": "Not analysed: the triage was stopped",
    "healthy": "Healthy",
}
_MOST = 0.8


def headline(triage: Triage) -> str:
    """How few causes account for most of the failures."""
    runs = counted(len(triage.runs), "run")
    failed = triage.counts["diagnosed"] + triage.counts["undiagnosed"]
    if not failed:
        scope = "" if triage.counts["healthy"] == len(triage.runs) else "what could be analysed of "
        return f"No failure found in {scope}{runs}"
    if not triage.groups:
        return f"No rule explains the {counted(failed, 'failed run')}"
    causes = covered = 0
    while causes < len(triage.groups) and covered < _MOST * failed:
        covered += triage.groups[causes].count
        causes += 1
    return f"{counted(causes, 'cause')} explain{'s' * (causes == 1)} {covered:,} of {counted(failed, 'failed run')}"


def census(triage: Triage) -> str:
    parts = [f"{count:,} {STATUS_WORDS[status]}" for status, count in triage.counts.items() if count]
    return f"{counted(len(triage.runs), 'run')}: {', '.join(parts)}"


def percent(share: float) -> str:
    return "<1%" if share < 0.005 else ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def size(group: Group) -> str:
    return f"{counted(group.count, 'run')} ({percent(group.share)})"


def seen(group: Group) -> str:
    return period(group.first_seen, group.last_seen)


def ungrouped(triage: Triage) -> list[tuple[Status, str, list[Run]]]:
    """The runs that are in no group, by status and under a heading."""
    lists = [(status, heading, triage.with_status(status)) for status, heading in _LIST_HEADINGS.items()]
    return [entry for entry in lists if entry[2]]


def partly_read(triage: Triage) -> list[Run]:
    """Runs that are in a group, though their cause may be in the part that was lost."""
    return [run for run in triage.runs if run.group and not run.complete]
