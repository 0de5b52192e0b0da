"""Worker processes, each serving one function over its standard input and output.

They are plain subprocesses: `multiprocessing` would import the caller's main module again, or fork beside threads,
and refuses to start inside a daemonic worker.
"""

from __future__ import annotations

import contextlib
import os
import pickle
import queue
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import IO, Any

_PIPE_SIZE = 1 << 20
_LENGTH_SIZE = 8
# The path is the parent's, and the current folder, which may be an unpacked bundle, is not added to it.
_PROGRAM = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


class Workers:
    """Each process calls `setup()` once, and then what it returned for each job. Both are pickled."""

    def __init__(self, count: int, setup: Callable[[], Callable[[Any], Any]]) -> None:
        self._threads = ThreadPoolExecutor(count, "worker")
        self._processes: list[subprocess.Popen[bytes]] = []
        self._idle: queue.SimpleQueue[tuple[subprocess.Popen[bytes] | None, bytes]] = queue.SimpleQueue()
        greeting = pickle.dumps(setup)
        for _ in range(count):
            self._idle.put((self._start(), greeting))

    def submit(self, job: object) -> Future[bytes]:
        """The pickled result; empty if the worker has failed, in which case the caller does the job itself."""
        return self._threads.submit(self._exchange, job)

    def close(self) -> None:
        for process in self._processes:
            process.kill()
        self._threads.shutdown(cancel_futures=True)
        for process in self._processes:
            with contextlib.suppress(OSError), process:
                pass

    def _start(self) -> subprocess.Popen[bytes] | None:
        command = [sys.executable, "-P", "-c", _PROGRAM, *map(str, sys.path)]
        pipe = subprocess.PIPE
        for size in (_PIPE_SIZE, -1):
            with contextlib.suppress(OSError):
                process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, pipesize=size)
                self._processes.append(process)
                return process
        return None

    def _exchange(self, job: object) -> bytes:
        process, greeting = self._idle.get()
        result = b""
        try:
            if process and process.stdin and process.stdout:
                with contextlib.suppress(OSError):
                    if greeting:
                        _send(process.stdin, greeting)
                    _send(process.stdin, pickle.dumps(job, pickle.HIGHEST_PROTOCOL))
                    result = _receive(process.stdout)
        finally:
            self._idle.put((process if result else None, b""))
        return result


def serve() -> None:
    """The worker's side. It ends when its input does."""
    jobs, results = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    work = pickle.loads(_receive(jobs))()
    while job := _receive(jobs):
        _send(results, pickle.dumps(work(pickle.loads(job)), pickle.HIGHEST_PROTOCOL))


def _send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(_LENGTH_SIZE))
    pipe.write(message)
    pipe.flush()


def _receive(pipe: IO[bytes]) -> bytes:
    size = int.from_bytes(pipe.read(_LENGTH_SIZE))
    # Anything that the interpreter printed as it started would be taken for an absurd length.
    message = pipe.read(size) if size < 1 << 40 else b""
    return message if len(message) == size else b""
