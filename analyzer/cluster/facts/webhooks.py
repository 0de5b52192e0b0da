"""Compares admission and conversion webhooks with the Services and pods behind them."""

from __future__ import annotations

from collections.abc import Iterator

from analyzer.cluster import health
from analyzer.cluster.facts.certificates import bundle_state
from analyzer.cluster.facts.registry import fact
from analyzer.cluster.objects import KubeObject, Ref, dig, items_at, mapping_at, number_at, text_at
from analyzer.cluster.selectors import selects
from analyzer.cluster.state import Cluster
from analyzer.readers.records import FieldPath, Json

_DEFAULT_PORT = 443
_POD_CREATION = {"apiGroups": ("", "*"), "operations": ("CREATE", "*"), "resources": ("pods", "*", "*/*")}


@fact("MutatingWebhookConfiguration", "ValidatingWebhookConfiguration", "CustomResourceDefinition")
def webhooks(obj: KubeObject, cluster: Cluster) -> list[Json]:
    """Its webhooks that call a Service, with `service_presence`, `port_offered`, `ca` and `blocks_own_pods`."""
    found = []
    for path, webhook in _declared_webhooks(obj):
        target = mapping_at(webhook, "clientConfig", "service")
        ref = Ref("Service", text_at(target, "namespace"), text_at(target, "name"))
        if not ref.name:
            continue
        service = cluster.get(ref)
        port = number_at(target, "port") or _DEFAULT_PORT
        ca, not_after = bundle_state(text_at(webhook, "clientConfig", "caBundle"), cluster.now)
        fails_closed = webhook.get("failurePolicy") != "Ignore"
        found.append(
            {
                "path": [*path, "clientConfig", "service"],
                "webhook": text_at(webhook, "name") or obj.name,
                "converted": text_at(obj.body, "spec", "names", "kind"),
                "service": ref.name,
                "service_namespace": ref.namespace,
                "port": port,
                "fails_closed": fails_closed,
                "service_presence": cluster.presence(ref),
                "port_offered": _offers(service, port),
                "ca": ca,
                "not_after": not_after,
                "blocks_own_pods": fails_closed and service is not None and _is_deadlocked(webhook, service, cluster),
            }
        )
    return found


@fact("Service")
def backend_ports(obj: KubeObject, cluster: Cluster) -> list[int]:
    """The pod ports that it forwards to, with names resolved. Only that of port 443, if it has one."""
    ports = items_at(obj.body, "spec", "ports")
    named = {text_at(port, "name"): port.get("containerPort") for port in _container_ports(obj, cluster)}
    preferred = [port for port in ports if port.get("port") == _DEFAULT_PORT] or ports
    targets = (port.get("targetPort") or port.get("port") for port in preferred)
    numbers = (named.get(target) if isinstance(target, str) else target for target in targets)
    return [number for number in numbers if isinstance(number, int)]


@fact("Service")
def unserved_webhook_port(obj: KubeObject, cluster: Cluster) -> int | str | None:
    """The target of its HTTPS or only port, if its Ready pods declare ports and this is not among them."""
    ports = items_at(obj.body, "spec", "ports")
    port = ports[0] if len(ports) == 1 else next((p for p in ports if p.get("port") == _DEFAULT_PORT), {})
    target = port.get("targetPort") or port.get("port")
    declared = _container_ports(obj, cluster)
    if not isinstance(target, int | str) or not declared or not any(map(health.is_ready, cluster.pods_behind(obj))):
        return None
    return None if any(target in (p.get("containerPort"), p.get("name")) for p in declared) else target


def _declared_webhooks(obj: KubeObject) -> Iterator[tuple[FieldPath, Json]]:
    for index, webhook in enumerate(items_at(obj.body, "webhooks")):
        yield ("webhooks", index), webhook
    if dig(obj.body, "spec", "conversion", "strategy") == "Webhook":
        yield ("spec", "conversion", "webhook"), mapping_at(obj.body, "spec", "conversion", "webhook")


def _offers(service: KubeObject | None, port: int) -> bool | None:
    ports = items_at(service.body, "spec", "ports") if service else []
    return any(offered.get("port") == port for offered in ports) if ports else None


def _container_ports(service: KubeObject, cluster: Cluster) -> list[Json]:
    containers = (c for pod in cluster.pods_behind(service) for c in items_at(pod.body, "spec", "containers"))
    return [port for container in containers for port in items_at(container, "ports")]


def _is_deadlocked(webhook: Json, service: KubeObject, cluster: Cluster) -> bool:
    """Its backend wants pods, has none, and would need this webhook's approval for them."""
    # Match conditions are CEL, which may exempt the backend in ways that cannot be seen here.
    if webhook.get("matchConditions") or not any(map(_covers_pod_creation, items_at(webhook, "rules"))):
        return False
    if not cluster.is_listed("Pod", service.namespace) or not all(
        map(health.is_finished, cluster.pods_behind(service))
    ):
        return False
    namespace = cluster.get(Ref("Namespace", "", service.namespace))
    labels = {"kubernetes.io/metadata.name": service.namespace, **(namespace.labels if namespace else {})}
    selector = mapping_at(webhook, "namespaceSelector")
    if (selector and namespace is None) or not selects(selector, labels):
        return False
    return any(
        health.replica_counts(backend)[1]
        and selects(mapping_at(webhook, "objectSelector"), mapping_at(backend.template, "metadata", "labels"))
        for backend in cluster.selected_by(service)
    )


def _covers_pod_creation(rule: Json) -> bool:
    return rule.get("scope") != "Cluster" and all(
        isinstance(listed := rule.get(key), list) and any(value in listed for value in values)
        for key, values in _POD_CREATION.items()
    )
