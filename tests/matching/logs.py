"""Seeded logs in many formats, with repeats, varying ids and near misses."""

import json
import random

MESSAGES = [
    'Post "http://10.0.{n}.{m}:8080/v1": dial tcp 10.0.{n}.{m}:8080: connect: connection refused',
    "dial tcp 10.0.0.{n}:{port}: i/o timeout",
    "dial tcp: lookup ledger-{n}.shop.svc on 10.96.0.10:{dns}: read udp 10.1.0.{m}:4{n}->10.96.0.10:{dns}: i/o timeout",
    'failed calling webhook "check.example.com": Post "https://hook.shop.svc:443/v": status code: {status}',
    'Failed to pull image "registry.example.com/till:{n}": unexpected status code {status}',
    "write /var/lib/till/{hex}.tmp: no space left on device",
    '"Error syncing pod" err="the lid is stuck" pod="shop/till-7d9c8b6f5-{suffix}"',
    "batch {uuid} of shard {n} was rolled back by till-7d9c8b6f5-{suffix}",
    "the {word} of entry {hex} is out of balance",
    "the lease ran out at {stamp}, and nobody renewed it",
    "x509: certificate has expired or is not yet valid: current time {stamp} is after 2025-01-01T00:00:00Z",
    "Waited for 1.{n}s due to client-side throttling, not priority and fairness, request: GET:https://10.0.0.1/api",
    'namespaces "till-{n}" not found',
    "release {n} was not found in any of the namespaces",
    "caf\u00e9 {n} answered \\u00{port} and [{m}m, then &#{status};",
]
FORMATS = [
    lambda stamp, level, text: f"{level[0].upper()}0314 {stamp[11:-1]}       1 till.go:42] {text}",
    lambda stamp, level, text: f"{stamp} {level[0].upper()}0314 {stamp[11:-1]}       1 till.go:42] {text}",
    lambda stamp, level, text: f"{stamp} stderr F {level.upper()} {text}",
    lambda stamp, level, text: f"Mar 14 {stamp[11:19]} node-{stamp[18]} kubelet[77]: {level}: {text}",
    lambda stamp, level, text: f'time="{stamp}" level={level} msg={json.dumps(text)}',
    lambda stamp, level, text: json.dumps({"level": level, "ts": stamp, "try": int(stamp[18]), "msg": text}),
    lambda stamp, level, text: json.dumps({"level": level, "at": stamp, "msg": text}),
    lambda stamp, level, text: f'{{"level":"{level}","msg":{json.dumps(text)},"time":"{stamp}"}}',
    lambda stamp, level, text: f'{{"level":{50 if level == "error" else 30},"msg":{json.dumps(text)}}}',
    lambda stamp, level, text: f"{stamp[:10]} {stamp[11:23]} \x1b[31m{level.upper()}\x1b[0m {text}",
]


def varied_log(seed, length, form=None):
    chance = random.Random(seed)
    messages, forms = chance.sample(MESSAGES, 5), [FORMATS[form]] if form is not None else FORMATS
    lines = []
    for index in range(length):
        stamp = f"2025-03-14T10:{index // 60 % 60:02}:{index % 60:02}.{chance.randrange(10**6):06}Z"
        ids = chance.randbytes(16).hex()
        text = chance.choice(messages).format(
            n=chance.randrange(1, 4),
            m=chance.randrange(30, 33),
            port=chance.choice([2379, 2380, 6443, 5432]),
            dns=chance.choice([53, 54]),
            status=chance.choice([401, 403, 404, 429, 502, 200]),
            hex=ids[:8],
            uuid=f"{ids[:8]}-{ids[8:12]}-{ids[12:16]}-{ids[16:20]}-{ids[20:]}",
            suffix=chance.choice(["xk2bc", "m4qzt", "store"]),
            word=chance.choice(["a1b2c3d", "f00d123", "posting", "sha256x"]),
            stamp=stamp,
        )
        lines.append(chance.choice(forms)(stamp, chance.choice(["error", "error", "info"]), text))
    return lines
