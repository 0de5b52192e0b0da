"""Options that several commands take, and the parsing of their values."""

from __future__ import annotations

import re
from datetime import datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from analyzer.cli.console import fail

if TYPE_CHECKING:
    from analyzer.intake.limits import Limits

Packs = Annotated[
    list[Path] | None,
    typer.Option(
        "--rules", metavar="DIR", help="A rule pack that adds to or overrides the built-in rules. Repeatable."
    ),
]
LimitPairs = Annotated[
    list[str] | None,
    typer.Option(
        "--limit", metavar="NAME=VALUE", help="Change a limit on input, as in unpacked-size=200G. Repeatable."
    ),
]
Anonymize = Annotated[
    bool, typer.Option("--anonymize", help="Also replace addresses, hosts and account ids with pseudonyms.")
]

_DURATION = re.compile(r"(?:(\d{1,5})d)?(?:(\d{1,6})h)?(?:(\d{1,6})m)?(?:(\d{1,9})s)?")


def parse_limits(pairs: list[str] | None) -> Limits:
    from analyzer.intake.limits import Limits

    try:
        return Limits.parse(pairs or [])
    except ValueError as error:
        fail(f"--limit: {error}")


def parse_time(flag: str, text: str | None, other_form: str = "") -> datetime | None:
    try:
        return None if text is None else datetime.fromisoformat(text)
    except ValueError:
        fail(f"{flag} takes a time such as 2026-03-04T10:15:00Z{other_form}, not {text!r}")


def parse_since(text: str | None) -> datetime | timedelta | None:
    if text and (match := _DURATION.fullmatch(text)):
        days, hours, minutes, seconds = (int(part or 0) for part in match.groups())
        return timedelta(days=days, hours=hours, minutes=minutes, seconds=seconds)
    return parse_time("--since", text, " or a duration such as 90m")
