"""Who answers at a host name or address."""

from __future__ import annotations

from collections import defaultdict

from analyzer.cluster.objects import KubeObject, Ref, dig, items_at, text_at


class AddressBook:
    def __init__(self, services: list[KubeObject], pods: list[KubeObject], nodes: list[KubeObject]) -> None:
        self._services: dict[str, dict[str, Ref]] = defaultdict(dict)
        self._by_address: dict[str, Ref] = {}
        for pod in pods:
            # A finished pod's address is given out again.
            if not dig(pod.body, "spec", "hostNetwork") and dig(pod.body, "status", "phase") in ("Running", "Pending"):
                self._by_address[text_at(pod.body, "status", "podIP")] = pod.ref
        for node in nodes:
            self._by_address[node.name] = node.ref
            for address in items_at(node.body, "status", "addresses"):
                self._by_address[text_at(address, "address")] = node.ref
        for service in services:
            self._services[service.name][service.namespace] = service.ref
            self._by_address[text_at(service.body, "spec", "clusterIP")] = service.ref
        for meaningless in ("", "None", "***HIDDEN***"):
            self._by_address.pop(meaningless, None)

    def add_webhooks(self, configurations: list[KubeObject]) -> None:
        """Some of the API server's errors give only the webhook's name."""
        for configuration in configurations:
            for webhook in items_at(configuration.body, "webhooks"):
                service = dig(webhook, "clientConfig", "service")
                if text_at(webhook, "name") and text_at(service, "name"):
                    self._by_address[webhook["name"]] = Ref("Service", text_at(service, "namespace"), service["name"])

    def resolve(self, host: str, namespace: str) -> Ref | None:
        host = host.strip("[]").rstrip(".")
        if host in self._by_address:
            return self._by_address[host]
        labels = host.split(".")
        if "svc" in labels[2:]:
            position = labels.index("svc", 2)
            return Ref("Service", labels[position - 1], labels[position - 2])
        homes = self._services.get(labels[0], {})
        if len(labels) == 1:
            if not namespace and len(homes) == 1:
                return next(iter(homes.values()))
            return homes.get(namespace) or homes.get("")
        if len(labels) == 2:
            # name.namespace, or pod.headless-service
            return homes.get(labels[1]) or self._services.get(labels[1], {}).get(namespace)
        return None
