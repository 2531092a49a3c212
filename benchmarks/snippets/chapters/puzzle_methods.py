from functools import partial

import numpy as np
from scipy.optimize import linprog
from scipy.stats import hypergeom

from benchmarks.snippets.timing import Call, Case
from snippets.puzzles import counting, game_theory


def hypergeometric(n: int) -> tuple[Call, Call]:
    arguments = np.arange(n + 1), 10 * n, 3 * n, n
    return partial(counting.hypergeometric, *arguments), partial(hypergeom.pmf, *arguments)


def game(n: int) -> tuple[Call, Call]:
    A = np.random.default_rng(0).integers(1, 100, (n, n))
    return partial(game_theory.solve, A), partial(linprog, -np.ones(n), A, np.ones(n))


CASES = [
    Case("counting.hypergeometric", "scipy.stats.hypergeom.pmf", 100, "draws", hypergeometric),
    Case("game_theory.solve", "scipy.optimize.linprog", 5, "strategies", game),
]
