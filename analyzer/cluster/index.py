"""Look-ups over the objects and events of the input."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property
from typing import Literal

from analyzer.cluster import clock
from analyzer.cluster.addresses import AddressBook
from analyzer.cluster.events import Event
from analyzer.cluster.knowledge import Guide
from analyzer.cluster.names import owner_by_name
from analyzer.cluster.objects import (
    CLUSTER_SCOPED_KINDS,
    WORKLOAD_KINDS,
    KubeObject,
    Ref,
    items_at,
    mapping_at,
    text_at,
)
from analyzer.cluster.selectors import has_labels
from analyzer.readers.records import ALL_NAMESPACES, Listing

Presence = Literal["present", "absent", "unknown"]

_LIFTED_KINDS = ("Pod", "ReplicaSet", "ReplicationController", "Job")
_SORTED_WORKLOAD_KINDS = tuple(sorted(WORKLOAD_KINDS))
_MAX_OWNER_DEPTH = 4


class ObjectIndex:
    def __init__(
        self,
        objects: dict[Ref, KubeObject],
        manifests: list[KubeObject],
        listings: set[Listing],
        now: float,
        guide: Guide | None = None,
    ) -> None:
        self.objects = objects
        self.manifests = manifests
        self.now = now
        self.guide = guide or Guide()
        self.events: list[Event] = []
        self.has_clock = True  # whether anything but custom resources tells the capture time
        self.layouts: list[str] = []
        self.object_files: set[str] = set()  # those that hold an object or an event
        self.server_version = ""
        self._listings = listings
        self._by_kind: dict[tuple[str, str | None], list[KubeObject]] = defaultdict(list)
        self._by_name: dict[tuple[str, str], list[Ref]] = defaultdict(list)
        self._events_of: dict[Ref, list[Event]] = defaultdict(list)
        self._owners: dict[Ref, Ref] = {}
        self._behind: dict[KubeObject, list[KubeObject]] = {}
        self._selected: dict[KubeObject, list[KubeObject]] = {}
        self._named_only: dict[Ref, KubeObject] = {}
        for ref, obj in objects.items():
            self._by_kind[ref.kind, None].append(obj)
            self._by_kind[ref.kind, ref.namespace].append(obj)
            self._by_name[ref.kind, ref.name].append(ref)

    def set_events(self, events: list[Event]) -> None:
        self.events = events
        for event in events:
            self._events_of[event.about].append(event)

    def events_of(self, ref: Ref) -> list[Event]:
        return self._events_of.get(ref, [])

    def get(self, ref: Ref) -> KubeObject | None:
        return self.objects.get(ref) or self.objects.get(self.locate(ref))

    def all(self, kind: str, namespace: str | None = None) -> list[KubeObject]:
        return self._by_kind.get((kind, namespace), [])

    def named(self, kind: str, name: str) -> list[Ref]:
        """In any namespace."""
        return self._by_name.get((kind, name), [])

    def declared(self, kind: str) -> list[KubeObject]:
        """Manifests: what should exist, whether or not it does."""
        return [manifest for manifest in self.manifests if manifest.kind == kind]

    def get_or_named(self, ref: Ref) -> KubeObject:
        """The object, or a stand-in that has only its name."""
        found = self.get(ref) or self._named_only.get(ref)
        if found is None:
            metadata = {"name": ref.name if ref.is_named else "", "namespace": ref.namespace}
            found = self._named_only[ref] = KubeObject(ref, {"kind": ref.kind, "metadata": metadata})
        return found

    def locate(self, ref: Ref, near: str = "") -> Ref:
        """Completes a reference whose namespace one side does not show. `near` is the likeliest namespace."""
        if ref.kind in CLUSTER_SCOPED_KINDS:
            return ref._replace(namespace="")
        if ref in self.objects:
            return ref
        kinds = _SORTED_WORKLOAD_KINDS if ref.kind == "Workload" else (ref.kind,)
        for namespace in (ref.namespace or near, ""):
            for kind in kinds:
                if (known := Ref(kind, namespace, ref.name)) in self.objects:
                    return known
        if ref.namespace:
            return ref
        namesakes = [known for kind in kinds for known in self._by_name.get((kind, ref.name), [])[:2]]
        return namesakes[0] if len(namesakes) == 1 else ref._replace(namespace=near)

    def is_listed(self, kind: str, namespace: str) -> bool:
        if kind in CLUSTER_SCOPED_KINDS:
            namespace = ""
        elif not namespace:
            return Listing(kind, ALL_NAMESPACES) in self._listings
        return Listing(kind, namespace) in self._listings or Listing(kind, ALL_NAMESPACES) in self._listings

    def listed_namespaces(self, kind: str) -> set[str]:
        """Those that were listed one by one."""
        return {listing.namespace for listing in self._listings if listing.kind == kind} - {"", ALL_NAMESPACES}

    def presence(self, ref: Ref) -> Presence:
        if self.get(ref) is not None:
            return "present"
        return "absent" if ref.is_named and self.is_listed(ref.kind, ref.namespace) else "unknown"

    def moment(self, value: object) -> float | None:
        return clock.moment(value, self.now)

    def age(self, value: object) -> float | None:
        time = self.moment(value)
        return None if time is None else max(0.0, self.now - time)

    def owner_of(self, ref: Ref) -> Ref:
        """The top-level workload of a pod, ReplicaSet, Job or claim, or what a kind is `part_of`; else itself."""
        if ref not in self._owners:
            top = self.locate(ref)
            if top.kind == "PersistentVolumeClaim":
                top = self._claim_users.get(top, top)
            for _ in range(_MAX_OWNER_DEPTH):
                if (parent := self.parent_of(top)) is None:
                    break
                top = parent
            self._owners[ref] = top
        return self._owners[ref]

    def parent_of(self, ref: Ref) -> Ref | None:
        obj = self.objects.get(ref)
        wholes = {kind for entry in self.guide.about(obj) for kind in entry.part_of} if obj else set()
        if ref.kind in _LIFTED_KINDS:
            wholes |= WORKLOAD_KINDS
        for owner in items_at(obj.body, "metadata", "ownerReferences") if obj else []:
            if text_at(owner, "kind") in wholes and text_at(owner, "name"):
                return self.locate(Ref(owner["kind"], ref.namespace, owner["name"]))
        if obj is not None and (
            text_at(obj.body, "metadata", "uid") or "ownerReferences" in mapping_at(obj.body, "metadata")
        ):
            return None
        guess = owner_by_name(ref)
        if guess is None:
            return None
        guess = self.locate(guess)
        return None if self.presence(guess) == "absent" and obj is not None else guess

    def pods_of(self, workload: KubeObject) -> list[KubeObject]:
        if workload.kind == "Pod":
            return [workload]
        if self.owner_of(workload.ref) == workload.ref:
            return self._pods_by_owner.get(workload.ref, [])
        return self._pods_by_parent.get((workload.namespace, workload.name), [])

    def jobs_of(self, cron: KubeObject) -> list[KubeObject]:
        return self._jobs_by_owner.get(cron.ref, [])

    def pods_behind(self, service: KubeObject) -> list[KubeObject]:
        """The pods that the Service's selector matches."""
        if service not in self._behind:
            self._behind[service] = [obj for obj in self.selected_by(service) if obj.kind == "Pod"]
        return self._behind[service]

    def selected_by(self, service: KubeObject) -> list[KubeObject]:
        """Pods, and workloads whose pods would match."""
        if service not in self._selected:
            selector = mapping_at(service.body, "spec", "selector")
            with_label = (self._by_label.get((service.namespace, k, str(v)), []) for k, v in selector.items())
            narrowest = min(with_label, key=len, default=[])
            self._selected[service] = [
                obj for obj in narrowest if has_labels(mapping_at(obj.template, "metadata", "labels"), selector)
            ]
        return self._selected[service]

    def shows_pod_labels(self, namespace: str) -> bool:
        """A table's pods have none, so a selector that matches none of them proves nothing."""
        return namespace in self._labelled_namespaces or not self.all("Pod", namespace)

    def resolve_address(self, host: str, namespace: str = "") -> Ref | None:
        """The Service, pod or node that a client in `namespace` reaches under this name or address."""
        return self._address_book.resolve(host, namespace)

    @cached_property
    def _address_book(self) -> AddressBook:
        book = AddressBook(self.all("Service"), self.all("Pod"), self.all("Node"))
        book.add_webhooks(self.all("ValidatingWebhookConfiguration") + self.all("MutatingWebhookConfiguration"))
        return book

    @cached_property
    def _pods_by_owner(self) -> dict[Ref, list[KubeObject]]:
        pods = defaultdict(list)
        for pod in self.all("Pod"):
            pods[self.owner_of(pod.ref)].append(pod)
        return pods

    @cached_property
    def _pods_by_parent(self) -> dict[tuple[str, str], list[KubeObject]]:
        """By the name of their ReplicaSet or Job. A table does not show it, but a pod's name starts with it."""
        pods = defaultdict(list)
        for pod in self.all("Pod"):
            stated = text_at(pod.body, "metadata", "ownerReferences", 0, "name")
            pods[pod.namespace, stated or pod.name.rpartition("-")[0]].append(pod)
        return pods

    @cached_property
    def _jobs_by_owner(self) -> dict[Ref, list[KubeObject]]:
        jobs = defaultdict(list)
        for job in self.all("Job"):
            jobs[self.owner_of(job.ref)].append(job)
        return jobs

    @cached_property
    def _labelled_namespaces(self) -> set[str]:
        return {pod.namespace for pod in self.all("Pod") if pod.labels}

    @cached_property
    def _by_label(self) -> dict[tuple[str, str, str], list[KubeObject]]:
        index = defaultdict(list)
        for kind in ("Pod", "Deployment", "StatefulSet", "DaemonSet"):
            for obj in self.all(kind):
                for key, value in mapping_at(obj.template, "metadata", "labels").items():
                    index[obj.namespace, key, str(value)].append(obj)
        return index

    @cached_property
    def _claim_users(self) -> dict[Ref, Ref]:
        users: dict[Ref, Ref] = {}
        for kind in ("Pod", "Deployment", "StatefulSet", "Job"):
            for obj in self.all(kind):
                for claim in claims_of(obj):
                    users.setdefault(self.locate(claim), obj.ref)
        return users


def claims_of(obj: KubeObject) -> list[Ref]:
    names = (text_at(v, "persistentVolumeClaim", "claimName") for v in items_at(obj.template, "spec", "volumes"))
    return [Ref("PersistentVolumeClaim", obj.namespace, name) for name in names if name]
