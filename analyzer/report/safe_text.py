"""Keeps untrusted text inert in whatever shows it: a terminal, a browser, an XML parser or a CI runner's log."""

from __future__ import annotations

import re

# Controls, invisible and direction-changing characters, and those that XML or UTF-8 cannot hold.
HIDDEN = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
# GitHub's runner obeys `::name::` at the start of a line and `##[name]` anywhere; Azure's obeys `##vso[name]`.
_LEADING_COLON = re.compile(r"^([^\S\n]*+):(?=:)", re.MULTILINE)
_COMMAND_BRACKET = re.compile(r"(##(?:vso)?)\[")


def visible(text: str) -> str:
    """Spells out hidden characters, as in `\\x1b`. Line feeds and tabs stay."""
    return HIDDEN.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def one_line(text: str) -> str:
    """`visible`, with each run of white space as one space."""
    return " ".join(visible(text).split())


def defuse(document: str, *, colon: str = "\\:", bracket: str = "\\[") -> str:
    """Respells what a CI runner would take for a command if the document were printed to its log."""
    document = _LEADING_COLON.sub(lambda found: found[1] + colon, document)
    return _COMMAND_BRACKET.sub(lambda found: found[1] + bracket, document)


def defuse_markup(document: str) -> str:
    """`defuse` for HTML and XML, whose readers see no difference."""
    return defuse(document, colon="&#58;", bracket="&#91;")
