"""Overlaps inflating with the analysis. The decompressors release the GIL, so a thread is enough."""

from __future__ import annotations

import queue
import threading
from collections.abc import Generator, Iterator

_CHUNKS_AHEAD = 16


def prefetch(chunks: Iterator[bytes]) -> Generator[bytes, None, None]:
    """The same chunks and the same error, made ahead of need. Closing the generator ends the thread."""
    ready: queue.Queue[bytes | Exception | None] = queue.Queue(_CHUNKS_AHEAD)
    abandoned = threading.Event()

    def produce() -> None:
        try:
            for chunk in chunks:
                ready.put(chunk)
                if abandoned.is_set():
                    return
            ready.put(None)
        except Exception as error:
            ready.put(error)

    thread = threading.Thread(target=produce, name="inflate", daemon=True)
    thread.start()
    try:
        while (item := ready.get()) is not None:
            if isinstance(item, Exception):
                raise item
            yield item
    finally:
        abandoned.set()
        while not ready.empty():
            ready.get()
        thread.join(timeout=5)
