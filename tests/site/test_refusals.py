"""No snippet answers a question that has a NaN in it. The calls to spoil are those that its own examples make."""

import copy
import doctest
import importlib
import inspect
import math
import runpy
import sys
from numbers import Real

import numpy as np
import pytest

from tests.site.test_snippets import ROOT, each_snippet


def example_calls(snippet, module):
    calls = {}
    public = {name for name, _ in inspect.getmembers(module, inspect.isfunction) if name[0] != "_"}

    def note(frame, event, _):
        name = frame.f_code.co_qualname
        if event == "call" and frame.f_code.co_filename == str(snippet) and name in public - calls.keys():
            parameters = inspect.signature(getattr(module, name)).parameters
            calls[name] = copy.deepcopy({key: frame.f_locals[key] for key in parameters})

    sys.setprofile(note)
    try:
        doctest.testmod(module)
        runpy.run_path(str(snippet), run_name="__main__")
    finally:
        sys.setprofile(None)
    return calls


def spoilt(value):
    """The value with a NaN for its first number, or None if it holds no number."""
    if isinstance(value, np.ndarray):
        inner = spoilt(value.tolist())
        return None if inner is None else np.array(inner)
    if isinstance(value, list | tuple) and value and (first := spoilt(value[0])) is not None:
        return [first, *value[1:]]
    return math.nan if isinstance(value, Real) and not isinstance(value, bool) else None


@each_snippet
def test_nan_is_refused(snippet):
    module = importlib.import_module(".".join(snippet.relative_to(ROOT).with_suffix("").parts))
    calls = example_calls(snippet, module)
    assert calls
    for name, arguments in calls.items():
        for key, value in arguments.items():
            if (bad := spoilt(value)) is not None:
                print(f"{name}, with {key} = {bad}")
                with pytest.raises((ValueError, TypeError) if key == "size" else ValueError):  # NumPy checks a size
                    result = getattr(module, name)(**arguments | {key: bad})
                    inspect.isgenerator(result) and next(result)
