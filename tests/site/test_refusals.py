"""No snippet answers a question with a NaN in it, or drops an imaginary part. The calls to spoil are its examples."""

import contextlib
import math
from numbers import Real

import numpy as np
import pytest
from numpy.typing import ArrayLike

from tests.site.example_calls import answer, example_calls
from tests.site.test_snippets import each_snippet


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
    for function, arguments in example_calls(snippet):
        for key, value in arguments.items():
            if (bad := spoilt(value)) is not None:
                print(f"{function.__name__}, with {key} = {bad}")
                # Python and NumPy refuse a count that is not an integer with a TypeError.
                with pytest.raises((ValueError, TypeError) if function.__annotations__[key] is int else ValueError):
                    answer(function, arguments | {key: bad})


@each_snippet
@pytest.mark.filterwarnings("error::numpy.exceptions.ComplexWarning")
def test_a_complex_array_is_used_whole_or_refused(snippet):
    for function, arguments in example_calls(snippet):
        for key, value in arguments.items():
            if function.__annotations__[key] == ArrayLike and np.ndim(value):
                print(f"{function.__name__}, with complex {key}")
                with contextlib.suppress(ValueError, TypeError):
                    answer(function, arguments | {key: np.asarray(value, complex) + 1j})
