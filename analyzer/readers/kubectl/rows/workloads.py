"""Rows of the controllers that run, scale and protect pods."""

from __future__ import annotations

from analyzer.readers.kubectl.columns import Cells
from analyzer.readers.kubectl.values import (
    ago,
    boolean,
    comma_list,
    fraction,
    integer,
    known,
    label_selector,
    labels,
    port,
    shown,
)
from analyzer.readers.records import Json


def _spec(cells: Cells, **fields: object) -> Json:
    names, images = comma_list(cells.get("CONTAINERS", "")), comma_list(cells.get("IMAGES", ""))
    containers = [{"name": name, "image": image} for name, image in zip(names, images, strict=False)]
    pod = known(containers=containers or None, nodeSelector=labels(cells.get("NODE SELECTOR")))
    selector = label_selector(cells.get("SELECTOR")) or None
    return known(**fields, selector=selector, template={"spec": pod} if pod else None)


def deployment(cells: Cells) -> Json:
    ready, desired = fraction(cells.get("READY"))
    status = known(
        replicas=integer(cells.get("CURRENT")),
        readyReplicas=ready,
        updatedReplicas=integer(cells.get("UP-TO-DATE")),
        availableReplicas=integer(cells.get("AVAILABLE")),
    )
    return {
        "spec": _spec(cells, replicas=integer(cells.get("DESIRED")) if desired is None else desired),
        "status": status,
    }


def daemon_set(cells: Cells) -> Json:
    status = known(
        desiredNumberScheduled=integer(cells.get("DESIRED")),
        currentNumberScheduled=integer(cells.get("CURRENT")),
        numberReady=integer(cells.get("READY")),
        updatedNumberScheduled=integer(cells.get("UP-TO-DATE")),
        numberAvailable=integer(cells.get("AVAILABLE")),
    )
    return {"spec": _spec(cells), "status": status}


def job(cells: Cells) -> Json:
    succeeded, completions = fraction(cells.get("COMPLETIONS", "").partition(" ")[0])
    status = known(succeeded=integer(cells.get("SUCCESSFUL")) if succeeded is None else succeeded)
    if cells.get("STATUS") in ("Complete", "Failed", "Suspended", "FailureTarget", "SuccessCriteriaMet"):
        status["conditions"] = [{"type": cells["STATUS"], "status": "True"}]
    return {"spec": _spec(cells, completions=completions), "status": status}


def cron_job(cells: Cells) -> Json:
    template = _spec(cells)
    spec = known(
        schedule=cells["SCHEDULE"],
        timeZone=shown(cells.get("TIMEZONE")),
        suspend=boolean(cells.get("SUSPEND")),
        jobTemplate={"spec": template} if template else None,
    )
    return {"spec": spec, "status": known(lastScheduleTime=ago(cells.get("LAST SCHEDULE")))}


def autoscaler(cells: Cells) -> Json:
    kind, _, name = cells["REFERENCE"].partition("/")
    spec = known(
        scaleTargetRef={"kind": kind, "name": name},
        minReplicas=integer(cells.get("MINPODS")),
        maxReplicas=integer(cells.get("MAXPODS")),
    )
    status = known(currentReplicas=integer(cells.get("REPLICAS")), targets=shown(cells.get("TARGETS")))
    return {"spec": spec, "status": status}


def disruption_budget(cells: Cells) -> Json:
    bounds = {"minAvailable": cells.get("MIN AVAILABLE", "N/A"), "maxUnavailable": cells.get("MAX UNAVAILABLE", "N/A")}
    return {
        "spec": {name: port(value) for name, value in bounds.items() if value != "N/A"},
        "status": known(disruptionsAllowed=integer(cells["ALLOWED DISRUPTIONS"])),
    }
