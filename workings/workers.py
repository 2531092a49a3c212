"""Long-lived helper processes that answer one line of JSON with another."""

import json
import os
import subprocess
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

CORES = min(os.cpu_count() or 1, 8)
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}


class WorkerLost(Exception):
    """The process died, or was killed for taking too long."""


class Workers:
    """Copies of one command, started when first needed and kept warm. A worker must exit when its input ends."""

    def __init__(self, command: Sequence[str | Path], most: int = CORES) -> None:
        self._command = command
        self._turns = threading.Semaphore(most)
        self._idle: list[subprocess.Popen[bytes]] = []
        self._started: list[subprocess.Popen[bytes]] = []

    def ask(self, request: object, patience_s: float = threading.TIMEOUT_MAX) -> object:
        """Blocks until a worker is free and has answered. Call it from several threads to use several cores."""
        with self._turns:
            worker = self._take()
            assert worker.stdin and worker.stdout
            alarm = threading.Timer(patience_s, worker.kill)
            alarm.daemon = True
            alarm.start()
            try:
                worker.stdin.write(json.dumps(request).encode() + b"\n")
                worker.stdin.flush()
                answer = json.loads(worker.stdout.readline())
            except (OSError, ValueError) as error:
                worker.kill()
                raise WorkerLost(f"exit status {worker.wait()}") from error
            finally:
                alarm.cancel()
            self._idle.append(worker)
            return answer

    def close(self) -> None:
        self._idle.clear()
        while self._started:
            with suppress(OSError):
                stdin = self._started.pop().stdin
                assert stdin
                stdin.close()

    def _take(self) -> subprocess.Popen[bytes]:
        with suppress(IndexError):
            return self._idle.pop()
        # Its own session keeps Ctrl-C from ending a worker before it has tidied up.
        worker = subprocess.Popen(
            self._command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, **ONE_THREAD, "PYTHONUTF8": "1"},
            start_new_session=True,
        )
        self._started.append(worker)
        return worker
