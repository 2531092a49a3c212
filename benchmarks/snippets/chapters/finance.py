from functools import partial

import numpy as np
from scipy import optimize, stats
from sklearn import covariance

from benchmarks.snippets.timing import Call, Case
from snippets.finance import binomial_pricing, black_scholes, no_arbitrage, portfolios, sharpe_ratio, value_at_risk

rng = np.random.default_rng(0)


def bond_yield(n: int) -> tuple[Call, Call]:
    cash, t = np.full(n, 120 / n), np.linspace(0.5, 30, n)
    theirs = partial(optimize.brentq, lambda y: cash @ np.exp(-y * t) - 70, -1, 1)
    return partial(no_arbitrage.bond_yield, 70, cash, t), theirs


def american_put(n: int) -> tuple[Call, None]:
    return partial(binomial_pricing.price, 100, 100, 0.05, 0.2, 1, n, put=True, american=True), None


def implied_volatility(n: int) -> tuple[Call, Call]:
    K = np.linspace(80, 125, n)
    V = black_scholes.price(100, K, 0, 0.3, 1)

    def gap(sigma: float) -> float:
        d1 = np.log(100 / K) / sigma + sigma / 2
        return 100 * stats.norm.cdf(d1) - K * stats.norm.cdf(d1 - sigma) - V

    return partial(black_scholes.implied_volatility, V, 100, K, 0, 1), partial(optimize.newton, gap, np.full(n, 0.5))


def sharpe(n: int) -> tuple[Call, Call]:
    x = rng.normal(size=n)
    return partial(sharpe_ratio.sharpe, x), partial(stats.ttest_1samp, x, 0)


def ledoit_wolf(p: int) -> tuple[Call, Call]:
    X = rng.normal(size=(250, p))
    return partial(portfolios.ledoit_wolf, X), partial(covariance.ledoit_wolf, X)


def var(n: int) -> tuple[Call, Call]:
    x = rng.normal(size=n)
    return partial(value_at_risk.value_at_risk, x), lambda: np.quantile(x, 0.95, method="inverted_cdf")


CASES = [
    Case("no_arbitrage.bond_yield", "scipy.optimize.brentq", 60, "payments", bond_yield),
    Case("binomial_pricing.price", "", 1000, "steps", american_put),
    Case("black_scholes.implied_volatility", "scipy.optimize.newton", 1000, "options", implied_volatility),
    Case("sharpe_ratio.sharpe", "scipy.stats.ttest_1samp", 10_000, "returns", sharpe),
    Case("portfolios.ledoit_wolf", "sklearn.covariance.ledoit_wolf", 300, "assets", ledoit_wolf),
    Case("value_at_risk.value_at_risk", "numpy.quantile", 10_000, "losses", var),
]
