import math

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from snippets.puzzles.gamblers_ruin import duration, win


@given(st.integers(2, 15), st.floats(0.01, 0.99))
@example(10, 0.4)
@example(10, 0.5)
@example(10, math.nextafter(0.5, 1))
@example(10, math.nextafter(0.5, 0))
def test_both_against_the_first_step_equations(N, p):
    system = np.eye(N - 1) - p * np.eye(N - 1, k=1) - (1 - p) * np.eye(N - 1, k=-1)
    assert [win(k, N, p) for k in range(1, N)] == pytest.approx(np.linalg.solve(system, p * np.eye(N - 1)[-1]))
    assert [duration(k, N, p) for k in range(1, N)] == pytest.approx(np.linalg.solve(system, np.ones(N - 1)))


@pytest.mark.parametrize("p", [0.1, 0.5, 0.9])
def test_a_game_that_is_already_over(p):
    assert (win(0, 7, p), win(7, 7, p), duration(0, 7, p), duration(7, 7, p)) == (0, 1, 0, 0)


def test_a_distant_target_gives_the_limits():
    assert win(1, 10**15, 2 / 3) == pytest.approx(1 / 2)
    assert duration(5, 10**15, 0.4) == pytest.approx(25)
    assert duration(5, 10**15, 5e-324) == 5


@pytest.mark.parametrize("function", [win, duration])
@pytest.mark.parametrize(
    "arguments",
    [(-1, 5, 0.4), (6, 5, 0.4), (0, 0, 0.4), (1.5, 5, 0.4), (1, math.inf, 0.4), (1, 5, 0), (1, 5, 1), (1, 5, math.nan)],
)
def test_arguments_outside_the_domain_are_refused(function, arguments):
    with pytest.raises(ValueError, match="need"):
        function(*arguments)
