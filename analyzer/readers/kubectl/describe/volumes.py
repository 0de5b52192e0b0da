"""A volume's source, in a pod or in a PersistentVolume."""

from __future__ import annotations

from analyzer.readers.kubectl.describe.draft import Draft, FieldMap
from analyzer.readers.kubectl.describe.entries import Entry
from analyzer.readers.kubectl.values import boolean, camel_case, integer, known, shown

_SOURCES = {
    "NFS": "nfs",
    "CSI": "csi",
    "ISCSI": "iscsi",
    "RBD": "rbd",
    "FC": "fc",
    "CephFS": "cephfs",
    "LocalVolume": "local",
    "EphemeralVolume": "ephemeral",
    "AWSElasticBlockStore": "awsElasticBlockStore",
    "GCEPersistentDisk": "gcePersistentDisk",
    "AzureDataDisk": "azureDisk",
    "vSphereVolume": "vsphereVolume",
}
_FIELDS: FieldMap = {
    "Name": ("name", shown),
    "SecretName": ("secretName", shown),
    "ClaimName": ("claimName", shown),
    "Optional": ("optional", boolean),
    "ReadOnly": ("readOnly", boolean),
    "Path": ("path", shown),
    "HostPathType": ("type", shown),
    "Medium": ("medium", shown),
    "SizeLimit": ("sizeLimit", shown),
    "Server": ("server", shown),
    "Driver": ("driver", shown),
    "FSType": ("fsType", shown),
    "VolumeHandle": ("volumeHandle", shown),
    "VolumeID": ("volumeID", shown),
    "PDName": ("pdName", shown),
}


def read_volume_source(block: Entry, holder: Draft) -> None:
    word = block.value_of("Type").partition(" ")[0]
    if not word.isalpha():
        return
    name = _SOURCES.get(word) or camel_case(word)
    if name in holder.fields:
        return
    source = holder.map(name, block)
    if word == "Projected":
        _read_projections(block, source)
    else:
        source.copy(block, _FIELDS)


def _read_projections(block: Entry, projected: Draft) -> None:
    reference = None
    for entry in block.children:
        if entry.key in ("ConfigMapName", "SecretName"):
            reference = known(name=entry.value)
            projected.append("sources", {"secret" if entry.key == "SecretName" else "configMap": reference}, entry)
        elif entry.key.endswith("Optional") and reference is not None:
            reference |= known(optional=boolean(entry.value))
        elif entry.key == "TokenExpirationSeconds":
            projected.append("sources", {"serviceAccountToken": known(expirationSeconds=integer(entry.value))}, entry)
        elif entry.key == "DownwardAPI":
            projected.append("sources", {"downwardAPI": {}}, entry)
