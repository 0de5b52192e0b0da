"""The small notations that kubectl prints inside cells and fields."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import Any

from analyzer.lazy_regex import lazy_regex
from analyzer.readers.records import AGO_PREFIX, Json

AGE = r"(?:(?:\d{1,9}+[ydhms]){1,4}+|<unknown>|<invalid>)"
NOTHING = frozenset({"", "<none>", "<unset>", "<nil>", "<unknown>"})

_SECONDS = {"y": 365 * 86400, "d": 86400, "h": 3600, "m": 60, "s": 1}
_DURATION = lazy_regex(r"(?:\d{1,9}+[ydhms]){1,4}+")
_DURATION_PART = lazy_regex(r"(\d+)([ydhms])")
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_RFC_1123 = lazy_regex(r"\w{3}, (\d\d?) (\w{3}) (\d{4}) (\d\d):(\d\d):(\d\d) ([+-])(\d\d)(\d\d)")
_ISO = lazy_regex(r"(\d{4})-(\d\d)-(\d\d)[T ](\d\d):(\d\d):(\d\d)(?:\.\d+)? ?(?:Z|UTC|GMT|([+-])(\d\d):?(\d\d))")
_SELECTOR_TERM = lazy_regex(r"(?:[^,(]++|\([^()]*+\))++")
_SET_TERM = lazy_regex(r"(\S++) (in|notin) \[?\(?([^()\]]*+)\)?\]?")
_ACCESS_MODES = {"RWO": "ReadWriteOnce", "ROX": "ReadOnlyMany", "RWX": "ReadWriteMany", "RWOP": "ReadWriteOncePod"}
_ERROR_TEXT = lazy_regex(
    r"(?:error|fatal|panic|exception)[: ]|failure:|\b(?:failed|unable to|cannot|could not|denied|refused|forbidden"
    r"|timed out|not found|no such|exceeded|unauthorized|x509:|not healthy|unhealthy|not ready|stopped posting"
    r"|has (?:disk|insufficient))|kubeletnotready"
)


def has_error_text(text: str) -> bool:
    return _ERROR_TEXT.search(text.lower()) is not None


def known(**fields: Any) -> Json:
    """The fields that the text shows: None and empty strings are left out."""
    return {name: value for name, value in fields.items() if value is not None and value != ""}


def shown(text: str | None) -> str | None:
    return None if text is None or text in NOTHING else text


def integer(text: str | None) -> int | None:
    return int(text) if text and len(text) < 19 and text.isascii() and text.removeprefix("-").isdigit() else None


def port(text: str) -> int | str:
    """A port is a number or a name."""
    number = integer(text)
    return text if number is None else number


def boolean(text: str | None) -> bool | None:
    return {"true": True, "false": False}.get((text or "").lower())


def fraction(text: str | None) -> tuple[int | None, int | None]:
    part, _, whole = (text or "").partition("/")
    return integer(part), integer(whole)


def seconds(text: str | None) -> int | None:
    if not text or not _DURATION.fullmatch(text):
        return None
    return sum(int(amount) * _SECONDS[unit] for amount, unit in _DURATION_PART.findall(text))


def ago(text: str | None) -> str | None:
    age = seconds(text)
    return None if age is None else f"{AGO_PREFIX}{age}"


def timestamp(text: str | None) -> str | None:
    """RFC 3339 in UTC, for a time that states its offset."""
    return _timestamp(text[:64]) if text else None


@lru_cache(maxsize=1024)
def _timestamp(text: str) -> str | None:
    if (match := _RFC_1123.match(text)) and match[2] in _MONTHS:
        year, month, day = int(match[3]), _MONTHS.index(match[2]) + 1, int(match[1])
    elif match := _ISO.match(text):
        year, month, day = int(match[1]), int(match[2]), int(match[3])
    else:
        return None
    if year <= 1970:  # Go's and Unix's zero times mean "never"
        return None
    offset = timedelta(hours=int(match[8] or 0), minutes=int(match[9] or 0)) * (-1 if match[7] == "-" else 1)
    try:
        moment = datetime(year, month, day, int(match[4]), int(match[5]), int(match[6]), tzinfo=UTC) - offset
    except (ValueError, OverflowError):
        return None
    return moment.strftime("%Y-%m-%dT%H:%M:%SZ")


def moment(text: str | None) -> str | None:
    """An age or a time, whichever the text is."""
    return ago(text) or timestamp(text)


def comma_list(text: str) -> list[str]:
    return [] if text in NOTHING else [item for part in text.split(",") if (item := part.strip())]


def pairs(items: Iterable[str]) -> dict[str, str]:
    return {key: value for key, equals, value in (item.partition("=") for item in items) if equals}


def labels(text: str | None) -> dict[str, str] | None:
    return None if text is None else pairs(comma_list(text))


def label_selector(text: str | None) -> Json | None:
    """matchLabels and matchExpressions from `a=b,c in (d,e),!f`."""
    if text is None:
        return None
    equalities: dict[str, str] = {}
    expressions: list[Json] = []
    for term in [] if text.startswith("<") else _SELECTOR_TERM.findall(text):
        term = term.strip()
        if "=" in term and "!=" not in term:
            key, _, value = term.partition("=")
            equalities[key] = value
        elif term:
            expressions.append(requirement(term))
    return known(matchLabels=equalities or None, matchExpressions=expressions or None)


def requirement(term: str) -> Json:
    if match := _SET_TERM.fullmatch(term):
        return {"key": match[1], "operator": "In" if match[2] == "in" else "NotIn", "values": comma_list(match[3])}
    key, unequal, value = term.partition("!=")
    if unequal:
        return {"key": key, "operator": "NotIn", "values": [value]}
    return {"key": term.removeprefix("!"), "operator": "DoesNotExist" if term.startswith("!") else "Exists"}


def access_modes(text: str | None) -> list[str] | None:
    return [_ACCESS_MODES.get(mode, mode) for mode in comma_list(text or "")] or None


def claim_reference(text: str | None) -> Json | None:
    namespace, _, name = (shown(text) or "").rpartition("/")
    return known(namespace=namespace, name=name) or None


def endpoint_subsets(text: str) -> list[Json]:
    """From `10.0.0.1:80,10.0.0.2:80 + 3 more...`. kubectl prints nothing at all when no address is ready."""
    if text == "<none>":
        return []
    addresses: dict[str, None] = {}
    ports: dict[int, None] = {}
    for endpoint in comma_list(text.partition(" + ")[0]):
        host, _, port_text = endpoint.rpartition(":")
        number = integer(port_text) if host.endswith("]") or ":" not in host else None
        addresses[endpoint if number is None else host.strip("[]")] = None
        if number is not None:
            ports[number] = None
    return [known(addresses=[{"ip": ip} for ip in addresses], ports=[{"port": number} for number in ports] or None)]


def load_balancer(addresses: Iterable[str]) -> Json:
    ingress = [{"ip" if ":" in address or address[-1:].isdigit() else "hostname": address} for address in addresses]
    return known(ingress=ingress or None)


def camel_case(title: str) -> str:
    """Undoes kubectl's titles: `Last Transition Time` was lastTransitionTime, `API Version` was apiVersion."""
    first, *rest = title.split() or [""]
    if not rest and not first.isalnum():
        return title  # a label or another key that is no field name
    return (first.lower() if first.isupper() else first[:1].lower() + first[1:]) + "".join(rest)
