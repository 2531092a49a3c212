"""The calls that a snippet's own examples make: those of its docstrings, and of its run as a script."""

import copy
import doctest
import importlib
import inspect
import runpy
import sys
from functools import cache
from itertools import islice

from tests.site.test_snippets import ROOT

CALLS_PER_FUNCTION = 3


def public_functions(snippet):
    module = importlib.import_module(".".join(snippet.relative_to(ROOT).with_suffix("").parts))
    members = inspect.getmembers(module, inspect.isfunction)
    return module, {name: f for name, f in members if name[0] != "_" and f.__module__ == module.__name__}


@cache
def example_calls(snippet):
    """The first few calls of each public function, as pairs of the function and its arguments by name."""
    module, functions = public_functions(snippet)
    calls = {name: [] for name in functions}

    def note(frame, event, _):
        name = frame.f_code.co_qualname
        if event == "call" and name in calls and frame.f_code.co_filename == str(snippet):
            function = functions[name]
            # A generator is called again at each value, when its arguments may have been rebound.
            if len(calls[name]) < (1 if inspect.isgeneratorfunction(function) else CALLS_PER_FUNCTION):
                calls[name].append({key: kept(frame.f_locals[key]) for key in inspect.signature(function).parameters})

    sys.setprofile(note)
    try:
        doctest.testmod(module)
        runpy.run_path(str(snippet), run_name="__main__")
    finally:
        sys.setprofile(None)
    assert all(calls.values()), f"no example calls {[name for name in calls if not calls[name]]}"
    return [(functions[name], arguments) for name in calls for arguments in calls[name]]


def kept(value):
    """A copy that later calls cannot change, where one can be made."""
    return value if inspect.isgenerator(value) else copy.deepcopy(value)


def answer(function, arguments):
    """Call with fresh copies, so that a random generator starts from the same state. Of a stream, take the start."""
    result = function(**{key: kept(value) for key, value in arguments.items()})
    return list(islice(result, 5)) if inspect.isgenerator(result) else result
