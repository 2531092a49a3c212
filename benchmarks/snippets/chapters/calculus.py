import numpy as np
import scipy.optimize
import scipy.special
from scipy.integrate import solve_ivp
from scipy.linalg import expm

from benchmarks.snippets.timing import Call, Case
from snippets.calculus import (
    floating_point,
    lagrange_multipliers,
    matrix_calculus,
    newtons_method,
    second_order_odes,
    separable_odes,
    taylor_series,
)


def variance(n: int) -> tuple[Call, Call]:
    x = np.random.default_rng(0).normal(size=n)
    return lambda: floating_point.variance(x), lambda: np.var(x)


def logsumexp(n: int) -> tuple[Call, Call]:
    z = np.random.default_rng(0).normal(size=n)
    return lambda: floating_point.logsumexp(z), lambda: scipy.special.logsumexp(z)


def stationary(n: int) -> tuple[Call, Call]:
    H, b = np.cov(np.random.default_rng(0).normal(size=(n, 2 * n))), np.ones(n)
    budget = scipy.optimize.LinearConstraint(b, 1, 1)
    return (
        lambda: lagrange_multipliers.stationary(H, b, 1),
        lambda: scipy.optimize.minimize(lambda x: x @ H @ x / 2, b / n, jac=lambda x: H @ x, constraints=budget),
    )


def differences(n: int) -> tuple[Call, Call]:
    x, f = np.random.default_rng(0).normal(size=n), scipy.optimize.rosen
    return lambda: matrix_calculus.differences(f, x), lambda: scipy.optimize.approx_fprime(x, f)


def optimise(n: int) -> tuple[Call, Call]:
    x, gradient, hessian = np.full(n, 1.1), scipy.optimize.rosen_der, scipy.optimize.rosen_hess
    return lambda: newtons_method.optimise(gradient, hessian, x), lambda: scipy.optimize.root(gradient, x, jac=hessian)


def oscillator(n: int) -> tuple[Call, Call]:
    t, A = np.linspace(0, 10, n), np.array([[0, 1], [-5, -2]])
    return lambda: second_order_odes.solve(2, 5, 1, 0, t), lambda: expm(t[:, None, None] * A)[:, 0, 0]


def runge_kutta(n: int) -> tuple[Call, Call]:
    def slope(x: float, y: separable_odes.Array) -> separable_odes.Array:
        return (1 - y) * np.cos(x)

    return (
        lambda: separable_odes.solve(slope, 0, -1, 5, n),
        lambda: solve_ivp(slope, (0, 5), [-1], max_step=5 / n),
    )


def taylor(n: int) -> tuple[Call, Call]:
    x, polynomial = np.linspace(-3, 3, n), np.polynomial.Polynomial(1 / scipy.special.factorial(range(10)))
    return lambda: taylor_series.taylor([1] * 10, 0, x), lambda: polynomial(x)


CASES = [
    Case("floating_point.variance", "numpy.var", 10_000, "values", variance),
    Case("floating_point.logsumexp", "scipy.special.logsumexp", 100_000, "values", logsumexp),
    Case("lagrange_multipliers.stationary", "scipy.optimize.minimize", 30, "variables", stationary),
    Case("matrix_calculus.differences", "scipy.optimize.approx_fprime", 100, "variables", differences),
    Case("newtons_method.optimise", "scipy.optimize.root", 30, "variables", optimise),
    Case("second_order_odes.solve", "scipy.linalg.expm", 1000, "times", oscillator),
    Case("separable_odes.solve", "scipy.integrate.solve_ivp", 100, "steps", runge_kutta),
    Case("taylor_series.taylor", "numpy.polynomial.Polynomial", 100, "points, 10 terms", taylor),
]
