"""Registers facts, and computes each when a rule first reads it."""

from __future__ import annotations

import importlib
import pkgutil
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from analyzer.cluster import facts as package
from analyzer.cluster.objects import KubeObject
from analyzer.cluster.state import Cluster
from analyzer.readers.records import Json

ANY_KIND = "*"

Fact = Callable[[KubeObject, Cluster], Any]
_F = TypeVar("_F", bound=Fact)

_FACTS: dict[tuple[str, str], Fact] = {}


def fact(*kinds: str) -> Callable[[_F], _F]:
    """Offers the function to rules under its own name. Its docstring's first line documents it."""

    def register(function: _F) -> _F:
        for kind in kinds:
            _FACTS[kind, function.__name__] = function
        return function

    return register


@cache
def known_facts() -> dict[tuple[str, str], Fact]:
    """By kind and name."""
    for module in pkgutil.iter_modules(package.__path__):
        importlib.import_module(f"{package.__name__}.{module.name}")
    return _FACTS


class _LazyFacts(dict[str, Any]):
    """A dict, because JMESPath and Jinja only look into those."""

    def __init__(self, obj: KubeObject, cluster: Cluster) -> None:
        super().__init__()
        self._obj, self._cluster = obj, cluster

    def __missing__(self, name: str) -> Any:
        computed = self._obj.facts
        if name not in computed:
            function = known_facts().get((self._obj.kind, name)) or known_facts().get((ANY_KIND, name))
            computed[name] = function(self._obj, self._cluster) if function else None
        return computed[name]

    def get(self, name: str, default: Any = None) -> Any:
        value = self[name]
        return default if value is None else value


def with_facts(obj: KubeObject, cluster: Cluster) -> Json:
    """The object as rules see it."""
    metadata = obj.body.get("metadata")
    identity = {"name": obj.name if obj.ref.is_named else "", "namespace": obj.namespace}
    return {
        **obj.body,
        "kind": obj.kind,
        "metadata": {**metadata, **identity} if isinstance(metadata, dict) else identity,
        "facts": _LazyFacts(obj, cluster),
    }
