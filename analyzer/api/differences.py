"""What changed in the cluster between a good run and a bad one: images, versions and replica counts."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from analyzer.api.fingerprint import fingerprint
from analyzer.diagnosis.model import Difference, Overview, Subject, WorkloadSummary

KUBELET_VERSION = "kubelet version"

# Jobs and bare pods come and go in any cluster.
_LASTING_KINDS = ("Deployment", "StatefulSet", "DaemonSet")
_PSEUDONYM = re.compile(r"\b(?:host|node|account|project|private-ip|public-ip)-\d+\b")


def differences_between(good: Overview, bad: Overview) -> list[Difference]:
    """What only one of the inputs shows is unknown, not changed."""
    pairs, removed, added = _pair(good.workloads, bad.workloads)
    differences = [difference for before, after in pairs for difference in _of_workload(before, after)]
    for what, before, after in (
        ("Kubernetes version", good.server_version, bad.server_version),
        (KUBELET_VERSION, _joined(n.version for n in good.nodes), _joined(n.version for n in bad.nodes)),
        ("nodes", str(len(good.nodes) or ""), str(len(bad.nodes) or "")),
    ):
        if before and after and before != after:
            differences.append(Difference(subject=None, what=what, before=before, after=after))
    for workloads, other, states in ((added, good, ("absent", "present")), (removed, bad, ("present", "absent"))):
        differences += [
            Difference(subject=workload.subject, what="in the input", before=states[0], after=states[1])
            for workload in workloads
            if other.workloads and workload.subject.kind in _LASTING_KINDS
        ]
    return differences


def likeness(subject: Subject | None) -> tuple[str, ...]:
    """What an object shares with its counterpart in a run that generated other names."""
    if subject is None:
        return ()
    return subject.kind, fingerprint(subject.namespace), "" if subject.kind == "Node" else fingerprint(subject.name)


def _pair(
    good: list[WorkloadSummary], bad: list[WorkloadSummary]
) -> tuple[list[tuple[WorkloadSummary, WorkloadSummary]], list[WorkloadSummary], list[WorkloadSummary]]:
    """The workloads of both runs, then those of only the good run, then those of only the bad run."""
    by_subject = {workload.subject: workload for workload in good}
    remaining = {workload.subject for workload in bad}
    renamed: dict[tuple[str, ...], list[WorkloadSummary]] = defaultdict(list)
    for workload in good:
        if workload.subject not in remaining:
            renamed[likeness(workload.subject)].append(workload)
    pairs, added = [], []
    for workload in bad:
        if workload.subject in by_subject:
            pairs.append((by_subject[workload.subject], workload))
        elif alike := renamed[likeness(workload.subject)]:
            pairs.append((alike.pop(0), workload))
        else:
            added.append(workload)
    return pairs, [workload for alike in renamed.values() for workload in alike], added


def _of_workload(good: WorkloadSummary, bad: WorkloadSummary) -> Iterator[Difference]:
    dropped = [old for old in good.images if not any(_is_same_image(old, new) for new in bad.images)]
    taken = [new for new in bad.images if not any(_is_same_image(old, new) for old in good.images)]
    if good.images and bad.images and (dropped or taken):
        yield Difference(subject=bad.subject, what="image", before=_joined(dropped), after=_joined(taken))
    if good.desired is not None and bad.desired is not None and good.desired != bad.desired:
        yield Difference(subject=bad.subject, what="replicas", before=str(good.desired), after=str(bad.desired))


def _is_same_image(old: str, new: str) -> bool:
    # An anonymized report no longer names the registry.
    if _PSEUDONYM.search(old.rpartition("/")[0]):
        return old.rpartition("/")[2] == new.rpartition("/")[2]
    return old == new


def _joined(texts: Iterable[str]) -> str:
    return ", ".join(sorted(set(texts) - {""}))
