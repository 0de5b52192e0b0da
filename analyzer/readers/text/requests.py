"""Reads the route and the status out of a line that records an HTTP request."""

from __future__ import annotations

from typing import NamedTuple

from analyzer.lazy_regex import lazy_regex

_METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS")
_METHOD = f"(?P<method>{'|'.join(_METHODS)})"
_PATH = r"""(?:https?://[^/\s"]{1,300}+)?(?P<path>/[^\s"'?]{0,500}+)[^\s"]{0,2000}+"""
_STATUS = r"(?P<status>[1-5]\d\d)(?![\w.]| ?(?:ms|bytes))"
_ARROWS = (
    r"(?: (?:-+>?|=>|→|returned|answered|responded|status|from \S++|[\d.]++ ?ms|\(?HTTP(?:/[\d.]++)?"
    r"|generated \d++ bytes in \d++ msecs(?: via sendfile\(\))?))*+"
)
_TIMINGS = r"""(?:\]:| \|[^"\n]{0,80}\|| \+?\d++ \S++ \S++ [^"\n]{0,400}+)"""
_FORMATS = (
    # The common log format and its kin, and most frameworks' own.
    lazy_regex(rf"""\b{_METHOD}"? ++"?{_PATH}(?: HTTP/[\d.]++)?"?{_ARROWS}:? [\[(]?{_STATUS}"""),
    # HAProxy, Gin, Tornado and PHP put the status first.
    lazy_regex(rf"""(?:/\+?\d++ |\| ?|\[|^|\s){_STATUS}{_TIMINGS}? *+"?{_METHOD} ++"?{_PATH}"""),
    lazy_regex(rf"\bCompleted {_STATUS} [A-Z]"),
)
_WORDS = (*_METHODS, "Completed")  # each format has one
_KEY = r"""\\?["']?\s?[=:]\s?\\?["']?"""
_STATUS_FIELD = lazy_regex(
    rf"(?i)(?:(?<![a-z])|(?<=http)|(?<=downstream))(?:status(?:_?code)?|response_code){_KEY}{_STATUS}"
)
_PATH_FIELD = lazy_regex(rf"(?i)(?:path|uri|url|route|endpoint){_KEY}{_PATH}")
_METHOD_AND_PATH = lazy_regex(rf"\b{_METHOD} {_PATH}")
_WHOLE_URL = lazy_regex(rf"""\b{_METHOD}:? \\?["']?https?://""")
_METHOD_WORD = lazy_regex(rf"\b{_METHOD}\b")
_ID = lazy_regex(r"(?<=/)(?!v\d++(?:/|$))[^/]*\d[^/]*+")
_LONGEST = 2000


class Request(NamedTuple):
    """`route` is the method and the path without its ids, as far as the line shows them."""

    route: str
    status: int


def request_in(text: str) -> Request | None:
    text = text[:_LONGEST].partition("\n")[0]
    for form in _FORMATS if any(word in text for word in _WORDS) else ():
        if match := form.search(text):
            fields = match.groupdict()
            return _request(fields.get("method", ""), fields.get("path", ""), fields["status"])
    lowered = text.lower()
    if ("status" in lowered or "response_code" in lowered) and (status := _STATUS_FIELD.search(text)):
        path, method = _METHOD_AND_PATH.search(text) or _PATH_FIELD.search(text), _METHOD_WORD.search(text)
        if path or method or "request" in lowered:
            return _request(method[0] if method else "", path["path"] if path else "", status["status"])
    return None


def names_server(text: str) -> bool:
    """A client's error gives the whole URL, where a server's log has the path."""
    return _WHOLE_URL.search(text[:_LONGEST]) is not None


def _request(method: str, path: str, status: str) -> Request:
    return Request(f"{method} {_ID.sub('*', path)}".strip(), int(status))
