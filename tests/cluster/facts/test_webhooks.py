import base64
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ed25519
from cryptography.hazmat.primitives.serialization import Encoding

from analyzer.cluster.facts.certificates import bundle_state
from analyzer.cluster.facts.webhooks import backend_ports, unserved_webhook_port, webhooks
from tests.cluster.facts.workload_samples import NAMESPACE, NOW, ask, picked, record

LABELS = {"app": "guard"}
POD_RULE = {"apiGroups": [""], "operations": ["CREATE"], "resources": ["pods"]}
SPACE = record("Namespace", NAMESPACE, namespace="")


def certificate(days_left):
    key = ed25519.Ed25519PrivateKey.from_private_bytes(bytes(32))
    name = x509.Name.from_rfc4514_string("CN=guard-ca")
    end = datetime.fromtimestamp(NOW, UTC) + timedelta(days=days_left)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, end - timedelta(days=90), end)
    return builder.sign(key, None).public_bytes(Encoding.PEM)


def encoded(data):
    return base64.b64encode(data).decode()


def configuration(port=443, **webhook):
    client = {"service": {"name": "guard", "namespace": NAMESPACE, "port": port}}
    entry = {"name": "pods.guard.example.org", "clientConfig": client, "rules": [POD_RULE]} | webhook
    return record("ValidatingWebhookConfiguration", "guard", namespace="", webhooks=[entry])


def service(target=9443):
    return record("Service", "guard", spec={"selector": LABELS, "ports": [{"port": 443, "targetPort": target}]})


def backend(replicas=1):
    return record("Deployment", "guard", spec={"replicas": replicas, "template": {"metadata": {"labels": LABELS}}})


def pod(ports=({"name": "tls", "containerPort": 9443},)):
    status = {"conditions": [{"type": "Ready", "status": "True"}]}
    return record("Pod", "guard-0", labels=LABELS, spec={"containers": [{"ports": list(ports)}]}, status=status)


@pytest.mark.parametrize(
    ("bundle", "state"),
    [
        (encoded(certificate(1)), "valid"),
        (encoded(certificate(-1)), "expired"),
        (encoded(certificate(-1) + certificate(30)), "valid"),
        ("", "empty"),
        ("Cg==", "empty"),
        (encoded(b"replace me"), "unparsable"),
        (encoded(b"-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n"), "unparsable"),
        ("***HIDDEN***", None),
        ("REDACTED", None),
        (encoded(certificate(1))[:80], None),
    ],
)
def test_a_bundle_is_judged_at_the_capture_time(bundle, state):
    assert bundle_state(bundle, NOW)[0] == state


def test_a_service_is_absent_only_if_services_were_listed():
    assert picked(ask(webhooks, configuration()), "service_presence") == [("unknown",)]
    assert picked(ask(webhooks, configuration(), listed=["Service"]), "service_presence") == [("absent",)]


def test_the_configured_port_is_compared_with_the_services():
    assert picked(ask(webhooks, configuration(), service()), "port_offered") == [(True,)]
    assert picked(ask(webhooks, configuration(port=9443), service()), "port_offered") == [(False,)]


def test_a_conversion_webhook_fails_closed():
    conversion = {"strategy": "Webhook", "webhook": {"clientConfig": {"service": {"name": "guard"}}}}
    spec = {"names": {"kind": "Ballot"}, "conversion": conversion}
    definition = record("CustomResourceDefinition", "ballots.example.org", namespace="", spec=spec)
    assert picked(ask(webhooks, definition), "converted", "fails_closed", "port") == [("Ballot", True, 443)]


EXEMPT = {"matchExpressions": [{"key": "kubernetes.io/metadata.name", "operator": "NotIn", "values": [NAMESPACE]}]}


@pytest.mark.parametrize(
    ("webhook", "others", "is_blocked"),
    [
        ({}, [backend()], True),
        ({}, [backend(), pod()], False),
        ({}, [backend(replicas=0)], False),
        ({"failurePolicy": "Ignore"}, [backend()], False),
        ({"namespaceSelector": EXEMPT}, [backend()], False),
        ({"objectSelector": {"matchLabels": {"guarded": "yes"}}}, [backend()], False),
        ({"rules": [POD_RULE | {"resources": ["services"]}]}, [backend()], False),
    ],
)
def test_a_deadlock_needs_a_wanted_backend_that_the_webhook_covers(webhook, others, is_blocked):
    found = ask(webhooks, configuration(**webhook), service(), SPACE, *others, listed=["Pod"])
    assert picked(found, "blocks_own_pods") == [(is_blocked,)]


def test_target_ports_are_resolved_and_compared_with_declared_ones():
    assert ask(backend_ports, service("tls"), pod()) == [9443]
    assert ask(unserved_webhook_port, service("tls"), pod()) is None
    assert ask(unserved_webhook_port, service(8443), pod()) == 8443
    assert ask(unserved_webhook_port, service(8443), pod(ports=())) is None
