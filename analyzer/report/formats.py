"""The output formats, and the way from a format to its renderer."""

from __future__ import annotations

from enum import StrEnum
from importlib import import_module
from pathlib import Path

from analyzer.diagnosis.model import Report


class Format(StrEnum):
    TERMINAL = "terminal"
    HTML = "html"
    JSON = "json"
    MARKDOWN = "markdown"
    JUNIT = "junit"


_EXTENSIONS = {
    ".html": Format.HTML,
    ".htm": Format.HTML,
    ".json": Format.JSON,
    ".md": Format.MARKDOWN,
    ".markdown": Format.MARKDOWN,
    ".xml": Format.JUNIT,
    ".txt": Format.TERMINAL,
}
_MODULES = {
    Format.TERMINAL: "terminal",
    Format.HTML: "html_format",
    Format.JSON: "json_format",
    Format.MARKDOWN: "markdown_format",
    Format.JUNIT: "junit_format",
}


def format_for(path: Path) -> Format:
    """The format that a file's extension asks for. Raises ValueError for any other extension."""
    try:
        return _EXTENSIONS[path.suffix.lower()]
    except KeyError:
        raise ValueError(f"cannot tell the format of {path}: end its name in {', '.join(_EXTENSIONS)}") from None


def render(report: Report, format: Format, *, verbose: bool = False) -> str:
    """The report as text that ends in a newline. It masks nothing: pass a report that `masking.mask` returned.

    `verbose` unfolds the terminal and Markdown reports. The other formats do not depend on it.
    """
    module = import_module(f"analyzer.report.{_MODULES[format]}")
    folds = format in (Format.TERMINAL, Format.MARKDOWN)
    text: str = module.render(report, verbose=verbose) if folds else module.render(report)
    return text
