"""The JSON report: writing it, reading it back, and its schema."""

from __future__ import annotations

import json
import re

import msgspec

from analyzer.diagnosis.model import SCHEMA_VERSION, Report
from analyzer.report.safe_text import HIDDEN, defuse


class _Header(msgspec.Struct):
    schema: int


def render(report: msgspec.Struct) -> str:
    text = json.dumps(msgspec.to_builtins(report), indent=2, ensure_ascii=False)
    return defuse(HIDDEN.sub(_escape, text), bracket="\\u005b") + "\n"


def _escape(found: re.Match[str]) -> str:
    # A lone surrogate, from a file name that is not UTF-8, would make strict parsers refuse the whole report.
    return "\ufffd" if "\ud800" <= found[0] <= "\udfff" else f"\\u{ord(found[0]):04x}"


def load_report(data: bytes) -> Report:
    """Reads what `render` wrote, ignoring unknown fields. Raises ValueError for anything else or a newer schema."""
    try:
        # PowerShell's `>` writes UTF-16 or adds a byte order mark.
        text = data.decode(json.detect_encoding(data))
        schema = msgspec.json.decode(text, type=_Header).schema
        if schema <= SCHEMA_VERSION:
            return msgspec.json.decode(text, type=Report)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise ValueError(f"not a bundle-doctor JSON report: {error}") from None
    raise ValueError(f"the report has schema {schema}, and this version reads {SCHEMA_VERSION}: upgrade bundle-doctor")
