"""Unpacks a command's output from JSON strings: Ansible's results, and lines that are one string."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence

from analyzer.lazy_regex import lazy_regex
from analyzer.readers.text.escapes import strip_colours
from analyzer.readers.text.json_lines import json_fields
from analyzer.readers.text.rows import Row

_RESULT = lazy_regex(r"(?:fatal|failed|ok|changed): \[|[\w.-]++ \| [A-Z]++")
_MEMBER = lazy_regex(r'\s*+(?:"([\w.]++)": )?("(?:[^"\\]++|\\.)*+"|\[$|\]),?\s*+$')
_STREAMS = ("stdout", "stderr", "module_stdout", "module_stderr")


def expand_results(rows: Sequence[Row]) -> list[Row] | None:
    """Rows with escaped output written out as rows of its own. None if there is none."""
    expanded: list[Row] = []
    found = inside_result = False
    shown: set[str] = set()  # Ansible prints each stream twice: whole, and as a list of lines
    list_key = ""
    for row in rows:
        text = row.text
        texts: list[str] | None = None
        if _RESULT.match(text) and (start := text.find("=> {")) >= 0:
            inside_result, shown, list_key = text.rstrip().endswith("=> {"), set(), ""
            if fields := json_fields(text, start + 3):
                texts = list(_result(text[: start + 2], fields))
        elif inside_result and (member := _MEMBER.match(text)):
            key, value = member[1] or "", member[2]
            if value == "[":
                list_key = key if key.endswith("_lines") or key == "msg" else ""
                texts = [] if list_key else None
            elif value == "]":
                texts, list_key = [""] if list_key else None, ""
            elif list_key or key in (*_STREAMS, "msg"):
                texts = [] if list_key.removesuffix("_lines") in shown else _lines(value)
                if key:
                    texts.append("")
                    shown.add(key)
        elif text.startswith("}"):
            inside_result = False
        elif text.startswith('"') and "\\n" in text and (member := _MEMBER.match(text)) and not member[1]:
            texts = _lines(member[2])
        if texts is None:
            expanded.append(row)
        else:
            found = True
            expanded += (Row(inner, row.line, row.end_line, row.time) for inner in texts)
    return expanded if found else None


def _result(head: str, fields: list[tuple[str, str]]) -> Iterator[str]:
    values = dict(fields)
    streams = [key for key in _STREAMS if values.get(key, "").startswith('"')]
    command = _command(values.get("cmd") or values.get("command") or "")
    unpacked = {*streams, *(f"{key}_lines" for key in streams), *(("cmd", "command") if command else ())}
    if command:
        yield f"$ {command}"
    for key in streams:
        yield from _lines(values[key])
        yield ""
    yield " ".join([head, *(f"{key}={value}" for key, value in fields if key not in unpacked)])


def _command(value: str) -> str:
    if value.startswith("["):
        return " ".join(word for item in re.findall(r'"(?:[^"\\]++|\\.)*+"', value) for word in _lines(item))
    return " ".join(_lines(value)).strip() if value.startswith('"') else ""


def _lines(string: str) -> list[str]:
    try:
        text: str = json.loads(string, strict=False)
    except ValueError:
        return [string[1:-1]]
    return [line.rstrip("\r") for line in strip_colours(text.encode(errors="replace").decode()).split("\n")]
