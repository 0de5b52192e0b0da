"""Loads the rules, from the cache where it is current."""

from __future__ import annotations

import os
from collections.abc import Sequence

from analyzer.rulebook.cache import cached, code_revision
from analyzer.rulebook.packs import RuleFile, digest_of, read_packs
from analyzer.rulebook.schema import Rulebook
from analyzer.version import __version__


def load_rules(packs: Sequence[str | os.PathLike[str]] = ()) -> Rulebook:
    """The built-in rules with `packs` laid over them. RuleError names the file and line of each problem."""
    files = read_packs(packs)
    digest = digest_of(files)
    revision = code_revision(os.path.dirname(__file__))
    # The rulebook says where each rule stands, so two checkouts cannot share one.
    key = f"rules {__version__} {revision} {digest} {[file.shown_path for file in files]!a}"
    return cached(key, Rulebook, lambda: _compile(files, digest))


def _compile(files: list[RuleFile], digest: str) -> Rulebook:
    from analyzer.rulebook.compiler import compile_rules

    return compile_rules(files, digest)
