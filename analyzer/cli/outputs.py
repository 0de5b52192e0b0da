"""Files that `--output` names."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from analyzer.cli.console import fail
from analyzer.report.formats import Format, format_for


def plan_outputs(outputs: Sequence[Path], inputs: Sequence[str]) -> list[tuple[Path, Format]]:
    """Checked before the work, so that a slip costs neither a long analysis nor an input."""
    planned = []
    for path in outputs:
        try:
            planned.append((path, format_for(path)))
        except ValueError as error:
            fail(str(error))
        if not path.parent.is_dir():
            fail(f"cannot write {path}: there is no folder {path.parent}")
        if path.exists() and any(os.path.exists(name) and path.samefile(name) for name in inputs):
            fail(f"cannot write {path}: it is also an input")
    return planned


def write_output(path: Path, text: str) -> None:
    try:
        path.write_bytes(text.encode(errors="replace"))
    except OSError as error:
        fail(f"cannot write {path}: {error.strerror}")
