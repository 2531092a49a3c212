"""A worker that starts each block in a process of its own, holds it to the limits, and ends all that it started.

Forking from here, with the libraries already imported, is several times faster than a fresh interpreter.
"""

import atexit
import ctypes
import gc
import importlib
import json
import os
import re
import select
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import chdir, suppress
from functools import cache
from pathlib import Path

import psutil

from workings.blocks import child, limits
from workings.blocks.job import Result

PRELOADED = {
    "numpy": ["numpy", "numpy.random"],
    "sympy": ["sympy", "sympy.tensor.tensor", "sympy.combinatorics"],
    "scipy": ["scipy.stats"],
    "sklearn": ["sklearn.linear_model"],
    "matplotlib": ["matplotlib.pyplot", "matplotlib.backends.backend_svg"],
    "drawing": ["matplotlib.figure", "matplotlib.backends.backend_svg", "matplotlib.backends.backend_agg"],
}
PR_SET_PDEATHSIG, PR_SET_CHILD_SUBREAPER = 1, 36
POLL_S = 0.005
CENSUS_S = 0.1


def run(code: str, root: str, timeout: float, session: bool, fresh: bool) -> Result:
    with tempfile.TemporaryDirectory(prefix="workings-", ignore_cleanup_errors=True) as name:
        folder = Path(name).resolve()
        for part in ("work", "figures", "temp"):
            (folder / part).mkdir()
        (folder / "block.py").write_text(code, "utf-8")
        (folder / "output").touch()
        (folder / "report").touch()
        environment = {"WORKINGS_FIGURES": str(folder / "figures"), "TMPDIR": str(folder / "temp")}
        if fresh or sys.platform != "linux":  # Windows cannot fork, and macOS's system libraries do not survive it
            command = [sys.executable, "-P", "-m", child.__name__, str(folder), root, str(int(session))]
            process: psutil.Process = psutil.Popen(
                command, env=os.environ | environment, stdin=subprocess.DEVNULL, start_new_session=True
            )
        else:
            process = _fork(code, folder, root, session, environment)
        try:
            complaint = _watch(process, folder, timeout)
        finally:
            _end_all(process)
        return _result(folder, complaint)


def _fork(code: str, folder: Path, root: str, session: bool, environment: dict[str, str]) -> psutil.Process:
    assert sys.platform == "linux"
    gc.disable()  # a library's objects all last, so collecting only slows its import
    words = set(re.findall(r"\w+", code))
    with chdir(folder / "work"):  # Matplotlib looks for settings in the current folder
        for word in PRELOADED.keys() & words:
            for module in PRELOADED[word]:
                importlib.import_module(module)
    if {"sympy", "integrate"} <= words:
        _prepare_integrals()
    gc.freeze()
    gc.enable()
    if pid := os.fork():
        return psutil.Process(pid)
    try:
        os.setsid()
        atexit._clear()  # the handlers so far are ours, not the block's
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        os.environ.update(environment)
        tempfile.tempdir = None
        if "numpy.random" in sys.modules:
            sys.modules["numpy.random"].seed()
        child.run(folder, root, session)
    finally:
        os._exit(1)


@cache
def _prepare_integrals() -> None:
    """SymPy builds its tables at the first integral, which would be at the first in every fork."""
    import sympy
    import sympy.integrals.heurisch
    import sympy.integrals.manualintegrate
    import sympy.integrals.risch

    x = sympy.Dummy()
    sympy.integrate(x * sympy.exp(-x), (x, sympy.S.Zero, sympy.oo))
    sympy.core.cache.clear_cache()


def _watch(process: psutil.Process, folder: Path, timeout: float) -> str | None:
    """Wait for the block to end. Returns why it failed or had to be stopped."""
    start = counted = time.monotonic()
    while True:
        status = None
        with suppress(psutil.TimeoutExpired):
            status = int(process.wait(POLL_S) or 0)
        if (folder / "output").stat().st_size > limits.OUTPUT_BYTES:
            return f"the block printed more than {limits.OUTPUT_BYTES:,} bytes"
        if status is not None:
            return _cause_of_death(status) if status else None
        now = time.monotonic()
        if now - start > timeout:
            return f"the block did not finish in {timeout:g} seconds"
        if now - counted > CENSUS_S:
            counted = now
            if complaint := _census(folder):
                return complaint


def _cause_of_death(status: int) -> str:
    return (
        f"the block was killed: {signal.strsignal(-status)}" if status < 0 else f"the block exited with status {status}"
    )


def _census(folder: Path) -> str | None:
    if sys.platform != "win32" and select.select([sys.stdin], [], [], 0)[0]:
        sys.exit()  # input has ended, so the build is gone
    family = psutil.Process().children(recursive=True)
    if len(family) > limits.PROCESSES:
        return f"the block started more than {limits.PROCESSES} processes"
    memory = 0
    for member in family:
        with suppress(psutil.Error):
            memory += member.memory_info().rss
    if memory > limits.MEMORY_BYTES:
        return f"the block used more than {limits.MEMORY_BYTES // 1024**3} GiB of memory"
    if len(list((folder / "figures").iterdir())) > limits.FIGURES:
        return f"the block showed more than {limits.FIGURES} figures"
    return None


def _end_all(process: psutil.Process) -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    if sys.platform == "linux":
        try:
            os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        except ChildProcessError:  # as nearly always, so spare the walk over every process of the machine
            return
    while family := psutil.Process().children(recursive=True):
        for member in family:
            with suppress(psutil.Error):
                member.kill()
        psutil.wait_procs(family, timeout=0.1)


def _result(folder: Path, complaint: str | None) -> Result:
    events = [json.loads(line) for line in (folder / "report").read_text("utf-8").split("\n")[:-1]]
    faults = [(details[0], details[1]) for kind, *details in events if kind == "fault"][:10]
    # A lab's kernel is another program, but it reports for itself.
    watcher = "kernel" if ["watcher", "kernel"] in events else "block"
    figures = sorted((folder / "figures").iterdir())
    if len(figures) > limits.FIGURES or any(figure.stat().st_size > limits.FIGURE_BYTES for figure in figures):
        complaint = complaint or f"a block may show {limits.FIGURES} figures of up to {limits.FIGURE_BYTES:,} bytes"
    if complaint:
        faults.append((0, complaint))
    return {
        "text": "" if faults else (folder / "output").read_bytes().decode(errors="replace"),
        "figures": [] if faults else [figure.read_text("utf-8") for figure in figures],
        "faults": faults,
        "read": {details[0]: details[1] for kind, *details in events if kind == "read"},
        "volatile": ["volatile", watcher] in events,
    }


def main() -> None:
    os.environ.update(MPLBACKEND="module://workings.blocks.backend", MATPLOTLIBRC=os.devnull, COLUMNS="80")
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1)  # a block's orphans become our children
    while request := sys.stdin.readline():
        answer = run(**json.loads(request))
        with suppress(BrokenPipeError):
            print(json.dumps(answer), flush=True)
    os._exit(0)


if __name__ == "__main__":
    main()
