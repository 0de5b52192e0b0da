"""A Node."""

from __future__ import annotations

from analyzer.lazy_regex import lazy_regex
from analyzer.readers.kubectl.describe.common import put_resources, read_conditions
from analyzer.readers.kubectl.describe.draft import Draft, FieldMap
from analyzer.readers.kubectl.describe.entries import Entry
from analyzer.readers.kubectl.values import boolean, comma_list, known, shown

_SPEC_FIELDS: FieldMap = {
    "Unschedulable": ("unschedulable", boolean),
    "PodCIDR": ("podCIDR", shown),
    "PodCIDRs": ("podCIDRs", comma_list),
    "ProviderID": ("providerID", shown),
}
_INFO_FIELDS: FieldMap = {
    "Machine ID": ("machineID", str),
    "System UUID": ("systemUUID", str),
    "Boot ID": ("bootID", str),
    "Kernel Version": ("kernelVersion", str),
    "OS Image": ("osImage", str),
    "Operating System": ("operatingSystem", str),
    "Architecture": ("architecture", str),
    "Container Runtime Version": ("containerRuntimeVersion", str),
    "Kubelet Version": ("kubeletVersion", str),
    "Kube-Proxy Version": ("kubeProxyVersion", str),
}
_TAINT = lazy_regex(r"([^\s=:]++)(?:=([^\s:]*+))?:(\w++)")
_REQUESTED = lazy_regex(r"([a-z][\w./-]*+)\s++(\d\S*+)\s")
_REQUESTED_BEFORE_1_11 = lazy_regex(r"(\d\S*+) \(\d++%\)\s++\d\S*+ \(\d++%\)\s++(\d\S*+) \(")
_POD_COUNT = lazy_regex(r"\((\d++) in total\)")


def node(root: Entry, draft: Draft) -> None:
    spec, status = draft.map("spec"), draft.map("status")
    spec.copy(root, _SPEC_FIELDS)
    if section := root.get("Taints"):
        spec.put("taints", [], section)
        for text, entry in section.items():
            if match := _TAINT.fullmatch(text):
                spec.append("taints", known(key=match[1], value=match[2], effect=match[3]), entry)
    read_conditions(root, status, first_time="lastHeartbeatTime")
    for entry in addresses.children if (addresses := root.get("Addresses")) else ():
        if entry.key:
            status.append("addresses", {"type": entry.key, "address": entry.value}, entry)
    put_resources(status, "capacity", root.get("Capacity"))
    put_resources(status, "allocatable", root.get("Allocatable"))
    if section := root.get("System Info"):
        status.map("nodeInfo", section).copy(section, _INFO_FIELDS)
    if section := root.get("Allocated resources"):
        _read_allocated(section, status.map("allocated", section))
    if (section := root.get("Non-terminated Pods")) and (match := _POD_COUNT.match(section.value)):
        status.map("allocated").put("pods", match[1], section)


def _read_allocated(section: Entry, allocated: Draft) -> None:
    """The sum of the pods' requests, which the API has no field for."""
    for entry in section.descendants():
        if match := _REQUESTED.match(entry.text):
            allocated.put(match[1], match[2], entry)
        elif match := _REQUESTED_BEFORE_1_11.match(entry.text):
            allocated.put("cpu", match[1], entry)
            allocated.put("memory", match[2], entry)
