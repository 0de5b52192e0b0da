"""Finds the plain runs of characters that every match of a pattern must hold, for the fast scanner to look for."""

from __future__ import annotations

import importlib
import re
from functools import lru_cache
from typing import Any

from analyzer.process import ignoring_warnings

SHORTEST = 3

_MAX_ALTERNATIVES = 64
_MAX_REPEAT = 1000
_MAX_WORD_SETS = 3
# On so many lines of healthy logs that any other phrase of a pattern is a better one to look for.
_EVERYDAY = (
    "kube-apiserver|namespaces|controller|containers|kubernetes|operator|release|resources|services|requests"
    "|https://|due to|name:|for service|invalid"
)
_SHORTEST_RARE = 5
# A log may write these escaped or quoted differently from how the decoded record has them.
_UNSTABLE = re.compile(r"""["'\\<>&=\x00-\x1f]""")
# Decoding also joins fields with spaces, and some JSON escapes its slashes.
_WORD_BREAK = re.compile(r"[ /]|[^\x00-\x7f]")
_NUMERALS = re.compile(r"[\d.:]*\d[\d.:]*")
_GROUP_NAME = re.compile(r"\(\?P?<[A-Za-z_]\w*>")
_parser: Any = importlib.import_module("re._parser")


def required_phrases(pattern: str) -> list[str]:
    """Lower-case phrases of which any match holds at least one. ValueError if there are none to be had."""
    phrases = _best(_requirements_of(pattern))
    if _strength(phrases) < SHORTEST:
        raise ValueError(f"needs a run of at least {SHORTEST} plain characters that every match contains")
    return sorted(p for p in phrases if not any(other != p and other in p for other in phrases))


def required_words(pattern: str) -> list[list[str]]:
    """What a match holds besides its phrase: one lower-case word from each of these lists."""
    sets = _requirements_of(pattern)
    phrases = _best(sets)
    words = {tuple(sorted({max(_WORD_BREAK.split(phrase), key=len) for phrase in s})) for s in sets}
    useful = [s for s in words if min(map(len, s)) >= 2 and not all(any(w in p for w in s) for p in phrases)]
    return [list(s) for s in sorted(useful, key=lambda s: (-min(map(len, s)), len(s), s))[:_MAX_WORD_SETS]]


@lru_cache(maxsize=4096)
def _requirements_of(pattern: str) -> list[set[str]]:
    return _requirements(parse(pattern))


@lru_cache(maxsize=4)
def parse(pattern: str) -> Any:
    # The standard parser refuses a group name that is used twice, and the names do not matter here.
    try:
        with ignoring_warnings():
            parsed = _parser.parse(_GROUP_NAME.sub("(", pattern))
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"is not a valid regular expression: {error}") from None
    if _unrolled_size(parsed) > 20 * _MAX_REPEAT:
        raise ValueError("repeats too much")
    return parsed


def _unrolled_size(nodes: Any) -> int:
    """The regex module copies a group for each required repeat, which nested counts would blow up."""
    size = 0
    for operation, argument in nodes:
        name = str(operation)
        if name.endswith("_REPEAT"):
            size += max(argument[0], 1) * _unrolled_size(argument[2])
        elif name in ("SUBPATTERN", "ASSERT", "ASSERT_NOT"):
            size += _unrolled_size(argument[-1])
        elif name == "ATOMIC_GROUP":
            size += _unrolled_size(argument)
        elif name == "BRANCH":
            size += sum(map(_unrolled_size, argument[1]))
        else:
            size += 1
    return size


def _requirements(nodes: Any) -> list[set[str]]:
    """Sets of phrases; a match holds one phrase of each set."""
    sets: list[set[str]] = []
    run = {""}
    for operation, argument in nodes:
        spellings = _spellings(str(operation), argument)
        if spellings is not None and len(run) * len(spellings) <= _MAX_ALTERNATIVES:
            if len(spellings) > 1:
                sets.append(run)
            run = {start + rest for start in run for rest in spellings}
            continue
        sets.append(run)
        run = spellings or {""}
        sets.extend(_inner_requirements(str(operation), argument))
    return [
        {max(_UNSTABLE.split(phrase), key=len).strip().encode().lower().decode() for phrase in s} for s in (*sets, run)
    ]


def _inner_requirements(operation: str, argument: Any) -> list[set[str]]:
    if operation == "SUBPATTERN":
        return _requirements(argument[-1])
    if operation == "ATOMIC_GROUP":
        return _requirements(argument)
    if operation == "ASSERT":
        return _requirements(argument[1])
    if operation.endswith("_REPEAT") and argument[0] > 0:
        return _requirements(argument[2])
    if operation == "BRANCH":
        return [set().union(*(_best(_requirements(branch)) for branch in argument[1]))]
    return []


def _spellings(operation: str, argument: Any) -> set[str] | None:
    """All that a node can match, if that is only a few strings."""
    if operation == "LITERAL":
        return {chr(argument)}
    if operation == "AT":
        return {""}
    if operation == "IN" and len(argument) <= 4 and all(str(kind) == "LITERAL" for kind, _ in argument):
        return {chr(code).encode().lower().decode() for _, code in argument}
    if operation == "SUBPATTERN":
        return _sequence_spellings(argument[-1])
    if operation == "BRANCH":
        branches = [_sequence_spellings(branch) for branch in argument[1]]
        return None if None in branches else {s for branch in branches for s in branch or ()}
    if operation.endswith("_REPEAT") and argument[:2] == (0, 1):
        inner = _sequence_spellings(argument[2])
        return None if inner is None else inner | {""}
    return None


def _sequence_spellings(nodes: Any) -> set[str] | None:
    run = {""}
    for operation, argument in nodes:
        spellings = _spellings(str(operation), argument)
        if spellings is None or len(run) * len(spellings) > _MAX_ALTERNATIVES:
            return None
        run = {start + rest for start in run for rest in spellings}
    return run


def _strength(phrases: set[str]) -> int:
    return min(len(phrase.encode()) for phrase in phrases)


def _best(sets: list[set[str]]) -> set[str]:
    def worth(phrases: set[str]) -> tuple[bool, bool, int, int]:
        # Logs are scanned with all digits alike, and are full of numbers.
        letters = _strength({_NUMERALS.sub("", phrase) for phrase in phrases})
        is_rare = letters >= _SHORTEST_RARE and not any(phrase in _EVERYDAY for phrase in phrases)
        # Past some length a phrase is rare enough, and fewer phrases are worth more.
        return is_rare, letters >= SHORTEST, min(_strength(phrases), 32), -len(phrases)

    return max(sets, key=worth)
