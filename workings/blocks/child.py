"""Runs one block, in the process that is the block's alone, and reports what the output cannot show.

The job's folder holds `block.py`; the report is a line of JSON for each event, so it survives any way of dying.
"""

import atexit
import logging
import os
import runpy
import sys
import threading
import traceback
import warnings
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from workings.blocks import limits
from workings.blocks.inputs import report, report_inputs

WARNING = "application/x-workings-warning"  # the kind of output by which a lab's kernel reports one
FORGIVING = "WORKINGS_FORGIVE_DEPRECATIONS"  # set where the libraries may be newer than the pages


def is_a_fault(category: type[Warning]) -> bool:
    deprecation = issubclass(category, FutureWarning) or any("Deprecat" in kind.__name__ for kind in category.__mro__)
    return not (deprecation and os.environ.get(FORGIVING))


def next_figure_path() -> Path:
    folder = Path(os.environ["WORKINGS_FIGURES"])
    return folder / f"{len(list(folder.iterdir())):04}.svg"


def run(folder: Path, root: str, session: bool) -> NoReturn:
    script = folder / "block.py"
    os.chdir(folder / "work")
    _connect_streams(folder / "output")

    def complain(message: str, frames: traceback.StackSummary, line: int | None = None) -> None:
        lines = [frame.lineno for frame in frames if frame.filename == str(script)]
        report(folder, "fault", line or (lines[-1] if lines else 0), message)

    def crashed(error: BaseException | None) -> None:
        if error and not (isinstance(error, SystemExit) and not error.code):
            line = error.lineno if isinstance(error, SyntaxError) and error.filename == str(script) else None
            message = error.msg if isinstance(error, SyntaxError) else error
            complain(f"{type(error).__name__}: {message}", traceback.extract_tb(error.__traceback__), line)

    def warned(message: Warning | str, category: type[Warning], filename: str, line: int, *_: object) -> None:
        if is_a_fault(category):
            line = line if filename == str(script) else 0
            complain(f"{category.__name__}: {message}", traceback.extract_stack(), line)

    warnings.showwarning = warned  # type: ignore[assignment]
    threading.excepthook = lambda hook: crashed(hook.exc_value)
    sys.unraisablehook = lambda hook: crashed(hook.exc_value)
    logging.getLogger("matplotlib.font_manager").addFilter(lambda said: "building the font cache" not in str(said.msg))
    sys.argv = [str(script)]
    report_inputs(folder, root, "block")
    try:
        if session:
            from workings.blocks.session import mismatches

            for line, message in mismatches(script):
                report(folder, "fault", line, message)
        else:
            runpy.run_path(str(script), run_name="__main__")
    except BaseException as error:
        crashed(error)
    # Finish as the interpreter would, without the slow teardown of every library.
    threading._shutdown()  # type: ignore[attr-defined]
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr):
        with suppress(Exception):
            stream.flush()
    os._exit(0)


def _connect_streams(output: Path) -> None:
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    with output.open("ab") as sink:  # binary, or Windows would translate each newline twice
        os.dup2(sink.fileno(), 1)
        os.dup2(sink.fileno(), 2)
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)  # type: ignore[misc]  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", line_buffering=True)  # type: ignore[union-attr]
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (limits.DISK_BYTES, limits.DISK_BYTES))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


if __name__ == "__main__":
    run(Path(sys.argv[1]), sys.argv[2], sys.argv[3] == "1")
