"""One line of an event table, in each form that kubectl and flux have printed. No header is needed."""

from __future__ import annotations

import re

from analyzer.lazy_regex import lazy_regex
from analyzer.readers.kubectl.kinds import kind_of
from analyzer.readers.kubectl.values import AGE, integer, known, moment
from analyzer.readers.records import Json

_TIME = rf"(?:{AGE}|\d{{4}}-\d\d-\d\d(?:T\S++| \d\d:\S++ [+-]\d{{4}} \w++))"
_SEEN = rf"(?P<last>{_TIME})(?:\s\(x(?P<count>\d++) over (?P<first>{AGE})\))?"
# A few controllers put spaces in a reason, which only a gap can then end.
_REASON = r"(?P<reason>[^\s/]++(?:(?: [^\s/]++){1,4}+(?=\s\s|\t))?)"
_TYPE_AND_REASON = r"(?P<type>Normal|Warning)\s++(?P<reason>\S++)"
_NAMESPACE = r"(?:(?P<namespace>[a-z0-9][a-z0-9-]*+)\s++)??"
_SUBOBJECT = r"(?:(?P<field>spec\.\w++[{(][^\s})]*+[})])\s++)?"
_REST = r"(?:\s++(?P<rest>.*))?"

_DESCRIBED = lazy_regex(rf"(?P<type>Normal|Warning)\s++{_REASON}\s++{_SEEN}{_REST}", re.DOTALL)
_DESCRIBED_BEFORE_1_8 = lazy_regex(
    rf"(?P<first>{AGE})\s++(?P<last>{AGE})\s++(?P<count>\d++)\s++(?P<source>\{{[^{{}}]*+\}}|[^\s,]++(?:, \S++)?)\s++"
    rf"{_SUBOBJECT}{_TYPE_AND_REASON}{_REST}",
    re.DOTALL,
)
_LISTED = lazy_regex(
    rf"{_NAMESPACE}{_SEEN}\s++(?P<type>Normal|Warning)\s++(?:{_REASON}\s++)?"
    rf"(?P<object>[A-Za-z][\w.-]*+/\S*+){_REST}",
    re.DOTALL,
)
_LISTED_BEFORE_1_14 = lazy_regex(
    rf"{_NAMESPACE}{_SEEN}\s++{_TYPE_AND_REASON}\s++(?P<object>[A-Z][A-Za-z]++){_REST}", re.DOTALL
)
_LISTED_BEFORE_1_12 = lazy_regex(
    rf"{_NAMESPACE}(?P<last>{_TIME})\s++(?P<first>{_TIME})\s++(?P<count>\d++)\s++(?P<name>\S++)\s++"
    rf"(?P<object>[A-Z]\w++)\s++{_SUBOBJECT}{_TYPE_AND_REASON}{_REST}",
    re.DOTALL,
)
_FORMS = (_DESCRIBED, _LISTED, _LISTED_BEFORE_1_14, _DESCRIBED_BEFORE_1_8, _LISTED_BEFORE_1_12)
ROW_START = rf"(?:Normal|Warning)\s|(?:[a-z0-9][a-z0-9-]*+\s++)??{_TIME}\s++(?:Normal|Warning|\(x|{_TIME})"

_FIELD = lazy_regex(_SUBOBJECT)
_SPACED_SOURCE = lazy_regex(r"(\{[^{}]*+\}|[^\s,]++(?:, \S++)?)(?:\s{2,}+|\t|$)")
_COLLAPSED_SOURCE = lazy_regex(r"(\{[^{}]*+\}|(?:[a-z][\w./-]*+|[A-Z]\w*+-[\w-]++)(?:, \S++)?) ")
_EVENT_NAME_SUFFIX = lazy_regex(r"\.[0-9a-f]{16}$")
_TIME_ONLY = lazy_regex(_TIME)


def parse_event_row(line: str) -> Json | None:
    """The event's fields. It has an `involvedObject` only if the row names at least its kind."""
    text = line.strip()
    if "Normal" not in text and "Warning" not in text:
        return None
    for form in _FORMS:
        if match := form.fullmatch(text):
            break
    else:
        return None
    row = {name: value for name, value in match.groupdict().items() if value}
    message = row.get("rest", "")
    is_spaced = "  " in text[: len(text) - len(message)] or "\t" in text
    if _may_be_log_line(row, is_spaced):
        return None
    if form is _LISTED:
        wide = message.rsplit(None, 3)
        if len(wide) == 4 and _TIME_ONLY.fullmatch(wide[1]) and wide[2].isdigit():
            message, row["first"], row["count"], row["event"] = wide
            if (field := _FIELD.match(message)) and field["field"]:
                row["field"], message = field["field"], message[field.end() :]
            row["source"], message = _split_source(message, is_spaced)
    elif form in (_DESCRIBED, _LISTED_BEFORE_1_12):
        row["source"], message = _split_source(message, is_spaced)

    component, _, host = row.get("source", "").strip("{} ").replace(", ", " ").partition(" ")
    last = moment(row["last"])
    count = integer(row.get("count"))
    event = known(
        type=row["type"],
        reason=row.get("reason"),
        # Of the forms with no count, only describe's says that the event happened once.
        count=1 if count is None and form is _DESCRIBED else count,
        firstTimestamp=moment(row["first"]) if "first" in row else last if form is _DESCRIBED else None,
        lastTimestamp=last,
        source=known(component=component, host=host) or None,
        metadata=known(name=row.get("event"), namespace=row.get("namespace")),
    )
    event["message"] = message.strip()
    if "object" in row:
        word, _, name = row["object"].partition("/")
        namespace, _, name = name.rpartition("/")
        name = name or _EVENT_NAME_SUFFIX.sub("", row.get("name", ""))
        kind = word if word[0].isupper() and "." not in word else kind_of(word) or word.partition(".")[0].capitalize()
        event["involvedObject"] = {"kind": kind, "name": name, **known(namespace=namespace, fieldPath=row.get("field"))}
    return event


def _may_be_log_line(row: dict[str, str], is_spaced: bool) -> bool:
    """Logs too start with a time or with `Warning`. Without aligned columns, a row needs an event's vocabulary."""
    reason, word = row.get("reason", ""), row.get("object", "").partition("/")[0]
    is_age = not row["last"][:4].isdigit()
    if is_spaced and is_age:
        return False
    if " " in reason or not reason[:1].isupper():
        return not kind_of(word)
    return bool(word) and not kind_of(word) and not (is_age and "/" in row["object"])


def _split_source(text: str, is_spaced: bool) -> tuple[str, str]:
    """The source may be blank, so in an aligned row it counts only if a gap follows it."""
    match = (_SPACED_SOURCE if is_spaced else _COLLAPSED_SOURCE).match(text)
    if match is None and is_spaced and text.startswith(("kubelet ", "kubelet, ", "default-scheduler ")):
        match = _COLLAPSED_SOURCE.match(text)
    return (match[1], text[match.end() :]) if match and match.end() < len(text) else ("", text)
