"""Does each job in a child process, so that a crash, a hang or an OOM kill costs only that job."""

from __future__ import annotations

import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import suppress

from analyzer.triage.jobs import Job, Result, Setup, TriageError
from analyzer.version import __version__

# Native libraries keep a little memory from each run, which only a new process gives back.
_JOBS_PER_PROCESS = 300
_GONE = (EOFError, OSError, ValueError, pickle.UnpicklingError)
# -P keeps the current folder, which may be an unpacked bundle, off the import path.
_COMMAND = [sys.executable, "-P", "-m", "analyzer.triage.worker"]


class Workers:
    """A process for each thread that calls `do` at the same time. Each loads the rules once, and is used again."""

    def __init__(self, setup: Setup) -> None:
        if setup.version != __version__:
            raise TriageError(f"a worker has bundle-doctor {__version__}, and this is {setup.version}")
        self._setup = setup
        self._idle: list[subprocess.Popen[bytes]] = []
        self._jobs_done: dict[subprocess.Popen[bytes], int] = {}  # by each living process
        self._is_closed = False
        self._lock = threading.Lock()

    def do(self, job: Job, timeout: float) -> Result:
        process = self._take()
        is_late = threading.Event()

        def give_up() -> None:
            is_late.set()
            process.kill()

        timer = threading.Timer(min(timeout, threading.TIMEOUT_MAX), give_up)
        timer.daemon = True
        timer.start()
        try:
            result: Result = _exchange(process, job)  # type: ignore[assignment]
        except _GONE:
            ending = self._bury(process)
            if is_late.is_set():
                return Result(
                    problem=f"the analysis was stopped after {timeout:g} s. Raise --timeout to let it finish."
                )
            return Result(problem=f"the analysis crashed: its process {ending}")
        finally:
            timer.cancel()
        with self._lock:
            self._jobs_done[process] += 1
            is_worn = self._jobs_done[process] >= _JOBS_PER_PROCESS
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

    def _take(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._is_closed:
                raise TriageError("the triage has ended")
            while self._idle:
                # One that died while idle must not cost the next run.
                if (process := self._idle.pop()).poll() is None:
                    return process
            process = _start()
            self._jobs_done[process] = 0
        try:
            _exchange(process, self._setup)
        except _GONE:
            raise TriageError(f"a worker could not start: its process {self._bury(process)}") from None
        return process

    def _bury(self, process: subprocess.Popen[bytes]) -> str:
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


def _start() -> subprocess.Popen[bytes]:
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    try:
        # In a session of its own, Ctrl-C reaches only the parent, which then ends it.
        return subprocess.Popen(
            _COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment, start_new_session=True
        )
    except OSError as error:
        raise TriageError(f"a worker could not start: {error}") from None


def _exchange(process: subprocess.Popen[bytes], message: object) -> object:
    assert process.stdin and process.stdout
    pickle.dump(message, process.stdin)
    process.stdin.flush()
    return pickle.load(process.stdout)
