"""Every value that a workload's containers are given, and where it is held."""

from __future__ import annotations

import base64
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from analyzer.cluster.changes.memory import per_cluster
from analyzer.cluster.changes.syntax import Entry, arguments_in, lines_in
from analyzer.cluster.objects import KubeObject, Ref, dig, items_at, mapping_at, text_at
from analyzer.cluster.state import Cluster
from analyzer.readers.records import FieldPath, Json

_SPEC_PATHS: dict[str, FieldPath] = {"Pod": ("spec",), "CronJob": ("spec", "jobTemplate", "spec", "template", "spec")}
_REFERENCE = re.compile(r"\$\((\w+)\)")
_REDACTED = ("***HIDDEN***", "REDACTED", "<redacted>")
# Anything larger is data, such as a dashboard, and not configuration.
_MAX_FILE = 64_000


@dataclass(frozen=True, slots=True)
class Value:
    """`path` is the field of `holder` that holds it, and `via` the field of the workload that brings it in.

    `value` is None where the input does not show it. `text` is the variable, word or line as it is written.
    A line of a file has the file's mounted path in `file`, and its place in the file, from 0, in `line`.
    """

    source: Literal["env", "argument", "file"]
    name: str
    value: str | None
    text: str
    container: str
    holder: KubeObject
    path: FieldPath
    via: FieldPath
    secret: bool = False
    file: str = ""
    line: int = 0


def spec_path(workload: KubeObject) -> FieldPath:
    """Where the pod's spec stands in the object."""
    return _SPEC_PATHS.get(workload.kind, ("spec", "template", "spec"))


def containers_in(workload: KubeObject) -> Iterator[tuple[FieldPath, Json]]:
    for key in ("initContainers", "containers"):
        for index, container in enumerate(items_at(workload.template, "spec", key)):
            yield (*spec_path(workload), key, index), container


@per_cluster
def configuration_of(workload: KubeObject, cluster: Cluster) -> list[Value]:
    """Variables, arguments and the lines of mounted ConfigMaps and Secrets, container by container."""
    values: list[Value] = []
    for root, container in containers_in(workload):
        variables = _variables(workload, root, container, cluster)
        values += variables.values()
        values += (_expanded(argument, variables) for argument in _arguments(workload, root, container))
        values += _file_lines(workload, root, container, cluster)
    return values


def content_of(holder: KubeObject, key: str) -> str | None:
    """A key of a ConfigMap or Secret as text. None if it is absent, redacted or binary."""
    content = dig(holder.body, "data", key)
    if holder.kind == "Secret" and isinstance(content, str):
        try:
            content = base64.b64decode(content, validate=True).decode() or None
        except ValueError:
            return None
    return content if isinstance(content, str) and content not in _REDACTED else None


def mounted_sources(volume: Json, namespace: str) -> Iterator[tuple[Ref, Json]]:
    """The ConfigMaps and Secrets of a volume, each with the part of the volume that names it."""
    for part in (volume, *items_at(volume, "projected", "sources")):
        for key, kind in (("configMap", "ConfigMap"), ("secret", "Secret")):
            if name := text_at(part, key, "name") or text_at(part, key, "secretName"):
                yield Ref(kind, namespace, name), part[key]


def sources_of(workload: KubeObject) -> list[Ref]:
    """The ConfigMaps and Secrets that it reads, whether or not the input has them."""
    namespace = workload.namespace
    refs = [ref for v in items_at(workload.template, "spec", "volumes") for ref, _ in mounted_sources(v, namespace)]
    for _, container in containers_in(workload):
        for entry in (*items_at(container, "envFrom"), *(v.get("valueFrom") for v in items_at(container, "env"))):
            refs += [ref] if (ref := _source(entry, namespace)[0]) else []
    return list(dict.fromkeys(refs))


def _source(entry: object, namespace: str) -> tuple[Ref | None, str]:
    """The object and key that an `envFrom` or a `valueFrom` names."""
    for field in ("configMapRef", "configMapKeyRef", "secretRef", "secretKeyRef"):
        if name := text_at(entry, field, "name"):
            kind = "Secret" if field.startswith("secret") else "ConfigMap"
            return Ref(kind, namespace, name), text_at(entry, field, "key")
    return None, ""


