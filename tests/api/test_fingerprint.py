import pytest

from analyzer.api.fingerprint import fingerprint


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("pod cart-7d9f8b6c5d-x2x4z failed", "pod cart-56bb9c7f4-qwrtp failed"),
        ("dial 10.0.0.4:443 failed", "dial 172.16.31.200:8443 failed"),
        ("no route to fd00:10:96::a", "no route to 2001:db8::ff:1"),
        ("namespace e2e-a1b2 is stuck", "namespace e2e-9zz3k is stuck"),
        ("node ip-10-0-1-17 is gone", "node ip-10-2-130-4 is gone"),
        ("open /tmp/tmpxkqaz/config failed", "open /tmp/tmpbbeo/config failed"),
    ],
)
def test_what_varies_between_runs_is_ignored(one, other):
    assert fingerprint(one) == fingerprint(other)


@pytest.mark.parametrize(
    ("one", "other"), [("cart-api", "cart-web"), ("s3-gateway", "k8s-gateway"), ("x509: expired", "x509: unknown")]
)
def test_words_count(one, other):
    assert fingerprint(one) != fingerprint(other)
