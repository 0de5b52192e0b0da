"""Folds occurrences together, so that their number stays bounded however much a log varies."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import Protocol, TypeVar

from analyzer.matching.occurrences import Hit

# With more templates than this in one log, they differ by ids of a form that templates do not know.
_MOST_TEMPLATES = 2000
_LEAST_PER_GROUP = 16
_STEM_WORDS = 3


class Foldable(Protocol):
    @property
    def count(self) -> int: ...
    @property
    def hits(self) -> list[Hit]: ...
    @property
    def template(self) -> str: ...
    @property
    def position(self) -> int: ...


_K = TypeVar("_K")
_F = TypeVar("_F", bound=Foldable)


def thin(entries: dict[_K, _F], budget: int, absorb: Callable[[_F, _F], None]) -> None:
    """Brings `entries` down towards `budget`. `absorb(heir, other)` adds an entry to a later one.

    Only a crowd is thinned: entries with the same signals, failures and template that differ in addresses or ids.
    Its most repeated and its latest members stay apart. So a rare fault or error is kept, however late it comes.
    """
    if len(entries) > max(budget, _LEAST_PER_GROUP):
        _thin_groups(entries, budget, absorb, lambda entry: (_signals(entry), entry.template))
    if len(entries) > _MOST_TEMPLATES:
        _thin_groups(entries, budget, absorb, lambda entry: (_signals(entry), *entry.template.split()[:_STEM_WORDS]))
    if len(entries) > _MOST_TEMPLATES:
        _thin_groups(entries, _MOST_TEMPLATES, absorb, _signals)


def add_minutes(total: dict[int, int], minutes: dict[int, int]) -> None:
    for minute, count in minutes.items():
        total[minute] = total.get(minute, 0) + count


def _signals(entry: Foldable) -> Hashable:
    return tuple([(hit.signal, hit.failure) for hit in entry.hits])


def _thin_groups(
    entries: dict[_K, _F], budget: int, absorb: Callable[[_F, _F], None], group_of: Callable[[_F], Hashable]
) -> None:
    groups: dict[Hashable, list[_K]] = defaultdict(list)
    for key, entry in entries.items():
        groups[group_of(entry)].append(key)
    share = _share(map(len, groups.values()), budget)
    for keys in groups.values():
        if len(keys) > share:
            keys.sort(key=lambda key: entries[key].position, reverse=True)
            latest, others = keys[: share // 2], keys[share // 2 :]
            repeated = set(sorted(others, key=lambda key: -entries[key].count)[: share - len(latest) - 1])
            heir, *rest = (key for key in others if key not in repeated)
            for key in rest:
                absorb(entries[heir], entries.pop(key))


def _share(sizes: Iterable[int], budget: int) -> int:
    """How many each group may keep, once the small groups have all theirs."""
    ordered = sorted(sizes)
    for index, size in enumerate(ordered):
        if size * (len(ordered) - index) > budget:
            return max(budget // (len(ordered) - index), _LEAST_PER_GROUP)
        budget -= size
    return ordered[-1]