def _variables(workload: KubeObject, root: FieldPath, container: Json, cluster: Cluster) -> dict[str, Value]:
    """A later definition wins, as in the kubelet."""
    found: dict[str, Value] = {}
    owner = text_at(container, "name")

    def held(name: str, ref: Ref, key: str, via: FieldPath) -> Value:
        holder = cluster.get_or_named(ref)
        content = content_of(holder, key)
        return Value("env", name, content, content or "", owner, holder, ("data", key), via, ref.kind == "Secret")

    for index, entry in enumerate(items_at(container, "envFrom")):
        if ref := _source(entry, workload.namespace)[0]:
            for key in mapping_at(cluster.get_or_named(ref).body, "data"):
                name = f"{text_at(entry, 'prefix')}{key}"
                found[name] = held(name, ref, key, (*root, "envFrom", index))
    for index, entry in enumerate(items_at(container, "env")):
        name, via = text_at(entry, "name"), (*root, "env", index)
        ref, key = _source(entry.get("valueFrom"), workload.namespace)
        if ref:
            found[name] = held(name, ref, key, via)
        elif "valueFrom" in entry:
            found[name] = Value("env", name, None, "", owner, workload, (*via, "valueFrom"), via)
        else:
            text = str(entry.get("value", ""))
            shown = None if text in _REDACTED else text
            found[name] = _expanded(Value("env", name, shown, text, owner, workload, (*via, "value"), via), found)
    return found


def _expanded(value: Value, variables: dict[str, Value]) -> Value:
    """With `$(NAME)` filled in. What takes in a secret is one."""
    if not value.value or "$(" not in value.value:
        return value
    used = {name: variables[name] for name in _REFERENCE.findall(value.value) if name in variables}
    texts = {name: each.value for name, each in used.items() if each.value is not None}
    filled = _REFERENCE.sub(lambda match: texts.get(match[1], match[0]), value.value)
    if len(filled) > _MAX_FILE:
        return value
    return replace(value, value=filled, secret=any(used[name].secret for name in texts))


def _arguments(workload: KubeObject, root: FieldPath, container: Json) -> Iterator[Value]:
    for key in ("command", "args"):
        words = container.get(key)
        for entry in arguments_in(words if isinstance(words, list) else []):
            path = (*root, key, entry.position)
            yield Value(
                "argument", entry.name, entry.value, entry.text, text_at(container, "name"), workload, path, path
            )


def _file_lines(workload: KubeObject, root: FieldPath, container: Json, cluster: Cluster) -> Iterator[Value]:
    volumes = {text_at(volume, "name"): volume for volume in items_at(workload.template, "spec", "volumes")}
    owner = text_at(container, "name")
    for index, mount in enumerate(items_at(container, "volumeMounts")):
        via = (*root, "volumeMounts", index)
        for ref, source in mounted_sources(volumes.get(text_at(mount, "name"), {}), workload.namespace):
            holder, is_secret = cluster.get_or_named(ref), ref.kind == "Secret"
            for key, file in _mounted_files(holder, source, mount):
                for line, name, value, text in _lines((ref, key), cluster):
                    yield Value("file", name, value, text, owner, holder, ("data", key), via, is_secret, file, line)


def _mounted_files(holder: KubeObject, source: Json, mount: Json) -> Iterator[tuple[str, str]]:
    """Each key with the path at which the container sees it."""
    chosen = {text_at(item, "key"): text_at(item, "path") for item in items_at(source, "items")}
    folder, only = text_at(mount, "mountPath"), text_at(mount, "subPath")
    for key, name in (chosen or {key: key for key in mapping_at(holder.body, "data")}).items():
        if not only:
            yield key, f"{folder.rstrip('/')}/{name}"
        elif name == only:
            yield key, folder


@per_cluster
def _lines(place: tuple[Ref, str], cluster: Cluster) -> list[Entry]:
    content = content_of(cluster.get_or_named(place[0]), place[1]) or ""
    is_data = len(content) > _MAX_FILE or content.startswith("-----BEGIN ")
    return [] if is_data else list(lines_in(content))
