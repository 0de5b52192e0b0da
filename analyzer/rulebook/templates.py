"""Fills rule text with values from the bundle, which are untrusted."""

from __future__ import annotations

import re
import shlex
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from jinja2 import Template
    from jinja2.sandbox import SandboxedEnvironment

# No loops, calls or arithmetic: a template cannot run long or grow large.
_ALLOWED_NODES = frozenset(
    {
        *("Template", "Output", "TemplateData", "Name", "Const", "Getattr", "Getitem", "Concat", "List", "Tuple"),
        *("If", "CondExpr", "Compare", "Operand", "And", "Or", "Not", "Filter", "Test"),
    }
)
_FILTERS = ("default", "first", "join", "length", "lower", "upper")
_MAX_VALUE = 400
# Values are fenced while rendering, so that quoting can follow from where in the text they land.
_OPEN, _CLOSE, _UNKNOWN = "\x01", "\x02", "\x03"
_FENCED = re.compile(f"{_OPEN}([^{_CLOSE}]*){_CLOSE}")
_CONTROL = re.compile(r"[\x00-\x1f\x7f]+")


def check_template(source: str) -> None:
    """ValueError if it cannot be used."""
    if "{" not in source:
        return
    from jinja2 import TemplateSyntaxError, nodes

    try:
        tree = _environment().parse(source)
    except (TemplateSyntaxError, RecursionError) as error:
        raise ValueError(f"is not a valid template: {error}") from None
    for node in tree.find_all(nodes.Node):
        if type(node).__name__ not in _ALLOWED_NODES:
            raise ValueError(f"uses {type(node).__name__}, which templates do not allow")
        if isinstance(node, nodes.Filter) and node.name not in _FILTERS:
            raise ValueError(f"uses the filter {node.name}; the filters are {', '.join(_FILTERS)}")
        if isinstance(node, nodes.Filter) and node.name == "join" and len(list(node.find_all(nodes.Filter))) > 2:
            raise ValueError("nests too many filters under join")


def names_in(source: str) -> set[str]:
    from jinja2 import meta

    return meta.find_undeclared_variables(_environment().parse(source)) if "{" in source else set()


def prose(source: str, values: Mapping[str, Any]) -> str:
    """A sentence. What stands between backticks is a command."""
    parts = _render(source, values).split("`")
    filled = (_as_command(part) if index % 2 else _as_prose(part) for index, part in enumerate(parts))
    return "`".join(filled).strip()


def command(source: str, values: Mapping[str, Any]) -> str:
    return _as_command(_render(source, values)).strip()


def unknown_in_prose(source: str, values: Mapping[str, Any]) -> list[str]:
    """Placeholders that the sentence would show outside commands."""
    text = "".join(_render(source, values).split("`")[::2])
    return [value[1:] for value in _FENCED.findall(text) if value.startswith(_UNKNOWN)]


def _render(source: str, values: Mapping[str, Any]) -> str:
    if "{" not in source:
        return source
    from jinja2 import TemplateError

    try:
        return _template(source).render({name: value for name, value in values.items() if value not in (None, "")})
    except (TemplateError, TypeError, ValueError):
        # A comparison with a value that this input does not show. The text without its logic still helps.
        return _template(re.sub(r"\{%.*?%\}|\{\{[^}]*[<>][^}]*\}\}", "", source)).render()


def _as_prose(text: str) -> str:
    return re.sub(" {2,}", " ", _FENCED.sub(lambda match: match[1].lstrip(_UNKNOWN), text))


def _as_command(text: str) -> str:
    result, quote = [], ""
    for index, part in enumerate(_FENCED.split(text)):
        if index % 2:
            result.append(_quoted(part.lstrip(_UNKNOWN), quote))
            continue
        result.append(part)
        for mark in re.findall(r"""\\.|['"]""", part):
            if mark == quote:
                quote = ""
            elif not quote and len(mark) == 1:
                quote = mark
    return "".join(result)


def _quoted(value: str, open_quote: str) -> str:
    if not value:
        return ""
    if open_quote == "'":
        return value.replace("'", "'\\''")
    if open_quote == '"':
        return value if shlex.quote(value) == value else f'"{shlex.quote(value)}"'
    # A name never starts with a dash, and the program would take it for an option.
    return shlex.quote(value.lstrip("-"))


def _fence(value: object) -> str:
    from jinja2 import Undefined

    if isinstance(value, Undefined):
        name = value._undefined_name
        placeholder = "KIND/NAME" if name == "ref" else re.sub(r"\W", "_", str(name)).upper()
        text = _UNKNOWN + placeholder if name else ""
    elif value is None:
        text = f"{_UNKNOWN}UNKNOWN"
    else:
        if isinstance(value, float):
            value = round(value, 2) if value % 1 else int(value)
        plain = ", ".join(map(str, value)) if isinstance(value, list) else str(value)
        text = _CONTROL.sub(" ", plain).replace("`", "'")
        if len(text) > _MAX_VALUE:
            text = text[:_MAX_VALUE].rpartition(" ")[0] + " …"
    return _OPEN + text + _CLOSE


@cache
def _template(source: str) -> Template:
    return _environment().from_string(source)


@cache
def _environment() -> SandboxedEnvironment:
    from jinja2 import ChainableUndefined
    from jinja2.sandbox import SandboxedEnvironment

    class DataOnly(SandboxedEnvironment):
        def getattr(self, obj: Any, attribute: str) -> Any:
            return self.getitem(obj, attribute)

        def getitem(self, obj: Any, argument: Any) -> Any:
            try:
                value = obj[argument] if isinstance(obj, dict | list) else None
            except (LookupError, TypeError):
                value = None
            return self.undefined(obj=obj, name=str(argument)) if value in (None, "") else value

    environment = DataOnly(undefined=ChainableUndefined, finalize=_fence)
    environment.globals.clear()
    return environment
