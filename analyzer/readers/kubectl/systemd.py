"""`systemctl status` and `is-active`, as objects of the kind HostService."""

from __future__ import annotations

from analyzer.lazy_regex import lazy_regex
from analyzer.readers.kubectl.output import Output
from analyzer.readers.kubectl.values import integer, known, timestamp
from analyzer.readers.records import AGO_PREFIX, FieldPath, Json, View

_STATES = "active|inactive|failed|activating|deactivating|reloading"
START = rf"Loaded: \w|Active: (?:{_STATES})\b"

_BARE_STATE = lazy_regex(rf"\s*+({_STATES})\s*+")
_TITLE = lazy_regex(r"(?:^|[●○×↻*?] ?)\s*+([\w@:.-]{1,256}?)\.service(?: - |\s*+$)")
_FIELD = lazy_regex(r"\s*+([A-Z][A-Za-z -]{1,16}+): (.*)")
_FIELDS = frozenset(
    "Loaded|Drop-In|Active|Invocation|TriggeredBy|Docs|Process|Main PID|Status|IP|IO|Tasks|Memory|Mem peak|CPU|CGroup|"  # noqa: SIM905
    "Duration|Condition|Cntrl PID|Control PID".split("|")
)
_LIST_ITEM = lazy_regex(r"\s*+(?:[├└│]|[|`]-|man:|(?:https?:/)?/\S++$)")
_ACTIVE = lazy_regex(rf"({_STATES})\b(?: \((?!Result)([\w-]++)\))?(?: \(Result: ([\w-]++)\))?(?: since (.*))?")
_UNIT_FILE = lazy_regex(r"/([\w@:.-]{1,256}?)\.service[;)]")
_EXIT = lazy_regex(r"\(code=\w++, (?:status=(\d{1,3})|signal=(\w++))")
_ELAPSED = lazy_regex(r"(?<!\d)(\d{1,9}+) ?(year|month|week|day|h|min|ms|us|s)")
_SECONDS = {"year": 31557600, "month": 2629800, "week": 604800, "day": 86400, "h": 3600, "min": 60, "s": 1}
_JOURNAL_HOST = lazy_regex(r"\s*+\S{3,5} +\d\d? \d\d:\d\d:\d\d (\S++) [^\s:]++:")
_NODE_FOLDER = lazy_regex(r"(?:^|/)nodes/([^/]++)/")


def read_unit_status(output: Output, start: int) -> int:
    """Reads the fields at `start`, and the title above them. The journal lines below are left as log text."""
    lines = output.lines
    fields: dict[str, tuple[int, str]] = {}
    end = start
    while end < len(lines):
        match = _FIELD.match(lines[end])
        if match and match[1] in _FIELDS and (match[1] not in ("Loaded", "Active") or match[1] not in fields):
            fields.setdefault(match[1], (end, match[2].strip()))
        elif not _LIST_ITEM.match(lines[end]):
            break
        end += 1
    active_index, active_text = fields.get("Active", (start, ""))
    active = _ACTIVE.match(active_text)
    if active is None:
        return max(end, start)

    loaded = fields.get("Loaded", (start, ""))[1]
    title = _TITLE.search(lines[start - 1][:512]) if start else None
    unit_file = _UNIT_FILE.search(loaded)
    name = title[1] if title else unit_file[1] if unit_file else _unit_of_command(output)
    if not name or (loaded and not title and not unit_file and "(/" in loaded):
        return end  # a timer, a socket or a mount
    status = known(active=active[1], sub=active[2], result=active[3], since=_since(active[4] or ""))
    status |= known(loaded=loaded.partition(" ")[0], message=fields.get("Status", (0, ""))[1].strip('"'))
    if "; " in loaded:
        status["unitFileState"] = loaded.split("; ")[1].removesuffix(")")
    places: dict[FieldPath, tuple[int, int]] = {
        (): (start - 1 if title else start, active_index),
        ("status",): (active_index, active_index),
    }
    if "Status" in fields:
        places["status", "message"] = (fields["Status"][0], fields["Status"][0])
    if "Main PID" in fields and (exited := _EXIT.search(fields["Main PID"][1])):
        status |= known(exitCode=integer(exited[1]), signal=exited[2])
        places["status", "exitCode"] = places["status", "signal"] = (fields["Main PID"][0], fields["Main PID"][0])
    _add(output, name, status, places, end)

    # A failed step or condition says more than the status does.
    telling = {index for index in range(start, end) if _tells_of_failure(lines[index])}
    output.consumed.update(set(range(start - 1 if title and title.start() < 8 else start, end)) - telling)
    return end


def _tells_of_failure(line: str) -> bool:
    text = line.lstrip()
    if text.startswith("Process:"):
        return "code=exited" in text and "status=0" not in text
    return text.startswith(("Condition:", "Loaded: error", "Loaded: bad-setting")) or "was not met" in text


def read_bare_states(output: Output) -> None:
    """`systemctl is-active` prints one word. The command names the unit, or else the file's name does."""
    texts = [index for index, line in enumerate(output.lines[:4]) if line.strip()]
    if len(output.lines) > 4 or len(texts) != 1 or not (match := _BARE_STATE.fullmatch(output.lines[texts[0]])):
        return
    name = _unit_of_command(output)
    if not name and output.command is None and _NODE_FOLDER.search(output.file):
        stem, found, _ = output.file.rpartition("/")[2].partition(".status")
        name = stem.removesuffix(".service") if found else ""
    if name and not (output.command and output.command.verb == "is-failed" and match[1] != "failed"):
        _add(output, name, {"active": match[1]}, {(): (texts[0], texts[0])}, len(output.lines))
        output.consumed.add(texts[0])


def _unit_of_command(output: Output) -> str:
    return output.command.name if output.command and output.command.kind == "HostService" else ""


def _add(output: Output, name: str, status: Json, places: dict[FieldPath, tuple[int, int]], end: int) -> None:
    node = _NODE_FOLDER.search(output.file) or next(
        filter(None, map(_JOURNAL_HOST.match, output.lines[end : end + 4])), None
    )
    output.add("HostService", node[1] if node else "", name, {"status": status}, View.DESCRIBED, places)


def _since(text: str) -> str | None:
    """Zone abbreviations are ambiguous, so outside UTC the elapsed time is the better guide."""
    when, _, elapsed = text.partition("; ")
    parts = _ELAPSED.findall(elapsed)
    age = sum(int(amount) * _SECONDS.get(unit, 0) for amount, unit in parts)
    return timestamp(when.partition(" ")[2]) or (f"{AGO_PREFIX}{age}" if parts else None)
