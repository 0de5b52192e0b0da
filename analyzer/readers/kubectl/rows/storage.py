"""Rows of claims, volumes and their classes."""

from __future__ import annotations

from analyzer.readers.kubectl.columns import Cells
from analyzer.readers.kubectl.rows.pods import DELETED_BY_NOW
from analyzer.readers.kubectl.values import access_modes, boolean, claim_reference, known, shown
from analyzer.readers.records import Json

DEFAULT_CLASS = "storageclass.kubernetes.io/is-default-class"


def _with_phase(phase: str, spec: Json, status: Json) -> Json:
    if phase == "Terminating":
        return {"metadata": {"deletionTimestamp": DELETED_BY_NOW}, "spec": spec, "status": status}
    return {"spec": spec, "status": known(phase=phase) | status}


def claim(cells: Cells) -> Json:
    volume, storage_class, capacity = cells["VOLUME"], cells.get("STORAGECLASS"), cells["CAPACITY"]
    if volume and not capacity and not shown(storage_class):
        # kubectl prints a capacity with every volume, so this is the class, shifted left by collapsed spaces.
        volume, storage_class = "", volume
    spec = known(
        volumeName=shown(volume), storageClassName=shown(storage_class), volumeMode=shown(cells.get("VOLUMEMODE"))
    )
    status = known(
        capacity={"storage": capacity} if capacity else None, accessModes=access_modes(cells.get("ACCESS MODES"))
    )
    return _with_phase(cells["STATUS"], spec, status)


def volume(cells: Cells) -> Json:
    reference, storage_class = cells["CLAIM"], cells.get("STORAGECLASS")
    if reference and "/" not in reference:  # the class, shifted left by collapsed spaces
        reference, storage_class = "", reference
    spec = known(
        capacity=known(storage=cells["CAPACITY"]),
        accessModes=access_modes(cells.get("ACCESS MODES")),
        persistentVolumeReclaimPolicy=cells.get("RECLAIM POLICY"),
        claimRef=claim_reference(reference),
        storageClassName=shown(storage_class),
        volumeMode=shown(cells.get("VOLUMEMODE")),
    )
    return _with_phase(cells["STATUS"], spec, known(reason=shown(cells.get("REASON"))))


def storage_class(cells: Cells) -> Json:
    return known(
        metadata={"annotations": {DEFAULT_CLASS: "true"}} if cells["NAME"].endswith("(default)") else None,
        provisioner=cells["PROVISIONER"],
        reclaimPolicy=cells.get("RECLAIMPOLICY"),
        volumeBindingMode=cells.get("VOLUMEBINDINGMODE"),
        allowVolumeExpansion=boolean(cells.get("ALLOWVOLUMEEXPANSION")),
    )
