"""Claims, volumes and their classes."""

from __future__ import annotations

from analyzer.readers.kubectl.describe.common import read_conditions, read_phase
from analyzer.readers.kubectl.describe.draft import Draft, FieldMap
from analyzer.readers.kubectl.describe.entries import Entry
from analyzer.readers.kubectl.describe.volumes import read_volume_source
from analyzer.readers.kubectl.rows.storage import DEFAULT_CLASS
from analyzer.readers.kubectl.values import (
    access_modes,
    boolean,
    claim_reference,
    known,
    labels,
    pairs,
    requirement,
    shown,
)

_SHARED_SPEC: FieldMap = {"StorageClass": ("storageClassName", shown), "VolumeMode": ("volumeMode", shown)}
_SIZE_AND_MODES: FieldMap = {
    "Capacity": ("capacity", lambda text: known(storage=text) or None),
    "Access Modes": ("accessModes", access_modes),
}
_VOLUME_SPEC: FieldMap = {
    **_SHARED_SPEC,
    **_SIZE_AND_MODES,
    "Claim": ("claimRef", claim_reference),
    "Reclaim Policy": ("persistentVolumeReclaimPolicy", shown),
}
_CLASS_FIELDS: FieldMap = {
    "Provisioner": ("provisioner", shown),
    "Parameters": ("parameters", labels),
    "AllowVolumeExpansion": ("allowVolumeExpansion", boolean),
    "ReclaimPolicy": ("reclaimPolicy", shown),
    "VolumeBindingMode": ("volumeBindingMode", shown),
}


def claim(root: Entry, draft: Draft) -> None:
    draft.map("spec").copy(root, {**_SHARED_SPEC, "Volume": ("volumeName", shown)})
    read_phase(root, draft)
    # These are the bound volume's. What the claim asked for is not printed.
    draft.map("status").copy(root, _SIZE_AND_MODES)
    read_conditions(root, draft.map("status"))


def volume(root: Entry, draft: Draft) -> None:
    spec = draft.map("spec")
    spec.copy(root, _VOLUME_SPEC)
    read_phase(root, draft)
    draft.map("status").copy(root, {"Message": ("message", str)})
    if source := root.get("Source"):
        read_volume_source(source, spec)
    affinity = root.get("Node Affinity")
    for term in affinity.descendants() if affinity else ():
        if term.key.startswith("Term "):
            expressions = [requirement(text) for text in term.texts()]
            required = spec.map("nodeAffinity", affinity).map("required")
            required.append("nodeSelectorTerms", {"matchExpressions": expressions}, term)


def storage_class(root: Entry, draft: Draft) -> None:
    draft.copy(root, _CLASS_FIELDS)
    if entry := root.get("MountOptions"):
        draft.put("mountOptions", entry.texts(), entry)
    metadata = draft.map("metadata")
    if (entry := root.find("Annotations")) and not entry.value.startswith("kubectl.kubernetes.io/last-applied"):
        metadata.put("annotations", pairs(entry.value.split(",")), entry)  # only here are they on one line
    if (entry := root.get("IsDefaultClass")) and entry.value == "Yes":
        metadata.map("annotations").put(DEFAULT_CLASS, "true", entry)
