"""Finds, at the speed of memory, which patterns could match a record."""

from __future__ import annotations

import contextlib
import hashlib
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

import hyperscan
import msgspec

from analyzer import rulebook as rulebook_package
from analyzer.rulebook.cache import cached, code_revision, read_entry, write_entry
from analyzer.rulebook.schema import Rulebook

# A phrase this long is seldom there by chance, so looking for its pattern's other words would save nothing.
_RARE_LENGTH = 24

Words = Sequence[Sequence[bytes]]
_Entry = tuple[set[str], Sequence[tuple[str, Words]]]


class _Index(msgspec.Struct, array_like=True):
    """Patterns and phrases by number. The `unscanned` patterns have no phrase."""

    phrases: list[str]
    patterns_of: list[list[int]]
    words_of: list[list[list[bytes]]]
    unscanned: list[int]


class Scanner:
    """A pattern can match only where one of its phrases and all of its words are."""

    def __init__(self, rulebook: Rulebook) -> None:
        signals = list(rulebook.phrases)
        leading = dict.fromkeys([*signals, *(text for entry in rulebook.mentions.values() for text in entry.text)])
        details = [text for failure in rulebook.failures.values() for text in failure.text]
        details += [text for signal in rulebook.signals.values() for text in (*signal.unless, *signal.extract)]
        details += [text for mark in rulebook.marks.values() for text in mark.text]
        self._patterns = list(dict.fromkeys([*leading, *details]))
        self._signal_patterns, self._leading_patterns = len(signals), len(leading)
        folders = (*rulebook_package.__path__, os.path.dirname(__file__))
        fingerprint = hashlib.sha256(msgspec.msgpack.encode([len(signals), self._patterns])).hexdigest()
        self.key = f"{fingerprint} {[code_revision(folder) for folder in folders]}"
        self._index = cached(f"phrases {self.key}", _Index, lambda: _index_of(self._patterns))
        self._by_phrase: dict[int, _Entry] = {}
        self._always = {self._patterns[number] for number in self._index.unscanned}

    def candidates(self, text: str) -> set[str]:
        """The patterns that could match a decoded record, of all that run on records."""
        data = text.encode(errors="replace")
        found: list[int] = []
        self._text_database.scan(data, lambda number, _start, _end, _flags, _context: found.append(number))
        candidates = self._always.copy()
        lowered = b""
        for phrase in found:
            plain, conditional = self._by_phrase.get(phrase) or self._sort_patterns(phrase)
            candidates |= plain
            for pattern, words in conditional:
                if has_all(words, lowered := lowered or data.lower()):
                    candidates.add(pattern)
        return candidates

    def _sort_patterns(self, phrase: int) -> _Entry:
        """Most patterns that only add detail are never run, so their words are not looked for."""
        plain, conditional = set(), []
        for number in self._index.patterns_of[phrase]:
            if number < self._leading_patterns and (words := self._index.words_of[number]):
                conditional.append((self._patterns[number], words))
            else:
                plain.add(self._patterns[number])
        entry = self._by_phrase[phrase] = plain, conditional
        return entry

    @cached_property
    def _text_database(self) -> Any:
        phrases = [phrase.encode() for phrase in self._index.phrases]
        flags = [hyperscan.HS_FLAG_CASELESS | hyperscan.HS_FLAG_SINGLEMATCH] * len(phrases)
        return literal_database(f"texts {self.key}", phrases, flags)

    def signal_phrases(self) -> Iterator[tuple[str, Words]]:
        """Each phrase of a signal's pattern, with that pattern's other words."""
        index = self._index
        for phrase, patterns in zip(index.phrases, index.patterns_of, strict=True):
            for number in patterns:
                if number < self._signal_patterns:
                    yield phrase, index.words_of[number] if len(phrase) < _RARE_LENGTH else []


def has_all(words: Words, lowered: bytes) -> bool:
    for alternatives in words:
        for word in alternatives:
            if lowered.find(word) >= 0:
                break
        else:
            return False
    return True


def _index_of(patterns: Iterable[str]) -> _Index:
    from analyzer.rulebook.phrases import required_phrases, required_words

    by_phrase: dict[str, list[int]] = defaultdict(list)
    words_of, unscanned = [], []
    for number, pattern in enumerate(patterns):
        words_of.append([[word.encode() for word in words] for words in required_words(pattern)])
        try:
            for phrase in required_phrases(pattern):
                by_phrase[phrase].append(number)
        except ValueError:
            unscanned.append(number)
    return _Index(list(by_phrase), list(by_phrase.values()), words_of, unscanned)


def literal_database(key: str, phrases: list[bytes], flags: list[int]) -> Any:
    if stored := read_entry(key):
        # Fails if the cache came from another processor or another version of the library.
        with contextlib.suppress(hyperscan.error):
            database = hyperscan.loadb(stored, hyperscan.HS_MODE_BLOCK)
            database.scratch = hyperscan.Scratch(database)
            return database
    database = hyperscan.Database(mode=hyperscan.HS_MODE_BLOCK)
    database.compile(expressions=phrases, ids=list(range(len(phrases))), flags=flags, literal=True)
    write_entry(key, hyperscan.dumpb(database))
    return database
