"""Recognises signals, failures and mentioned objects in one decoded record."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection

from analyzer.cluster.objects import Ref
from analyzer.matching.clipping import clip
from analyzer.matching.occurrences import Hit
from analyzer.matching.outlines import OutlineScanner
from analyzer.matching.scanner import Scanner
from analyzer.rulebook.patterns import Match, found, search
from analyzer.rulebook.schema import Origin, Rulebook, Signal

_MAX_VALUE = 1000


class TextMatcher:
    """Where a method takes `patterns`, it tries no others."""

    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self.scanner = Scanner(rulebook)
        self.outlines = OutlineScanner(self.scanner)
        self._signals_of: dict[str, list[str]] = defaultdict(list)
        for name, signal in rulebook.signals.items():
            for pattern in signal.text:
                self._signals_of[pattern].append(name)
        self._failure_of: dict[str, tuple[int, str, str]] = {}
        for name, failure in rulebook.failures.items():
            for pattern in failure.text:
                self._failure_of.setdefault(pattern, (len(self._failure_of), pattern, name))
        self._writers: dict[str, tuple[str, bool]] = {}  # the last answer of each pattern
        self._mentions = [(pattern, entry.kind) for entry in rulebook.mentions.values() for pattern in entry.text]
        self._mention_patterns = frozenset(pattern for pattern, _ in self._mentions)
        clauses = (clause for rule in rulebook.rules.values() for clause in rule.detect)
        self.operations = frozenset(clause.signal for clause in clauses if clause.failure)
        causes = (rule for rule in rulebook.rules.values() if rule.level == "cause")
        self.naming = frozenset(clause.signal for rule in causes for clause in rule.detect)

    def hits(self, text: str, origins: Collection[Origin], writer: str = "") -> list[Hit]:
        """`writer` is empty if unknown."""
        return self.settle(self.matches(self.scanner.candidates(text), text, origins), writer)

    def matches(self, patterns: Collection[str], text: str, origins: Collection[Origin]) -> list[Hit]:
        """Every signal in the text, whoever wrote it and whatever overrides it."""
        signals = self.rulebook.signals
        hits = []
        for name in sorted({name for names in filter(None, map(self._signals_of.get, patterns)) for name in names}):
            signal = signals[name]
            if signal.origins and not any(origin in signal.origins for origin in origins):
                continue
            for pattern in signal.text:
                if pattern in patterns and (match := search(pattern, text)):
                    if not (signal.unless and any(veto in patterns and found(veto, text) for veto in signal.unless)):
                        hits.append(self._hit(name, signal, match, patterns))
                        hits[-1].values |= self.rulebook.hints.get(pattern, {})
                    break
        return hits

    def settle(self, matches: list[Hit], writer: str) -> list[Hit]:
        """Those that count."""
        signals = self.rulebook.signals
        hits = [hit for hit in matches if self._may_write(writer, hit.signal)] if writer else matches
        if len(hits) < 2:
            return hits
        overridden = {name for hit in hits for name in signals[hit.signal].overrides}
        hits = [hit for hit in hits if hit.signal not in overridden]
        return [hit for hit in hits if signals[hit.signal].harmless] or hits

    def failure_in(self, text: str, start: int = 0, patterns: Collection[str] | None = None) -> Hit | None:
        """How something failed, whatever the operation. The hit has no signal."""
        patterns = self.scanner.candidates(text) if patterns is None else patterns
        for _, pattern, failure in sorted(filter(None, map(self._failure_of.get, patterns))):
            if match := search(pattern, text, start):
                values = self.rulebook.hints.get(pattern, {}) | _captures(match)
                return Hit("", values, failure, match.start(), clip(match[0], _MAX_VALUE))
        return None

    def mention(self, patterns: Collection[str], text: str) -> Ref | None:
        if self._mention_patterns.isdisjoint(patterns):
            return None
        for pattern, kind in self._mentions:
            if pattern in patterns and (match := search(pattern, text)) and (values := _captures(match)).get("name"):
                return Ref(values.get("kind", kind), values.get("namespace", ""), values["name"])
        return None

    def _may_write(self, writer: str, signal: str) -> bool:
        if not (pattern := self.rulebook.signals[signal].writer):
            return True
        if self._writers.get(pattern, ("",))[0] != writer:
            self._writers[pattern] = writer, found(pattern, writer)
        return self._writers[pattern][1]

    def _hit(self, name: str, signal: Signal, match: Match, patterns: Collection[str]) -> Hit:
        hit, text = Hit(name, _captures(match), "", match.start(), clip(match[0], _MAX_VALUE)), match.string
        for pattern in signal.extract:
            if pattern in patterns and (extra := search(pattern, text)):
                hit.values = _captures(extra) | hit.values
        if name in self.operations and (failed := self.failure_in(text, hit.start, patterns)):
            hit.failure, hit.values = failed.failure, failed.values | hit.values
        return hit


def _captures(match: Match) -> dict[str, str]:
    if match.lastindex is None:
        return {}
    if len(match.string) <= _MAX_VALUE:
        return {name: value for name, value in match.groupdict().items() if value}
    return {name: kept for name, value in match.groupdict().items() if value and (kept := clip(value, _MAX_VALUE))}
