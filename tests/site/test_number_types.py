"""Every public function gives its examples the same answer, whatever type holds their numbers."""

import numpy as np
import pytest

from tests.site.example_calls import answer, example_calls
from tests.site.test_snippets import each_snippet

TOLERANCE = {list: 1e-12, np.uint8: 1e-12, np.int32: 1e-12, np.float32: 100 * np.finfo(np.float32).eps}


def held_as(kind, value):
    """The value's numbers in that type. What the type cannot hold, such as -1 or 0.5 in uint8, stays as it is."""
    if isinstance(value, list | tuple) and any(isinstance(part, np.ndarray | tuple) for part in value):
        return type(value)(held_as(kind, part) for part in value)
    array = np.asarray(value)
    if array.dtype.kind not in "iuf":
        return value
    if kind is list:
        return array.tolist()
    with np.errstate(all="ignore"):
        cast = array.astype(kind)
    fits = np.allclose(cast, array, rtol=1e-7 if kind is np.float32 else 0, atol=0)
    return cast[()] if fits else value


def retyped(kind, function, arguments):
    """A count stays an integer."""
    counts = {key for key in arguments if kind is np.float32 and function.__annotations__[key] in (int, int | None)}
    return {key: value if key in counts else held_as(kind, value) for key, value in arguments.items()}


def same(got, expected, tolerance):
    """Equal to within the tolerance, relative to the largest entry of each array."""
    if isinstance(expected, list | tuple):
        return len(got) == len(expected) and all(same(*pair, tolerance) for pair in zip(got, expected, strict=True))
    if np.asarray(expected).dtype.kind not in "iufc":
        return np.array_equal(got, expected)
    scale = np.max(np.abs(expected), where=np.isfinite(expected), initial=0)
    return np.shape(got) == np.shape(expected) and np.allclose(got, expected, rtol=0, atol=tolerance * scale)


@each_snippet
@pytest.mark.parametrize("kind", TOLERANCE, ids=lambda kind: kind.__name__)
def test_the_type_of_the_numbers_does_not_change_the_answer(snippet, kind):
    for function, arguments in example_calls(snippet):
        narrow = retyped(kind, function, arguments)
        print(f"{function.__name__}, with {narrow}")
        got = answer(function, narrow)
        if not same(got, answer(function, arguments), TOLERANCE[kind]):
            # Rounding to float32 changed the question itself: ask the rounded one in Python's own numbers.
            expected = answer(function, retyped(list, function, narrow) if kind is np.float32 else arguments)
            assert same(got, expected, TOLERANCE[kind]), f"{function.__name__} gave {got}, not {expected}"
