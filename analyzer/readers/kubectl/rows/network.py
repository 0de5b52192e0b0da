"""Rows of Services and what surrounds them."""

from __future__ import annotations

from analyzer.readers.kubectl.columns import Cells
from analyzer.readers.kubectl.values import (
    comma_list,
    endpoint_subsets,
    integer,
    known,
    label_selector,
    labels,
    load_balancer,
    shown,
)
from analyzer.readers.records import Json


def service(cells: Cells) -> Json:
    ports = []
    for text in comma_list(cells["PORT(S)"]):
        numbers, _, protocol = text.partition("/")
        number, _, node_port = numbers.partition(":")
        ports.append(known(port=integer(number), nodePort=integer(node_port), protocol=protocol))
    spec = known(
        type=cells.get("TYPE"),
        clusterIP=shown(cells["CLUSTER-IP"]),
        ports=ports,
        selector=labels(cells.get("SELECTOR")),
    )
    external = [address for address in comma_list(cells.get("EXTERNAL-IP", "")) if not address.startswith("<")]
    if spec.get("type") == "LoadBalancer":
        return {"spec": spec, "status": {"loadBalancer": load_balancer(external)}}
    if external:
        spec |= {"externalName": external[0]} if spec.get("type") == "ExternalName" else {"externalIPs": external}
    return {"spec": spec}


def endpoints(cells: Cells) -> Json:
    return {"subsets": endpoint_subsets(cells["ENDPOINTS"])}


def endpoint_slice(cells: Cells) -> Json:
    def items(title: str) -> list[str]:
        return comma_list(cells.get(title, "").partition(" + ")[0])

    return {
        "addressType": cells["ADDRESSTYPE"],
        "ports": [known(port=integer(number)) for number in items("PORTS")],
        "endpoints": [{"addresses": [address]} for address in items("ENDPOINTS")],
    }


def ingress(cells: Cells) -> Json:
    hosts = [{"host": host} for host in comma_list(cells["HOSTS"].partition(" + ")[0]) if host != "*"]
    return {
        "spec": known(ingressClassName=shown(cells.get("CLASS")), rules=hosts or None),
        "status": {"loadBalancer": load_balancer(comma_list(cells["ADDRESS"]))},
    }


def network_policy(cells: Cells) -> Json:
    return {"spec": {"podSelector": label_selector(cells["POD-SELECTOR"])}}
