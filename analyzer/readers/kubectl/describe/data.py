"""The `Data` part of a ConfigMap or a Secret, which is raw text and no outline."""

from __future__ import annotations

from collections.abc import Sequence

from analyzer.lazy_regex import lazy_regex
from analyzer.readers.kubectl.describe.draft import Draft
from analyzer.readers.kubectl.output import Output
from analyzer.readers.kubectl.values import has_error_text

_SIZE = lazy_regex(r"\s*+([\w.-]++):\s++\d++ bytes\s*+")


def find_data(lines: Sequence[str], index: int) -> int | None:
    """The index after a `Data` heading that follows `index`."""
    for position in range(index, min(index + 3, len(lines) - 1)):
        if lines[position].strip() == "Data" and lines[position + 1].strip() == "====":
            return position + 2
    return None


def read_secret_keys(output: Output, start: int, draft: Draft) -> int:
    """A Secret's values are not printed, so each key is given with an empty one."""
    data = draft.map("data")
    index = start
    while index < len(output.lines) and (match := _SIZE.fullmatch(output.lines[index])):
        data.fields[match[1]] = ""
        data.places["data", match[1]] = (index, index)
        index += 1
    output.consumed.update(range(start - 2, index))
    return index


def read_config_data(output: Output, start: int, draft: Draft) -> int:
    lines = output.lines
    margin = len(lines[start - 1]) - len(lines[start - 1].lstrip())
    keys: list[int] = []
    end, is_closed = start, False
    while end < len(lines):
        line = lines[end][margin:].rstrip()
        is_closed = line == "BinaryData" or line.startswith("Events:")
        if is_closed or line.startswith("Name:  ") or (line == "====" and lines[end - 1].strip() == "Data"):
            break
        if line == "----" and end > start and lines[end - 1].rstrip().endswith(":"):
            keys.append(end - 1)
        end += 1
    data = draft.map("data")
    for first, stop in zip(keys, [*keys[1:], end], strict=False):
        key = lines[first].strip().removesuffix(":")
        data.fields[key] = "\n".join(line[margin:] for line in lines[first + 2 : stop]).rstrip("\n")
        data.places["data", key] = (first, stop - 1)
    if not is_closed:
        return start  # nothing shows where the last value ends, so whatever follows is read again
    if lines[end].strip() == "BinaryData":
        end += 1
        while end < len(lines) and (lines[end].strip() in ("", "====") or _SIZE.fullmatch(lines[end])):
            end += 1
    output.consumed.update(index for index in range(start - 2, end) if not has_error_text(lines[index]))
    return end
