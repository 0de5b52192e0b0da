"""Everything that tests a pack: its rules' examples and its labelled cases."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from analyzer.api.engine import Engine
from analyzer.authoring.cases import check_case, find_cases
from analyzer.authoring.examples import check_example
from analyzer.authoring.lint import is_in
from analyzer.rulebook.packs import CASES_FOLDER
from analyzer.rulebook.schema import Place, Rulebook


@dataclass(frozen=True, slots=True)
class Trial:
    """`run` returns what went wrong."""

    name: str
    place: Place
    run: Callable[[], list[str]]


def trials_of(rulebook: Rulebook, pack: Path) -> Iterator[Trial]:
    engine = Engine(rulebook)
    for cause, rule in rulebook.rules.items():
        if is_in(rulebook.places[cause], pack):
            for number, example in enumerate(rule.examples, 1):
                yield Trial(cause, rulebook.places[f"{cause}@{number}"], partial(check_example, engine, rule, example))
    for case in find_cases(pack / CASES_FOLDER):
        yield Trial(case.name, Place(str(case / "case.yaml"), 0), partial(check_case, engine, case))
