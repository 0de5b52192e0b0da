"""A triage in Markdown, for a ticket or a job summary."""

from __future__ import annotations

from collections.abc import Iterator

from analyzer.report.excerpts import excerpt
from analyzer.report.markdown_text import block, code, prose, text
from analyzer.report.safe_text import defuse
from analyzer.report.wording import location, sentence
from analyzer.triage import wording
from analyzer.triage.model import Group, Run, Triage


def render(triage: Triage) -> str:
    return defuse("\n\n".join(_blocks(triage)) + "\n")


def _blocks(triage: Triage) -> Iterator[str]:
    yield f"## {text(wording.headline(triage))}"
    yield text(wording.census(triage) + ".")
    for rank, group in enumerate([*triage.groups, *triage.unexplained], 1):
        if rank == len(triage.groups) + 1:
            yield f"## {wording.UNEXPLAINED_HEADING}"
        yield from _group(rank, group)
    yield from _runs("Grouped, but only partly read", wording.partly_read(triage))
    for _, heading, runs in wording.ungrouped(triage):
        yield from _runs(heading, runs)
    yield "---"
    yield text(f"bundle-doctor {triage.version} · rules {triage.rules}")


def _group(rank: int, group: Group) -> Iterator[str]:
    example = group.example
    yield f"### {rank}. {text(sentence(group.title)) if group.cause else code(group.title)}"
    yield " · ".join(filter(None, [f"**{text(wording.size(group))}**", code(group.cause or ""), wording.seen(group)]))
    if example.evidence:
        yield f"**Example** {code(group.runs[0])}, at {code(location(example.evidence))}"
        yield block(str(excerpt(example.evidence, 500)))
    if example.fix:
        yield "**Fix**"
        yield "\n".join(f"- {prose(step)}" for step in example.fix)
    yield "**Runs** " + ", ".join(map(code, group.runs))


def _runs(heading: str, runs: list[Run]) -> Iterator[str]:
    if runs:
        yield f"## {heading} ({len(runs):,})"
        yield "\n".join(f"- {code(run.name)}" + (f": {text(run.reason)}" if run.reason else "") for run in runs)
