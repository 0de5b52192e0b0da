"""The Python API. docs/python-api.md describes it."""

from analyzer.api.analysis import analyze
from analyzer.api.config import ConfigError
from analyzer.diagnosis.model import Report
from analyzer.intake.errors import InputError
from analyzer.intake.limits import Limits
from analyzer.rulebook.errors import RuleError

__all__ = ["ConfigError", "InputError", "Limits", "Report", "RuleError", "analyze"]
