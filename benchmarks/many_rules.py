"""A pack that brings the rules and their patterns to ten times as many."""

from __future__ import annotations

import json
import random
from pathlib import Path

from analyzer.rulebook.schema import Rulebook

_WORDS_PER_PHRASE = 4


def write_pack(folder: Path, rulebook: Rulebook) -> Path:
    """Its phrases are made of the built-in phrases' words, so that they nearly match real logs as often."""
    chance = random.Random(1)
    phrases = (phrase for phrases in rulebook.phrases.values() for phrase in phrases)
    words = [word for phrase in phrases for word in phrase.split() if word.isascii() and word.isalpha()]
    per_rule = -(-sum(map(len, rulebook.phrases.values())) // len(rulebook.rules))
    folder.mkdir()
    for number in range(9 * len(rulebook.rules)):
        texts = [" ".join(chance.choices(words, k=_WORDS_PER_PHRASE)) + r" (?<detail>\S+)" for _ in range(per_rule)]
        rule = {"cause": f"extra.rule-{number}", "title": f"Extra rule {number}", "detect": [{"text": texts}]}
        (folder / f"rule-{number}.yaml").write_text(json.dumps(rule), encoding="utf-8")
    return folder
