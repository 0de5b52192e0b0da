"""Finds the undecoded lines that could hold a signal or be an error, by their outlines: with every digit as 0."""

from __future__ import annotations

import json
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from hashlib import blake2b
from itertools import accumulate
from typing import Any

import hyperscan
from msgspec import Struct

from analyzer.matching.scanner import Scanner, Words, has_all, literal_database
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
# A long word with a digit, or a generated name.
_ID = re.compile(rb"[^A-Za-z0](?=[A-Za-z0]{5})(?:(?=[A-Za-z]*+0)[A-Za-z0]{7,}+|[bcdfghj-np-tv-z0]{5,10}+\b)")
_HEXADECIMAL = b"0abcdef"
_STATUS = re.compile(rb'000(?![\w.])(?<=[ :=("]...)')


class Flag(Struct, frozen=True, gc=False):
    """`message` is the same for lines that differ only in numbers, ids and generated names.

    `digits` are words of patterns that the outline's lines may hold. Unless it `is_sure`, a line needs one of them.
    """

    message: bytes
    is_sure: bool
    digits: tuple[bytes, ...]
    statuses: tuple[int, ...]  # where a status could stand


class _Need(Struct, array_like=True):
    """What a pattern needs beside its phrase. Of each list in `words`, one word; of each in `numbered`, one too."""

    words: list[list[bytes]]
    numbered: list[dict[bytes, bytes]]  # each word with its outline


class _Phrases(Struct, array_like=True):
    outlines: list[bytes]
    needs: list[list[_Need]]  # for each pattern that has the phrase


class OutlineScanner:
    """It can be sent to another process."""

    def __init__(self, scanner: Scanner) -> None:
        self._scanner, self._key = scanner, scanner.key

    def __getstate__(self) -> dict[str, object]:
        """With the phrases at hand, the other process needs no rules."""
        return {"_key": self._key, "_phrases": self._phrases}

    def flag(self, outlines: list[bytes]) -> dict[bytes, Flag | None]:
        """Each outline but the last ends with its newline."""
        ends = list(accumulate(map(len, outlines), initial=1))
        found: dict[int, set[int]] = defaultdict(set)

        def note(phrase: int, _start: int, end: int, _flags: int, _context: None) -> None:
            found[bisect_left(ends, end) - 1].add(phrase)

        self._database.scan(b"".join([b"\n", *outlines]), note)
        flags: dict[bytes, Flag | None] = dict.fromkeys(outlines)
        shared: dict[Flag | None, Flag | None] = {}
        for index, phrases in found.items():
            flag = self._flag(outlines[index], phrases)
            flags[outlines[index]] = shared.setdefault(flag, flag)
        return flags

    def _flag(self, outline: bytes, phrases: set[int]) -> Flag | None:
        lowered, is_sure = outline.lower(), False
        digits: set[bytes] = set()
        for phrase in phrases:
            for need in self._phrases.needs[phrase]:
                wanted = _digits_wanted(need.numbered, lowered) if need.numbered else []
                if wanted is not None and (wanted or not is_sure) and has_all(need.words, lowered):
                    is_sure = is_sure or not wanted
                    digits.update(wanted)
        if not (is_sure or digits):
            return None
        message = _ID.sub(b"", outline).translate(None, _HEXADECIMAL).rstrip()
        statuses = tuple(map(re.Match.start, _STATUS.finditer(outline)))
        return Flag(blake2b(message, digest_size=8).digest(), is_sure, tuple(sorted(digits)), statuses)

    @cached_property
    def _phrases(self) -> _Phrases:
        return cached(f"outlines {self._key}", _Phrases, lambda: _phrases_of(self._scanner.signal_phrases()))

    @cached_property
    def _database(self) -> Any:
        phrases, exact = self._phrases.outlines, len(_EXACT_ERROR_MARKS)
        flags = [0] * exact + [hyperscan.HS_FLAG_CASELESS] * (len(phrases) - exact)
        return literal_database(f"logs {self._key}", phrases, flags)


def _digits_wanted(choices: list[dict[bytes, bytes]], outline: bytes) -> list[bytes] | None:
    """None if no digits would do."""
    wanted = []
    for choice in choices:
        possible = []
        for word, outlined in choice.items():
            if outline.find(outlined) >= 0:
                if outlined.find(b"0") < 0:
                    break  # this one is there, whatever the digits
                possible.append(word)
        else:
            if not possible:
                return None
            wanted += possible
    return wanted


def _phrases_of(signals: Iterable[tuple[str, Words]]) -> _Phrases:
    needs: dict[bytes, list[_Need]] = defaultdict(list)
    for phrase, words in (*signals, *((mark, []) for mark in _ERROR_MARKS)):
        choices = [{word: word.translate(ZEROS) for word in choice} for choice in ([phrase.encode()], *words)]
        numbered = [choice for choice in choices if b"0" in b"".join(choice.values())]
        plain = [list(choice) for choice in choices[1:] if choice not in numbered]
        needs[phrase.encode().translate(ZEROS)].append(_Need(plain, numbered))
        if not phrase.isascii():
            needs[json.dumps(phrase)[1:-1].encode().translate(ZEROS)].append(_Need([], []))
    exact = [mark.encode() for mark in _EXACT_ERROR_MARKS]
    return _Phrases([*exact, *needs], [[_Need([], [])]] * len(exact) + list(needs.values()))
