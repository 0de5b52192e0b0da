"""Puts untrusted text into Markdown so that it stays text, on GitHub and GitLab too."""

from __future__ import annotations

import re

from analyzer.report import wording
from analyzer.report.safe_text import one_line, visible

_MARKUP = re.compile(r"[\\`*\[\]<>|~&$]|(?<![^\W_])_|_(?![^\W_])|#")
# Forges link URLs, mention people, cite tickets and draw emoji whatever the escaping, but not inside code.
_AUTOMATIC = re.compile(r"://|www\.|@|[#!]\d|:[a-z_+-]{1,30}:", re.IGNORECASE)
# These start a list, a rule or one of GitLab's quick actions.
_BLOCK_START = re.compile(r"^(\d{1,9}(?=[.)](?: |$))|(?=[-+=/]))")


def text(plain: str) -> str:
    return _BLOCK_START.sub(r"\1\\", _inline(plain))


def prose(advice: str) -> str:
    """Advice, whose only markup is backticked commands."""
    pieces: list[str] = []
    for part, is_code in wording.code_parts(advice):
        piece = code(part) if is_code else " " * part[0].isspace() + text(part) + " " * part[-1].isspace()
        # Two code spans that touch would run their backticks together, and neither would close.
        touches = bool(pieces) and pieces[-1].endswith("`") and piece.startswith("`")
        pieces.append(" " * touches + piece)
    return "".join(pieces).strip()


def code(plain: str) -> str:
    content = re.sub(r"[\n\t]", " ", visible(plain)).strip()
    fence = "`" * (_longest_backticks(content) + 1)
    padding = " " if "`" in content else ""
    return f"{fence}{padding}{content}{padding}{fence}" if content else ""


def block(plain: str, language: str = "text") -> str:
    content = visible(plain)
    fence = "`" * max(_longest_backticks(content) + 1, 3)
    return f"{fence}{language}\n{content}\n{fence}"


def _inline(plain: str) -> str:
    words = one_line(plain).split(" ")
    return " ".join(code(word) if _AUTOMATIC.search(word) else _MARKUP.sub(r"\\\g<0>", word) for word in words)


def _longest_backticks(content: str) -> int:
    return max(map(len, re.findall("`+", content)), default=0)
