"""Rows of custom resources, whose columns by convention show conditions, a phase and a message."""

from __future__ import annotations

from analyzer.readers.kubectl.columns import Cells
from analyzer.readers.kubectl.values import boolean, integer, known, shown
from analyzer.readers.records import Json

CONDITION_TITLES = ("READY", "AVAILABLE", "SYNCED", "HEALTHY", "INSTALLED", "DEGRADED", "PROGRESSING", "PROGRAMMED")
STATUS_TITLES = frozenset(
    {*CONDITION_TITLES, "STATUS", "PHASE", "STATE", "SYNC STATUS", "HEALTH STATUS", "SINCE-DEPLOY"}
)

_COUNTS = {"REPLICAS": "replicas", "READY": "readyReplicas", "UNAVAILABLE": "unavailableReplicas"}
_SPEC_FIELDS = {"URL": "url", "SECRET": "secretName", "PACKAGE": "package", "PROVIDERID": "providerID"}
_KAPP_CONDITIONS = {
    "Reconcile succeeded": "ReconcileSucceeded",
    "Reconcile failed": "ReconcileFailed",
    "Reconciling": "Reconciling",
    "Delete failed": "DeleteFailed",
}


def custom_resource(cells: Cells) -> Json:
    conditions = [
        {"type": title.capitalize(), "status": cells[title].capitalize()}
        for title in (*CONDITION_TITLES, "APPROVED", "DENIED")
        if cells.get(title, "").capitalize() in ("True", "False", "Unknown")
    ]
    word = shown(cells.get("STATUS")) or ""
    is_phase = word.isalpha()
    reason = shown(cells.get("REASON")) or ""
    texts = (shown(cells.get("MESSAGE")), None if is_phase else word, reason if " " in reason else None)
    explanation = known(reason=None if " " in reason else reason, message=" ".join(filter(None, texts)))
    status = known(
        phase=shown(cells.get("PHASE")) or (word if is_phase else None),
        state=shown(cells.get("STATE")),
        **{field: integer(cells.get(title)) for title, field in _COUNTS.items()},
    )
    if conditions:
        degraded = {"type": "Degraded", "status": "True"}
        (conditions[conditions.index(degraded)] if degraded in conditions else conditions[0]).update(explanation)
    else:
        status |= explanation
    if description := shown(cells.get("DESCRIPTION")):
        status["friendlyDescription"] = description
        if outcome := _KAPP_CONDITIONS.get(description.partition(":")[0]):
            conditions.append({"type": outcome, "status": "True", "message": description})
    for title, field in (("SYNC STATUS", "sync"), ("HEALTH STATUS", "health")):
        if cells.get(title):
            status[field] = {"status": cells[title]}
    if node := shown(cells.get("NODENAME")):
        status["nodeRef"] = {"kind": "Node", "name": node}
    spec = known(
        suspend=boolean(cells.get("SUSPENDED")),
        clusterName=shown(cells.get("CLUSTER")),
        **{field: shown(cells.get(title)) for title, field in _SPEC_FIELDS.items()},
    )
    return {"spec": spec, "status": status | known(conditions=conditions or None)}
