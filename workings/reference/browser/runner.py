"""Runs a block inside the browser's Python, as `python block.py` would in an empty folder."""

import contextvars
import linecache
import os
import sys
import tempfile
import traceback
import types

from pyodide.code import find_imports  # type: ignore[import-not-found]

FILE = "block.py"


def statements(code: str, session: bool) -> list[str]:
    if not session:
        return [code]
    import doctest  # slow to import, and seldom needed

    return [example.source for example in doctest.DocTestParser().get_examples(code)]


def imports(code: str, session: bool) -> list[str]:
    try:
        return [name.partition(".")[0] for name in find_imports("".join(statements(code, session)))]
    except (SyntaxError, ValueError):  # running it will say so
        return []


def run(code: str, session: bool) -> bool:
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    context = contextvars.Context()  # NumPy's print options and decimal's precision start afresh in it
    streams = sys.stdout, sys.stderr
    os.chdir(tempfile.mkdtemp())
    try:
        for source in statements(code, session):
            linecache.cache[FILE] = (len(source), None, source.splitlines(keepends=True), FILE)
            context.run(exec, compile(source, FILE, "single" if session else "exec"), vars(main))
    except BaseException as error:
        if isinstance(error, SystemExit) and not error.code:
            return True
        sys.stdout.flush()
        traceback.print_exception(error.with_traceback(error.__traceback__ and error.__traceback__.tb_next))
        return False
    finally:
        sys.stdout, sys.stderr = streams
        sys.stdout.flush()
        sys.stderr.flush()
    return True
