"""Settings of the whole process. A command or a worker owns its process; as a library, the analyzer is a guest."""

from __future__ import annotations

import gc
import os
import sys
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

_owned = threading.Event()
_warnings_lock = threading.RLock()


def own_process() -> None:
    """Allows what would disturb a host program."""
    _owned.set()
    # Nearly all that is imported or read lives to the end, so frequent collections would only cost time.
    gc.set_threshold(200_000, 20, 100)
    # A worker idles for as long as the thread that feeds it waits for the interpreter.
    sys.setswitchinterval(0.001)


def is_own_process() -> bool:
    return _owned.is_set()


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def ignoring_warnings() -> Iterator[None]:
    """Two threads inside `catch_warnings` at once would leave the filter in place for good."""
    with _warnings_lock, warnings.catch_warnings(action="ignore"):
        yield
