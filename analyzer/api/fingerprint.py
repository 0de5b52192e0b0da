"""Reduces names and messages to what stays the same from one run, or one cluster, to the next."""

from __future__ import annotations

import re

from analyzer.matching.templates import template_of

# Shorter than a template, whose end falls at a different word in each run.
_LENGTH = 180
_GENERATED = re.compile(
    r"""
    <\*>[a-z0-9]*+
    | (?<=[-_.]) (?=[a-z]{0,30}\d) [a-z0-9]++    # a part of a name with a digit in it
    | (?<=/tmp/) [^\s/"':]++
    """,
    re.VERBOSE | re.IGNORECASE,
)
_IPV6_OR_MAC = re.compile(r"(?<![\w:])[0-9a-f]{1,4}(?::[0-9a-f]{0,4}){2,7}(?![\w:])")
_BLANKS = re.compile(r"\*(?:[-_.:]?\*)++")


def fingerprint(text: str) -> str:
    """The text with `*` for pod hashes, addresses, times, numbers and generated names."""
    template = template_of(_IPV6_OR_MAC.sub(lambda found: "0" if _is_address(found[0]) else found[0], text[:2000]))
    return _BLANKS.sub("*", _GENERATED.sub("*", template))[:_LENGTH]


def _is_address(text: str) -> bool:
    """As opposed to a time of day."""
    return "::" in text or text.count(":") > 2
