"""Logs in which every line is an error and no two are alike."""

from __future__ import annotations

import itertools
import random
from collections.abc import Iterator

from benchmarks.archives import File, pod_log_path

_LOG_SIZE = 25_000_000
_LINES_PER_SECOND = 40
# Rules know the first two. In the first, what they capture varies too.
_FORMS = (
    "E0314 {clock}       1 client.go:88] request {uuid} to the ledger failed after {number}ms: Post "
    '"http://10.{a}.{b}.{c}:8080/v1/entries": dial tcp 10.{a}.{b}.{c}:8080: connect: connection refused',
    'time="2025-03-14T{clock}Z" level=error msg="cannot store the invoice" trace_id={trace} invoice={number} '
    'error="write /var/lib/ledger/{suffix}.tmp: no space left on device"',
    "2025-03-14T{clock}Z E0314 {clock}       1 worker.go:214] giving up on batch {uuid} of shard {a} from "
    "ledger-7d9c8b6f5-{suffix}: the checksum {trace} is not the one that was announced",
    '{{"level":"error","ts":"2025-03-14T{clock}Z","logger":"orders","msg":"the order cannot be priced",'
    '"order":{number},"request":"{uuid}","peer":"10.{a}.{b}.{c}","error":"no tariff fits"}}',
    "2025-03-14 {clock} ERROR [pool-2-thread-{a}] c.e.ledger.Posting - posting {number} of session {uuid} is out of "
    "balance by {b}.{c} and was rolled back (trace {trace})",
)


def error_logs(megabytes: int) -> Iterator[File]:
    chance = random.Random(1)
    left = megabytes * 10**6
    for number in itertools.count():
        if left <= 0:
            return
        log = "".join(_lines(_FORMS[number % len(_FORMS)], min(left, _LOG_SIZE, megabytes * 200_000), chance)).encode()
        left -= len(log)
        yield pod_log_path("shop", f"ledger-{number}", "main"), log


def _lines(form: str, size: int, chance: random.Random) -> Iterator[str]:
    for index in itertools.count():
        if size <= 0:
            return
        minute, second = divmod(index / _LINES_PER_SECOND, 60)
        a, b, c, *letters = chance.randbytes(8)
        ids = chance.randbytes(24).hex()
        line = form.format(
            clock=f"{10 + int(minute) // 60}:{int(minute) % 60:02}:{second:09.6f}",
            uuid=f"{ids[:8]}-{ids[8:12]}-{ids[12:16]}-{ids[16:20]}-{ids[20:32]}",
            trace=ids[32:],
            suffix="".join(["bcdfghjklmnpqrstvwxz2456789"[letter % 27] for letter in letters]),
            number=chance.getrandbits(20),
            a=a,
            b=b,
            c=c,
        )
        size -= len(line) + 1
        yield f"{line}\n"
