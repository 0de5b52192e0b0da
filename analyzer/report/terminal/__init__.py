"""The terminal report: the answer first, and everything under `verbose`."""

from __future__ import annotations

import os
import shutil
import sys

from analyzer.diagnosis.model import Report
from analyzer.report.terminal.page import Page
from analyzer.report.terminal.sections import repeat_answer, write_report

_PLAIN_WIDTH = 80
_WIDEST = 110
_ASCII = str.maketrans({"└": "\\", "·": "|", "…": "...", "→": "->", "│": "|"})


def render(report: Report, *, verbose: bool = False) -> str:
    """Plain text for 80 columns, whatever the terminal's width."""
    return _page(report, _PLAIN_WIDTH, verbose).plain()


def print_report(report: Report, *, verbose: bool = False) -> None:
    """Prints to stdout: in colour on a terminal, and plain when piped or under NO_COLOR."""
    on_terminal = sys.stdout.isatty()
    width = max(40, min(shutil.get_terminal_size().columns, _WIDEST)) if on_terminal else _PLAIN_WIDTH
    page = _page(report, width, verbose)
    if on_terminal and len(page.lines) >= shutil.get_terminal_size().lines and report.verdict == "diagnosed":
        repeat_answer(page, report)
    if not on_terminal or os.environ.get("NO_COLOR"):
        sys.stdout.write(_encodable(page.plain()))
        return

    from rich.console import Console
    from rich.text import Text

    # The page is wrapped already; wrapping it again would put line breaks into commands.
    console = Console(soft_wrap=True)
    for line in page.lines:
        console.print(Text.assemble(*((_encodable(text), style) for text, style in line)))


def _page(report: Report, width: int, verbose: bool) -> Page:
    page = Page(width, verbose)
    write_report(page, report)
    return page


def _encodable(text: str) -> str:
    encoding = sys.stdout.encoding or "utf-8"
    if encoding.lower().startswith("utf"):
        return text
    return text.translate(_ASCII).encode(encoding, "backslashreplace").decode(encoding)
