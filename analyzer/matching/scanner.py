"""Finds, at the speed of memory, where a pattern could match or a line could be an error."""

from __future__ import annotations

import contextlib
import json
import zlib
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import hyperscan

from analyzer.rulebook.cache import read_entry, write_entry
from analyzer.rulebook.schema import Rulebook

_KLOG_ERRORS = [f"{before}{level}{month}" for before in '\n ">' for level in "EF" for month in "01"]
_EXACT_ERROR_MARKS = [*_KLOG_ERRORS, "ERROR", "ERRO[", "FATA", "SEVERE", "CRIT", "Exception", "Traceback (", "✗", "❌"]
_ERROR_MARKS = [
    *(
        f"{key}{level}"
        for key in ("=", '="', '=\\"', '":"', '": "', '\\":\\"')
        for level in ("error", "fatal", "panic")
    ),
    *("error:", "[error]", "[emerg]", "[crit]", "\terror\t", "fatal:", "fatal error", "panic:", "error from server"),
]


class Scanner:
    """Phrases are numbered. `patterns[n]` are the patterns that phrase n lets in; none if it only marks an error."""

    def __init__(self, rulebook: Rulebook) -> None:
        by_phrase: dict[str, list[str]] = defaultdict(list, {mark: [] for mark in _ERROR_MARKS})
        for pattern, phrases in rulebook.phrases.items():
            for phrase in phrases:
                by_phrase[phrase].append(pattern)
                if not phrase.isascii():
                    by_phrase[json.dumps(phrase)[1:-1]].append(pattern)
        self.patterns: list[list[str]] = [*by_phrase.values(), *([] for _ in _EXACT_ERROR_MARKS)]
        self._database = _database(list(by_phrase), _EXACT_ERROR_MARKS)

    def phrases_in(self, text: str) -> set[int]:
        found: set[int] = set()
        self._database.scan(text.encode(errors="replace"), lambda number, *_: found.add(number))
        return found

    def flag_lines(self, data: bytes) -> dict[int, set[int]]:
        """For each line that holds a phrase: where it starts, and its phrases."""
        flagged: dict[int, set[int]] = {}
        if data[:1] in (b"E", b"F"):
            flagged[0] = set()
        line_end, phrases = -1, set[int]()

        def note(number: int, _start: int, end: int, *_: object) -> None:
            nonlocal line_end, phrases
            if end > line_end:
                phrases = flagged.setdefault(data.rfind(b"\n", 0, end) + 1, set())
                line_end = data.find(b"\n", end) % (len(data) + 1)
            phrases.add(number)

        self._database.scan(data, note)
        return flagged

    def candidates(self, phrases: Iterable[int]) -> set[str]:
        return {pattern for number in phrases for pattern in self.patterns[number]}


def _database(caseless: list[str], exact: list[str]) -> Any:
    expressions = [phrase.encode() for phrase in (*caseless, *exact)]
    fingerprint = zlib.crc32(b"\0".join(expressions))
    key = f"scanner {len(caseless)} {len(exact)} {fingerprint}"
    if cached := read_entry(key):
        # Fails if the cache came from another processor or another version of the library.
        with contextlib.suppress(hyperscan.error):
            database = hyperscan.loadb(cached, hyperscan.HS_MODE_BLOCK)
            database.scratch = hyperscan.Scratch(database)
            return database
    database = hyperscan.Database(mode=hyperscan.HS_MODE_BLOCK)
    flags = [hyperscan.HS_FLAG_CASELESS] * len(caseless) + [0] * len(exact)
    database.compile(expressions=expressions, ids=list(range(len(expressions))), flags=flags, literal=True)
    write_entry(key, hyperscan.dumpb(database))
    return database
