"""Many logs that go on until the capture, with a few errors among routine lines."""

from __future__ import annotations

import random
from collections.abc import Iterator

from benchmarks.archives import File, pod_log_path

_ROUTINE = "INFO 1 --- [exec-{thread}] c.e.shop.Orders : order {id} was priced and stored in {number} ms"
_ERROR = "ERROR 1 --- [exec-{thread}] c.e.shop.Orders : order {id} was sent twice, and the second was dropped"
_ERROR_SHARE = 0.02


def small_logs(count: int) -> Iterator[File]:
    chance = random.Random(1)
    for number in range(count):
        yield pod_log_path("shop", f"till{number}-0", "main"), _log(60, chance)


def loose_logs(megabytes: int) -> Iterator[File]:
    """No collector's layout claims them."""
    chance = random.Random(1)
    for number in range(4 * megabytes):
        yield f"logs/till{number}.log", _log(1900, chance)


def _log(lines: int, chance: random.Random) -> bytes:
    def line(index: int) -> str:
        minute, second = divmod(3600 * index // lines, 60)
        form = _ERROR if chance.random() < _ERROR_SHARE else _ROUTINE
        text = form.format(thread=chance.randrange(10), id=chance.randbytes(16).hex(), number=chance.randrange(99))
        return f"2025-03-14 11:{minute:02}:{second:02}.000 {text}\n"

    return "".join(map(line, range(lines))).encode()
