"""Recognises signals, failures and mentioned objects in one decoded record."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection

from analyzer.cluster.objects import Ref
from analyzer.matching.occurrences import Hit
from analyzer.matching.scanner import Scanner
from analyzer.rulebook.patterns import Match, found, search
from analyzer.rulebook.schema import Origin, Rulebook, Signal

_MAX_VALUE = 1000


class TextMatcher:
    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self.scanner = Scanner(rulebook)
        self._signals_of: dict[str, list[str]] = defaultdict(list)
        for name, signal in rulebook.signals.items():
            for pattern in signal.text:
                self._signals_of[pattern].append(name)
        clauses = (clause for rule in rulebook.rules.values() for clause in rule.detect)
        self.operations = frozenset(clause.signal for clause in clauses if clause.failure)

    def hits(self, text: str, origins: Collection[Origin], writer: str = "") -> list[Hit]:
        return self.hits_among(self.scanner.candidates(self.scanner.phrases_in(text)), text, origins, writer)

    def hits_among(self, patterns: Collection[str], text: str, origins: Collection[Origin], writer: str) -> list[Hit]:
        """Tries only `patterns`. `writer` is empty if unknown."""
        signals = self.rulebook.signals
        hits = []
        for name in sorted({name for pattern in patterns for name in self._signals_of[pattern]}):
            signal = signals[name]
            if signal.origins and not any(origin in signal.origins for origin in origins):
                continue
            if signal.writer and writer and not found(signal.writer, writer):
                continue
            match = next(filter(None, (search(p, text) for p in signal.text if p in patterns)), None)
            if match and not any(found(veto, text) for veto in signal.unless):
                hits.append(self._hit(name, signal, match, text))
        overridden = {name for hit in hits for name in signals[hit.signal].overrides}
        hits = [hit for hit in hits if hit.signal not in overridden]
        return [hit for hit in hits if signals[hit.signal].harmless] or hits

    def mention(self, text: str) -> Ref | None:
        for mention in self.rulebook.mentions.values():
            for pattern in mention.text:
                if (match := search(pattern, text)) and (values := _captures(match)).get("name"):
                    return Ref(values.get("kind", mention.kind), values.get("namespace", ""), values["name"])
        return None

    def _hit(self, name: str, signal: Signal, match: Match, text: str) -> Hit:
        hit = Hit(name, _captures(match), start=match.start(), match=match[0][:_MAX_VALUE])
        for pattern in signal.extract:
            if extra := search(pattern, text):
                hit.values = _captures(extra) | hit.values
        if name in self.operations:
            self._add_failure(hit, text)
        return hit

    def _add_failure(self, hit: Hit, text: str) -> None:
        for name, failure in self.rulebook.failures.items():
            for pattern in failure.text:
                if match := search(pattern, text, hit.start):
                    hit.failure, hit.values = name, _captures(match) | hit.values
                    return


def _captures(match: Match) -> dict[str, str]:
    return {name: value[:_MAX_VALUE] for name, value in match.groupdict().items() if value}
