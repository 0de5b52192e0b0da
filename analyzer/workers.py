"""Does jobs in child processes, so that they run side by side and a crash, a hang or an OOM kill costs only one.

They are plain subprocesses: `multiprocessing` would import the caller's main module again, or fork beside threads,
and refuses to start inside a daemonic worker. They share the parent's standard error.
"""

from __future__ import annotations

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any, Generic, TypeVar

from analyzer.errors import AnalyzerError
from analyzer.process import own_process

# Native libraries keep a little memory from each job, which only a new process gives back.
_JOBS_PER_PROCESS = 300
_PIPE_SIZE = 1 << 20
_OPENING = b"\0"
# The path is the parent's, and the current folder, which may be an unpacked bundle, is not added to it.
_PROGRAM = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")
_Process = subprocess.Popen[bytes]


class WorkerError(AnalyzerError):
    """No process could be had for the job."""


class WorkerLostError(WorkerError):
    """The process ended during the job."""


class Workers(Generic[_Job, _Result]):
    """A process for each thread that calls `do` at the same time.

    Each calls `setup()` once, and then what that returned for each job. All of them are pickled. Unless it is
    `lasting`, a process is replaced after some hundred jobs.
    """

    def __init__(self, setup: Callable[[], Callable[[_Job], _Result]], *, lasting: bool = False) -> None:
        self._setup = setup
        self._lasting = lasting
        self._idle: list[_Process] = []
        self._jobs_done: dict[_Process, int] = {}  # by each living process
        self._is_closed = False
        self._lock = threading.Lock()

    def do(self, job: _Job, timeout: float = threading.TIMEOUT_MAX) -> _Result:
        """Raises WorkerError or TimeoutError."""
        process, is_late = self._take(), threading.Event()

        def give_up() -> None:
            is_late.set()
            process.kill()

        timer = threading.Timer(min(timeout, threading.TIMEOUT_MAX), give_up)
        timer.daemon = True
        timer.start()
        try:
            result: _Result = _exchange(process, job)
        except (EOFError, OSError):
            ending = self._bury(process)
            raise TimeoutError if is_late.is_set() else WorkerLostError(f"its process {ending}") from None
        finally:
            timer.cancel()
        with self._lock:
            self._jobs_done[process] += 1
            is_worn = self._is_closed or (self._jobs_done[process] >= _JOBS_PER_PROCESS and not self._lasting)
            if not is_worn:
                self._idle.append(process)
        if is_worn:
            self._bury(process)
        return result

    def close(self) -> None:
        """Ends the processes, busy ones too."""
        with self._lock:
            self._is_closed = True
            idle, self._idle = self._idle, []
            for process in self._jobs_done:
                process.kill()
        for process in idle:
            self._bury(process)

    def _take(self) -> _Process:
        with self._lock:
            if self._is_closed:
                raise WorkerError("the workers have been stopped")
            while self._idle:
                # One that died while idle must not cost the next job.
                if (process := self._idle.pop()).poll() is None:
                    return process
            try:
                process = _start()
            except OSError as error:
                raise WorkerError(f"a worker could not start: {error}") from None
            self._jobs_done[process] = 0
        try:
            _exchange(process, self._setup)
        except (EOFError, OSError):
            raise WorkerError(f"a worker could not start: its process {self._bury(process)}") from None
        return process

    def _bury(self, process: _Process) -> str:
        """Says how it ended."""
        with suppress(OSError, subprocess.TimeoutExpired):
            process.communicate(timeout=5)
        process.kill()
        status = process.wait()
        with self._lock:
            self._jobs_done.pop(process, None)
        if status >= 0:
            return f"exited with status {status}"
        hint = ", perhaps for lack of memory" if -status == signal.SIGKILL else ""
        return f"ended on signal {-status} ({signal.strsignal(-status)}){hint}"


def serve() -> None:
    """The worker's side. It ends when its input does."""
    jobs, results = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    # What a library prints must not be taken for an answer.
    os.dup2(2, 1)
    own_process()
    with suppress(EOFError, BrokenPipeError), results:
        work = _receive(jobs)()
        _send(results, None)
        while True:
            _send(results, work(_receive(jobs)))


def _start() -> _Process:
    command, pipe = [sys.executable, "-P", "-c", _PROGRAM, *map(str, sys.path)], subprocess.PIPE
    # In a group of its own, Ctrl-C reaches only the parent, which then ends it.
    with suppress(PermissionError):  # a user may have only so many large pipes
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, process_group=0, pipesize=_PIPE_SIZE)
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, process_group=0)


def _exchange(process: _Process, message: object) -> Any:
    assert process.stdin and process.stdout
    _send(process.stdin, message)
    return _receive(process.stdout)


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(_OPENING)
    pickle.dump(message, pipe, pickle.HIGHEST_PROTOCOL)
    pipe.flush()


def _receive(pipe: IO[bytes]) -> Any:
    # Anything that the interpreter printed as it started would be taken for a pickle.
    if pipe.read(len(_OPENING)) != _OPENING:
        raise EOFError
    try:
        return pickle.load(pipe)
    except pickle.UnpicklingError:  # it is cut short
        raise EOFError from None
