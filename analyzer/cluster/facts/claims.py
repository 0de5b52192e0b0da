"""A Pending claim against the StorageClasses and volumes."""

from __future__ import annotations

from analyzer.cluster.facts.registry import fact
from analyzer.cluster.objects import KubeObject, Ref, dig, items_at, mapping_at, text_at
from analyzer.cluster.quantities import quantity
from analyzer.cluster.selectors import selects
from analyzer.cluster.state import Cluster
from analyzer.readers.records import Json, View

_DEFAULT_MARKS = ("storageclass.kubernetes.io/is-default-class", "storageclass.beta.kubernetes.io/is-default-class")
_NO_PROVISIONER = "kubernetes.io/no-provisioner"


@fact("PersistentVolumeClaim")
def binding_obstacles(claim: KubeObject, cluster: Cluster) -> list[Json]:
    """Why it is Pending: `obstacle` is `class-missing`, `no-default`, `no-volume`, or what the nearest volume lacks."""
    if dig(claim.body, "status", "phase") != "Pending":
        return []
    obstacle = _obstacle(claim, _requested_spec(claim, cluster), cluster)
    return [{"claim": claim.name, "path": "status.phase", **obstacle}] if obstacle else []


def _requested_spec(claim: KubeObject, cluster: Cluster) -> Json:
    """kubectl's text does not show what a Pending claim asks for, but its manifest does."""
    spec = mapping_at(claim.body, "spec")
    if claim.views and claim.views[0].view == View.OBSERVED:
        return spec
    for manifest in cluster.declared(claim.kind):
        if manifest.name == claim.name and manifest.namespace in ("", claim.namespace):
            return {**mapping_at(manifest.body, "spec"), **spec}
    return spec


def _class_name(obj: KubeObject, spec: Json) -> str:
    return text_at(obj.annotations, "volume.beta.kubernetes.io/storage-class") or text_at(spec, "storageClassName")


def _obstacle(claim: KubeObject, spec: Json, cluster: Cluster) -> Json | None:
    class_name = _class_name(claim, spec)
    class_ref = Ref("StorageClass", "", class_name)
    storage_class = cluster.get(class_ref) if class_name else None
    if storage_class and not _is_static(storage_class, claim, cluster):
        return None
    volumes = [
        volume
        for volume in cluster.all("PersistentVolume")
        if _class_name(volume, mapping_at(volume.body, "spec")) == class_name
        and text_at(spec, "volumeName") in ("", volume.name)
    ]
    # A class that only pairs claims with hand-made volumes needs no object.
    is_made_by_hand = any("pv.kubernetes.io/provisioned-by" not in volume.annotations for volume in volumes)
    if class_name and not storage_class and not is_made_by_hand:
        is_absent = cluster.presence(class_ref) == "absent"
        missing = {"obstacle": "class-missing", "storage_class": class_name, "path": "spec.storageClassName"}
        return missing if is_absent else None
    if volumes:
        volume, misfits = min(((v, _misfits(v, claim, spec)) for v in volumes), key=lambda pair: _distance(pair[1]))
        if len(misfits) == 1 or (misfits and misfits[-1]["obstacle"] != "taken"):
            return {"volume": volume.name, **misfits[0]}
        if not misfits:
            return None
    if "storageClassName" not in spec and not class_name and _lacks_default(cluster):
        return {"obstacle": "no-default"}
    is_static = bool(storage_class or volumes) or spec.get("storageClassName") == ""
    return {"obstacle": "no-volume"} if is_static and cluster.is_listed("PersistentVolume", "") else None


def _is_static(storage_class: KubeObject, claim: KubeObject, cluster: Cluster) -> bool:
    """Nothing provisions for this class, and the claim is not merely waiting for its first pod."""
    is_waiting = storage_class.body.get("volumeBindingMode") == "WaitForFirstConsumer"
    is_unused = cluster.owner_of(claim.ref) == claim.ref
    return storage_class.body.get("provisioner") == _NO_PROVISIONER and not (is_waiting and is_unused)


def _lacks_default(cluster: Cluster) -> bool:
    marks = (obj.annotations.get(mark) for obj in cluster.all("StorageClass") for mark in _DEFAULT_MARKS)
    return cluster.is_listed("StorageClass", "") and "true" not in marks


def _distance(misfits: list[Json]) -> tuple[bool, int]:
    """A free volume that nearly fits is likelier the intended one than a volume in use."""
    return any(misfit["obstacle"] == "taken" for misfit in misfits), len(misfits)


def _misfits(volume: KubeObject, claim: KubeObject, spec: Json) -> list[Json]:
    found = []

    def note(obstacle: str, wanted: object, offered: object) -> None:
        found.append({"obstacle": obstacle, "wanted": wanted, "offered": offered})

    wanted, offered = dig(spec, "resources", "requests", "storage"), dig(volume.body, "spec", "capacity", "storage")
    if (size := quantity(offered)) is not None and (quantity(wanted) or 0) > size:
        note("capacity", wanted, offered)
    wanted, offered = spec.get("accessModes"), dig(volume.body, "spec", "accessModes")
    if isinstance(wanted, list) and isinstance(offered, list) and any(mode not in offered for mode in wanted):
        note("access-mode", wanted, offered)
    selector = mapping_at(spec, "selector")
    if not selects(selector, volume.labels) and (volume.labels or volume.views[0].view != View.TABLE):
        keys = [text_at(expression, "key") for expression in items_at(selector, "matchExpressions")]
        note("selector", _pairs(mapping_at(selector, "matchLabels")) + keys, _pairs(volume.labels))
    holder = text_at(volume.body, "spec", "claimRef", "name")
    holder_namespace = text_at(volume.body, "spec", "claimRef", "namespace")
    if dig(volume.body, "status", "phase") in ("Released", "Failed"):
        note("taken", None, f"still reserved for the deleted claim {holder}".strip())
    elif holder and (holder != claim.name or claim.namespace not in ("", holder_namespace)):
        note("taken", None, f"held by claim {holder_namespace}/{holder}")
    return found


def _pairs(labels: Json) -> list[str]:
    return [f"{key}={value}" for key, value in labels.items()]
