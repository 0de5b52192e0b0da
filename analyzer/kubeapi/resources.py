"""The kinds that the API offers, under the names that a real server gives them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from analyzer.cluster.objects import dig, items_at, text_at
from analyzer.readers.kubectl.kinds import BUILT_IN_KINDS, is_cluster_scoped
from analyzer.readers.records import Json

# For a custom kind that a table shows without its group.
UNKNOWN_GROUP = "unknown.invalid"


@dataclass(slots=True, eq=False)
class Resource:
    """`versions` has the preferred one first. `columns` are a CRD's printer columns, by version."""

    group: str
    versions: list[str]
    kind: str
    plural: str
    namespaced: bool
    short_names: list[str] = field(default_factory=list)
    categories: list[str] = field(default_factory=list)
    columns: dict[str, list[Json]] = field(default_factory=dict)
    is_built_in: bool = False

    @property
    def name(self) -> str:
        return f"{self.plural}.{self.group}" if self.group else self.plural

    def api_version(self, version: str = "") -> str:
        return f"{self.group}/{version or self.versions[0]}".lstrip("/")

    def is_called(self, word: str) -> bool:
        name, _, group = word.lower().partition(".")
        return name in (self.plural, self.kind.lower(), *self.short_names) and self.group.startswith(group)


def built_in_resources() -> Iterator[Resource]:
    for kind in BUILT_IN_KINDS:
        group, _, version = kind.api_version.rpartition("/")
        resource = Resource(
            group, [version], kind.name, _plural(kind.name), not kind.is_cluster_scoped, is_built_in=True
        )
        resource.short_names, resource.categories = list(kind.short_names), ["all"] if kind.is_in_all else []
        yield resource


def defined_resource(definition: Json) -> Resource | None:
    """None if the CRD does not show enough, as in a table."""
    spec = definition.get("spec")
    group, kind, plural = text_at(spec, "group"), text_at(spec, "names", "kind"), text_at(spec, "names", "plural")
    versions = items_at(spec, "versions") or [{"name": text_at(spec, "version")}]
    shared = items_at(spec, "additionalPrinterColumns")
    columns = {
        name: items_at(version, "additionalPrinterColumns") or shared
        for version in sorted(versions, key=lambda version: not version.get("storage"))
        if (name := text_at(version, "name")) and version.get("served") is not False
    }
    if not (group and kind and plural and columns):
        return None
    short_names, categories = (_texts(dig(spec, "names", key)) for key in ("shortNames", "categories"))
    is_namespaced = text_at(spec, "scope") != "Cluster"
    return Resource(group, list(columns), kind, plural, is_namespaced, short_names, categories, columns)


def guessed_resource(group: str, version: str, kind: str, namespace: str) -> Resource:
    """For an object whose CRD is not in the input."""
    is_namespaced = bool(namespace) or (group == UNKNOWN_GROUP and not is_cluster_scoped(kind))
    return Resource(group, [version], kind, _plural(kind), is_namespaced)


def _texts(value: object) -> list[str]:
    return [item for item in value if isinstance(item, str)] if isinstance(value, list) else []


def _plural(kind: str) -> str:
    word = kind.lower()
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return word[:-1] + "ies"
    if word.endswith(("ss", "us", "x", "ch", "sh", "dns")):
        return word + "es"
    return word if word.endswith("s") else word + "s"
