"""The laws that a Given line can name, each as a random variable made from sources of standard form."""

from __future__ import annotations

from collections.abc import Callable
from inspect import signature
from typing import Any

from gmpy2 import mpq

from workings.equations.errors import Undefined, Unreadable
from workings.equations.numerics.linear import is_hermitian
from workings.equations.numerics.matrix import Elastic, Matrix, alike, as_matrix, entries_of, vector
from workings.equations.numerics.meter import bits, tiny
from workings.equations.numerics.numbers import INF, close, divide, square_root, whole
from workings.equations.probability import laws
from workings.equations.probability.laws import require
from workings.equations.probability.shortcuts import exponential
from workings.equations.probability.variables import Random, Source, applied, indicator, is_random, total
from workings.equations.sampling.domains import Finite, Integers, Interval


def _new(kind: Callable[..., laws.Law], *parameters: Any) -> Random:
    return Source(kind, *parameters).alone


def _positive(value: Any) -> Any:
    require(is_random(value) or value > 0, "a positive rate or scale")
    return value


def _normal(mean: Any, covariance: Any) -> Any:
    """Each step takes one independent direction out of the covariance matrix, so that exact numbers stay exact."""
    if isinstance(covariance, Random):
        return mean + applied(square_root, covariance) * _new(laws.Normal, 1)
    if isinstance(covariance, Elastic):
        covariance = covariance.settled() if isinstance(mean, Elastic) or mean == 0 else covariance.like(mean)
    rows = as_matrix(covariance).rows
    require(is_hermitian(covariance), "a symmetric covariance")
    noise, scale = [0] * len(rows), tiny(bits() - 24) * max(row[at] for at, row in enumerate(rows))
    for at in range(len(rows)):
        pivot = rows[at]
        require(pivot[at] >= -scale, "a variance that is not negative")
        if pivot[at] > scale:
            source = _new(laws.Normal, pivot[at])
            shares = [0] * at + [divide(entry, pivot[at]) for entry in pivot[at:]]
            noise = [old + source * share for old, share in zip(noise, shares, strict=True)]
            rows = [
                [a - share * b for a, b in zip(row, pivot, strict=True)] if share else row
                for row, share in zip(rows, shares, strict=True)
            ]
    mean, spread = alike(mean, vector(noise))
    return mean + spread


def uniform(among: Any, high: Any = None) -> Any:
    if high is not None:
        return among + _positive(high - among) * _new(laws.Beta, 1, 1)
    if isinstance(among, Interval) and among.low > -INF and among.high < INF:
        return uniform(among.low, among.high)
    if isinstance(among, Integers) and -INF < among.low <= among.high < INF:
        steps = (among.high - among.low) // among.step
        return among.low + among.step * _new(laws.Discrete, 0, whole(steps))
    if isinstance(among, Finite):
        members = set(among.listed)
        return _new(laws.Table, dict.fromkeys(sorted(members), mpq(1, len(members))))
    raise Undefined("a uniform law needs a bounded interval or a finite set")


def _categorical(*chances: Any) -> laws.Law:
    require(min(chances) >= 0 and close(sum(chances), 1), "probabilities that sum to 1")
    return laws.Table(dict(enumerate(chances, 1)))


def _multinomial(trials: Any, *chances: Any) -> Any:
    chances = tuple(entries_of(chances))
    draws = [_new(_categorical, *chances) for _ in range(whole(trials))]
    return vector(total(indicator(x - k, frozenset([0])) for x in draws) for k in range(1, len(chances) + 1))


LAWS: dict[str, Callable[..., Any]] = {
    "bern ber bernoulli": lambda p: _new(laws.Binomial, 1, p),
    "bin binom binomial b": lambda n, p: _new(laws.Binomial, n, p),
    "geom geo geometric": lambda p: _new(laws.Geometric, p),
    "negbin nb negbinom": lambda r, p: total(_new(laws.Geometric, p) for _ in range(whole(r))),
    "poisson pois poi po": lambda rate: _new(laws.Poisson, rate),
    "cat categorical": lambda *chances: _new(_categorical, *entries_of(chances)),
    "mult multi multinomial": _multinomial,
    "unif uniform u": uniform,
    "exp expo exponential": lambda rate: _new(laws.Gamma, 1) / _positive(rate),
    "n normal norm": _normal,
    "lognormal": lambda mean, variance: exponential(_normal(mean, variance)),
    "pareto par": lambda least, index: _positive(least) * _new(laws.Pareto, index),
    "beta": lambda first, second: _new(laws.Beta, first, second),
    "gamma gam ga": lambda shape, rate: _new(laws.Gamma, shape) / _positive(rate),
    "chi": lambda freedom: 2 * _new(laws.Gamma, divide(freedom, 2)),
    "t": lambda freedom: _new(laws.Student, freedom),
    "cauchy": lambda centre, scale: centre + _positive(scale) * _new(laws.Student, 1),
}
BY_NAME = {name: make for names, make in LAWS.items() for name in names.split()}


def variable(name: str, parameters: list[Any]) -> Any:
    make = BY_NAME.get(name.lower().replace("-", ""))
    if make is None:
        raise Unreadable(f"the law {name} is not known; these are: {', '.join(names.split()[0] for names in LAWS)}")
    of_arrays = make is _normal or name.lower().startswith(("cat", "mult"))
    if not of_arrays and any(isinstance(part, Matrix) for part in parameters):
        raise Undefined(f"the law {name} takes numbers")
    try:
        return make(*parameters)
    except TypeError:
        raise Undefined(f"the law {name} takes the parameters {', '.join(signature(make).parameters)}") from None
