"""Rows of nodes, namespaces and the API server's own objects."""

from __future__ import annotations

from analyzer.lazy_regex import lazy_regex
from analyzer.readers.kubectl.columns import Cells
from analyzer.readers.kubectl.values import comma_list, known, shown
from analyzer.readers.records import Json

_QUOTA_USE = lazy_regex(r"(?<![^\s,])([^\s:,]++): ([^\s/,]++)/([^\s,]++)")


def node(cells: Cells) -> Json:
    words = comma_list(cells["STATUS"])
    # NotReady stands for both False and Unknown, which a table cannot tell apart.
    ready = "True" if "Ready" in words else "False" if "NotReady" in words else "Unknown"
    addresses = [
        {"type": address_type, "address": cells[title]}
        for title, address_type in (("INTERNAL-IP", "InternalIP"), ("EXTERNAL-IP", "ExternalIP"))
        if shown(cells.get(title))
    ]
    info = known(
        kubeletVersion=cells.get("VERSION"),
        osImage=shown(cells.get("OS-IMAGE")),
        kernelVersion=shown(cells.get("KERNEL-VERSION")),
        containerRuntimeVersion=shown(cells.get("CONTAINER-RUNTIME")),
    )
    return {
        "spec": known(unschedulable="SchedulingDisabled" in words or None),
        "status": known(conditions=[{"type": "Ready", "status": ready}], addresses=addresses or None, nodeInfo=info),
    }


def namespace(cells: Cells) -> Json:
    return {"status": known(phase=cells["STATUS"])}


def secret(cells: Cells) -> Json:
    return known(type=cells["TYPE"])


def quota(cells: Cells) -> Json:
    uses = _QUOTA_USE.findall(f"{cells['REQUEST']} {cells['LIMIT']}")
    hard = {resource: limit for resource, _, limit in uses}
    return {"spec": {"hard": hard}, "status": {"hard": dict(hard), "used": {name: used for name, used, _ in uses}}}


def api_service(cells: Cells) -> Json:
    available, _, reason = cells["AVAILABLE"].partition(" (")
    service_namespace, slash, name = cells["SERVICE"].partition("/")
    version, _, group = cells["NAME"].rpartition("/")[2].partition(".")
    service = {"namespace": service_namespace, "name": name} if slash else None
    return {
        "spec": known(group=group, version=version, service=service),
        "status": {"conditions": [known(type="Available", status=available, reason=reason.removesuffix(")"))]},
    }


def component_status(cells: Cells) -> Json:
    healthy = {"Healthy": "True", "Unhealthy": "False"}.get(cells["STATUS"], "Unknown")
    message = " ".join(filter(None, (cells["MESSAGE"], cells["ERROR"])))
    return {"status": {"conditions": [known(type="Healthy", status=healthy, message=message)]}}


def signing_request(cells: Cells) -> Json:
    words = comma_list(cells["CONDITION"])
    return {
        "spec": known(signerName=shown(cells.get("SIGNERNAME")), username=cells["REQUESTOR"]),
        "status": {
            "conditions": [{"type": word, "status": "True"} for word in words if word not in ("Pending", "Issued")]
        },
    }


def role_binding(cells: Cells) -> Json:
    kind, _, name = cells["ROLE"].partition("/")
    return {"roleRef": known(kind=kind, name=name)}
