"""A rule as it is written, with the shared signals that it rests on."""

from __future__ import annotations

from itertools import takewhile
from pathlib import Path

from analyzer.rulebook.schema import Place, Rule, Rulebook


def rule_source(rule: Rule, rulebook: Rulebook) -> str:
    place = rulebook.places[rule.cause]
    parts = [f"# {place.file}\n{Path(place.file).read_text(encoding='utf-8', errors='replace').strip()}"]
    used = (name for c in rule.detect for name in (c.signal, *c.together_with, *c.without, *c.anywhere, *c.nowhere))
    for name in dict.fromkeys((*used, *rule.supported_by)):
        if "#" not in name:
            parts.append(f"# {rulebook.places[name]}\n{_entry(rulebook.places[name])}")
    return "\n---\n".join(parts)


def _entry(place: Place) -> str:
    first, *rest = Path(place.file).read_text(encoding="utf-8", errors="replace").splitlines()[place.line - 1 :]
    return "\n".join([first, *takewhile(lambda line: not line or line[0] in " -", rest)]).rstrip()
