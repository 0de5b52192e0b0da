"""What `--fail-on` can ask of a report."""

from __future__ import annotations

from enum import StrEnum

from analyzer.diagnosis.model import Report

_SEVERITIES = ("warning", "error", "critical")


class FailOn(StrEnum):
    WARNING = "warning"
    ERROR = "error"
    CRITICAL = "critical"
    UNEXPLAINED = "unexplained"
    INCOMPLETE = "incomplete"


def is_met(threshold: FailOn, report: Report) -> bool:
    if threshold == FailOn.INCOMPLETE:
        return not report.complete
    if threshold == FailOn.UNEXPLAINED:
        return any(entry.failing for entry in report.unexplained)
    return any(_SEVERITIES.index(finding.severity) >= _SEVERITIES.index(threshold) for finding in report.findings)
