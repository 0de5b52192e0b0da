"""One analysis, from paths to a report that is safe to share."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from pathlib import Path

from analyzer.api.config import load_config
from analyzer.api.engine import Engine, Times
from analyzer.api.selection import in_namespaces, suppress
from analyzer.diagnosis.model import Report
from analyzer.intake.limits import Limits
from analyzer.intake.walk import Progress
from analyzer.readers.dispatch import read_inputs
from analyzer.report.masking import mask
from analyzer.rulebook.loading import load_rules

PathLike = str | os.PathLike[str]


def analyze(
    paths: PathLike | Iterable[PathLike],
    *,
    rules: Sequence[PathLike] = (),
    config: PathLike | None = None,
    namespaces: Sequence[str] = (),
    now: datetime | None = None,
    since: datetime | timedelta | None = None,
    until: datetime | None = None,
    anonymize: bool = False,
    limits: Limits | None = None,
    progress: Progress | None = None,
) -> Report:
    """Diagnoses the archives, folders and files as one bundle. Secrets are masked in the result.

    Raises InputError if nothing can be read, RuleError for a bad rule pack and ConfigError for a bad `config` file.
    """
    inputs = [paths] if isinstance(paths, str | os.PathLike) else list(paths)
    suppressions = load_config(Path(config)).suppress if config else []
    engine = Engine(load_rules(rules))
    records = read_inputs(inputs, limits or Limits(), progress)
    report = engine.report(records, [display_name(path) for path in inputs], Times(now, since, until))
    return mask(suppress(in_namespaces(report, namespaces), suppressions), anonymize=anonymize)


def display_name(path: PathLike) -> str:
    """Without its folder, so that a report is the same wherever the input lies."""
    return "<stdin>" if os.fspath(path) == "-" else os.path.basename(os.path.abspath(path))
