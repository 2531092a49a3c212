"""Runs a block inside the browser's Python, as `python block.py` would in an empty folder."""

import ast
import contextvars
import importlib.util
import io
import linecache
import os
import re
import sys
import tempfile
import traceback
import types
from typing import NoReturn

FILE = "block.py"
ONLY_PARSE: int = ast.PyCF_ONLY_AST
OUR_FOLDER = __file__.rpartition("/")[0]
# By ending, the errors that are the browser's doing and not the program's.
LIMITS = {
    "narrow": r"(Overflow|Type|Value|Casting)Error.*(int32|C long|C ssize_t)",
    "cramped": r"MemoryError|array is too big",
    "alone": r"can't start new thread|does not support processes|named '_multiprocessing'",
}


class NoInput(io.TextIOBase):
    """An empty input would give a program that reads it a result."""

    def read(self, _: int | None = -1, /) -> NoReturn:
        raise EOFError("EOF when reading a line")

    readline = read


def run(code: str, session: bool, uses_numpy: bool) -> list[str]:
    """How the program ended: `ran`, `raised`, `asked`, one of `LIMITS`, or `lacked` and the name of a library."""
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    context = contextvars.Context()  # NumPy's print options and decimal's precision start afresh in it
    streams = sys.stdout, sys.stderr
    sys.stdin = NoInput()
    mode = "single" if session else "exec"
    os.chdir(tempfile.mkdtemp())
    try:
        for source in _statements(code) if session else [code]:
            linecache.cache[FILE] = (len(source), None, source.splitlines(keepends=True), FILE)
            tree: ast.Module | ast.Interactive = compile(source, FILE, mode, ONLY_PARSE)
            if uses_numpy:
                tree = importlib.import_module("_integers").rewritten(tree)
            context.run(exec, compile(tree, FILE, mode), vars(main))
    except BaseException as error:
        sys.stdout, sys.stderr = streams
        sys.stdout.flush()
        return _ending(error)
    finally:
        sys.stdout, sys.stderr = streams
        sys.stdout.flush()
        sys.stderr.flush()
    return ["ran"]


def _statements(session: str) -> list[str]:
    import doctest  # slow to import, and seldom needed

    return [example.source for example in doctest.DocTestParser().get_examples(session)]


def _ending(error: BaseException) -> list[str]:
    if isinstance(error, SystemExit) and not error.code:
        return ["ran"]
    if isinstance(error, SystemExit):
        print(f"Exit status {error.code}" if isinstance(error.code, int) else error.code, file=sys.stderr)
        return ["raised"]
    said = "".join(traceback.format_exception_only(error))
    ending = next((name for name, pattern in LIMITS.items() if re.search(pattern, said)), "raised")
    if ending == "alone":
        return [ending]
    if isinstance(error, ModuleNotFoundError) and error.name and "." not in error.name:
        return ["lacked", error.name]
    if isinstance(error, EOFError) and "reading a line" in str(error):
        return ["asked"]
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(OUR_FOLDER)]
    report.print()
    return [ending]
