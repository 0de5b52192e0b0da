"""Finds the undecoded lines that could hold a signal or be an error, by their outlines: with every digit as 0."""

from __future__ import annotations

import json
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate
from typing import Any

import hyperscan
from msgspec import Struct

from analyzer.matching.scanner import Scanner, Words, literal_database
from analyzer.rulebook.cache import cached

ZEROS = bytes.maketrans(b"123456789", b"000000000")

_EXACT_ERROR_MARKS = [
    *(f"{before}{level}0" for before in '\n ">' for level in "EF"),  # klog's
    *("ERROR", "ERRO[", "ERRO ", "ERR ", "ERR]", "FATA", "FTL", "PANI", "SEVERE", "CRIT", "[FAIL", " E | ", " C | "),
    *("Exception", "Traceback (", '"err":', "✗", "❌"),
]
_ERROR_MARKS = [
    *(
        f"{key}{level}"
        for key in ("=", '="', '=\\"', '":"', '": "', '\\":\\"')
        for level in ("error", "fatal", "panic")
    ),
    *("error:", "[error]", "[emerg]", "[crit]", "\terror\t", "fatal:", "fatal error", "panic:", "error from server"),
    *('"level":50', '"level":60'),  # Pino's and Bunyan's
]


class Verdict(Struct, gc=False):
    """`digits` are words of patterns that the outline's lines may hold. Unless it `is_sure`, a line needs one."""

    is_sure: bool
    digits: set[bytes]


class _Phrases(Struct, array_like=True):
    """For each outline of a phrase, and each pattern that has it: what else a line must hold, or which digits."""

    outlines: list[bytes]
    needs: list[list[Words]]


class OutlineScanner:
    """It can be sent to another process."""

    def __init__(self, scanner: Scanner) -> None:
        self._key = scanner.key
        self._phrases = cached(f"outlines {self._key}", _Phrases, lambda: _phrases_of(scanner.signal_phrases()))

    def __getstate__(self) -> dict[str, object]:
        return {"_key": self._key, "_phrases": self._phrases}

    def judge(self, outlines: list[bytes]) -> dict[int, Verdict]:
        """By index, of those that are flagged. Each outline ends with its newline."""
        ends = list(accumulate(map(len, outlines), initial=1))
        found: set[tuple[int, int]] = set()

        def note(phrase: int, _start: int, end: int, _flags: int, _context: None) -> None:
            found.add((bisect_left(ends, end) - 1, phrase))

        self._database.scan(b"".join([b"\n", *outlines]), note)
        verdicts: dict[int, Verdict] = {}
        for index, phrase in found:
            for words in self._phrases.needs[phrase]:
                if (digits := _digits_needed(words, outlines[index].lower()) if words else set()) is not None:
                    verdict = verdicts.setdefault(index, Verdict(False, digits))
                    verdict.is_sure |= not digits
                    verdict.digits |= digits
        return verdicts

    @cached_property
    def _database(self) -> Any:
        phrases, exact = self._phrases.outlines, len(_EXACT_ERROR_MARKS)
        flags = [0] * exact + [hyperscan.HS_FLAG_CASELESS] * (len(phrases) - exact)
        return literal_database(f"logs {self._key}", phrases, flags)


def _digits_needed(words: Words, outline: bytes) -> set[bytes] | None:
    """None if no digits would do."""
    digits: set[bytes] = set()
    for alternatives in words:
        if not (possible := [word for word in alternatives if outline.find(word.translate(ZEROS)) >= 0]):
            return None
        if all(map(_has_digits, possible)):
            digits.update(possible)
    return digits


def _has_digits(word: bytes) -> bool:
    return b"0" in word.translate(ZEROS)


def _phrases_of(signals: Iterable[tuple[str, Words]]) -> _Phrases:
    needs: dict[bytes, list[Words]] = defaultdict(list)
    for phrase, words in (*signals, *((mark, []) for mark in _ERROR_MARKS)):
        plain = phrase.encode()
        needs[plain.translate(ZEROS)].append([*words, [plain]] if _has_digits(plain) else words)
        if not phrase.isascii():
            needs[json.dumps(phrase)[1:-1].encode().translate(ZEROS)].append([])
    exact = [mark.encode() for mark in _EXACT_ERROR_MARKS]
    nothing_else: list[Words] = [[]]
    return _Phrases([*exact, *needs], [nothing_else] * len(exact) + list(needs.values()))
