"""Turns a parsed JMESPath expression into nested functions, which run several times as fast as its interpreter.

The common kinds of node are compiled. The rest, and the meaning of every function, are left to the library.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

Searcher = Callable[[Any], Any]


def compile_tree(node: Any, interpreter: Any, call_function: Callable[[str, list[Any]], Any]) -> Searcher:
    kind, value = node["type"], node.get("value")
    if (keys := _keys(node)) is not None:
        return _path(keys)
    if kind == "literal":
        return lambda _: value
    if kind not in _BUILDERS and kind != "function_expression" and (kind, value) not in _EQUALITIES:
        return lambda current: interpreter.visit(node, current)
    parts = [compile_tree(child, interpreter, call_function) for child in node["children"]]
    if kind == "function_expression":
        return lambda current: call_function(value, [part(current) for part in parts])
    if kind == "comparator":
        return _equality(*parts, wanted=value == "eq")
    return _BUILDERS[kind](*parts)


def is_true(value: Any) -> bool:
    """Unlike Python, JMESPath takes 0 for true."""
    return bool(value) or not (value is None or value is False or isinstance(value, str | list | dict))


def _keys(node: Any) -> list[str] | None:
    if node["type"] == "field":
        return [node["value"]]
    if node["type"] in ("identity", "current"):
        return []
    if node["type"] == "subexpression" and all(child["type"] == "field" for child in node["children"]):
        return [child["value"] for child in node["children"]]
    return None


def _path(keys: list[str]) -> Searcher:
    def follow(value: Any) -> Any:
        for key in keys:
            if not isinstance(value, dict):
                return None
            value = value.get(key)
        return value

    return follow


def _chain(*steps: Searcher) -> Searcher:
    def follow(value: Any) -> Any:
        for step in steps:
            value = step(value)
        return value

    return follow


def _equality(left: Searcher, right: Searcher, *, wanted: bool) -> Searcher:
    def compare(value: Any) -> bool:
        one, other = left(value), right(value)
        return (one == other and isinstance(one, bool) == isinstance(other, bool)) is wanted

    return compare


def _and(left: Searcher, right: Searcher) -> Searcher:
    return lambda value: right(value) if is_true(first := left(value)) else first


def _or(left: Searcher, right: Searcher) -> Searcher:
    return lambda value: first if is_true(first := left(value)) else right(value)


def _not(inner: Searcher) -> Searcher:
    return lambda value: not is_true(inner(value))


def _projection(base: Searcher, each: Searcher, condition: Searcher | None = None) -> Searcher:
    def project(value: Any) -> list[Any] | None:
        items = base(value)
        if not isinstance(items, list):
            return None
        if condition is not None:
            items = [item for item in items if is_true(condition(item))]
        return [result for item in items if (result := each(item)) is not None] if items else []

    return project


def _flatten(base: Searcher) -> Searcher:
    def flatten(value: Any) -> list[Any] | None:
        items = base(value)
        if not isinstance(items, list):
            return None
        return [inner for item in items for inner in (item if isinstance(item, list) else [item])]

    return flatten


def _list(*parts: Searcher) -> Searcher:
    return lambda value: None if value is None else [part(value) for part in parts]


_EQUALITIES = (("comparator", "eq"), ("comparator", "ne"))
_BUILDERS: dict[str, Callable[..., Searcher]] = {
    "subexpression": _chain,
    "index_expression": _chain,
    "pipe": _chain,
    "and_expression": _and,
    "or_expression": _or,
    "not_expression": _not,
    "projection": _projection,
    "filter_projection": _projection,
    "flatten": _flatten,
    "multi_select_list": _list,
}
