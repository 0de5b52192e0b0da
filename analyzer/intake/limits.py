"""Bounds on what an input may cost, set well above real bundles."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, fields

from analyzer.lazy_regex import lazy_regex

KB, MB, GB, TB = 1 << 10, 1 << 20, 1 << 30, 1 << 40

_UNITS = {"T": TB, "G": GB, "M": MB, "K": KB, "": 1}
_AMOUNT = lazy_regex(r"(\d{1,20}(?:\.\d{1,6})?) ?(?:([KMGT])I?)?B?", re.IGNORECASE | re.ASCII)
_SIZES = frozenset({"unpacked_size", "line_length", "document_size"})


@dataclass(frozen=True, slots=True)
class Limits:
    unpacked_size: int = 100 * GB
    expansion_ratio: int = 500
    members: int = 250_000
    nesting: int = 8
    line_length: int = 32 * MB
    document_size: int = 384 * MB
    yaml_aliases: int = 100_000

    @classmethod
    def parse(cls, pairs: Iterable[str]) -> Limits:
        """The defaults, changed by `NAME=VALUE` pairs such as `unpacked-size=20G`."""
        known = [field.name for field in fields(cls)]
        chosen: dict[str, int] = {}
        for pair in pairs:
            written, equals, value = pair.partition("=")
            name = written.strip().lower().replace("-", "_")
            if not equals:
                raise ValueError(f"a limit is written NAME=VALUE, such as unpacked-size=200G, not {pair!r}")
            if name not in known:
                raise ValueError(f"unknown limit {written!r}; the limits are {', '.join(map(_flag_name, known))}")
            amount = _AMOUNT.fullmatch(value.strip())
            number = int(float(amount[1]) * _UNITS[(amount[2] or "").upper()]) if amount else 0
            if number < 1:
                raise ValueError(f"limit {_flag_name(name)} needs a positive number such as 800 or 20G, not {value!r}")
            chosen[name] = number
        return cls(**chosen)

    def describe(self, name: str) -> str:
        """A limit as messages name it: `the line-length limit of 32M`."""
        return f"the {_flag_name(name)} limit of {_written(name, getattr(self, name))}"

    def remedy(self, name: str) -> str:
        return f"If you trust the input, raise it: --limit {_flag_name(name)}={_written(name, getattr(self, name) * 4)}"


def _flag_name(name: str) -> str:
    return name.replace("_", "-")


def _written(name: str, value: int) -> str:
    if name not in _SIZES:
        return str(value)
    return next(f"{value // size}{unit}" for unit, size in _UNITS.items() if value % size == 0)
