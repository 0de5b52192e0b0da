"""The built-in kinds, under the names that collectors give their files."""

from __future__ import annotations

from analyzer.readers.kubectl.kinds import api_version_of, kind_of

_BUILT_IN_GROUPS = frozenset(
    ["", "core", "apps", "autoscaling", "batch", "extensions", "policy"]
    + [f"{area}.k8s.io" for area in ("admissionregistration", "apiextensions", "apiregistration", "certificates")]
    + [f"{area}.k8s.io" for area in ("coordination", "discovery", "events", "networking", "node", "scheduling")]
    + ["rbac.authorization.k8s.io", "storage.k8s.io"]
)


def is_built_in(kind: str) -> bool:
    return bool(api_version_of(kind))


def kind_named(resource: str, group: str = "") -> str:
    """The built-in kind that a file or folder name such as `storage-classes` means; empty if none."""
    kind = kind_of(resource.replace("-", "").replace("_", "")) if "." not in resource else ""
    return kind if group in _BUILT_IN_GROUPS and is_built_in(kind) else ""


def qualified_kind(kind: str, api_version: str) -> str:
    """`Node.longhorn.io` for a custom kind that has a built-in kind's name, so that the two never merge."""
    group = api_version.rpartition("/")[0]
    return f"{kind}.{group}" if is_built_in(kind) and group not in _BUILT_IN_GROUPS else kind
