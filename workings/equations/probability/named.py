"""The distributions that a Given line can name, each as a random variable made from sources of standard form."""

import inspect
import re
from collections.abc import Callable
from dataclasses import replace
from math import comb
from types import UnionType
from typing import NamedTuple, cast

from gmpy2 import mpq

from ..core.distribution import Distribution
from ..core.env import Env, Form
from ..core.lists import spread
from ..core.names import stem
from ..core.nodes import Node
from ..core.parts import bare, factors, first_factor, inside, spell, split
from ..core.random import Quantity, Random, Scalar, Source, indicator, is_random, total
from ..core.registry import USAGES, Reader, Usage
from ..core.sets import Domain, Finite, Integers, Interval
from ..core.syntax import Bracket, Factor, Syntax
from ..core.values import kinds_of, misplaced
from ..notation.arithmetic import exponential, root
from ..notation.dots import spliced
from ..notation.sets import read_set
from ..numerics.linear import is_hermitian
from ..numerics.matrix import Array, Matrix, Unsized
from ..numerics.meter import Number, Real, bits, spend, tiny
from ..numerics.numbers import INF, close, divide, real, whole
from ..numerics.refusals import Undefined, Unreadable
from ..numerics.shapes import alike, as_matrix, entries_of, vector
from .distributions import (
    Beta,
    Binomial,
    Discrete,
    Fisher,
    Gamma,
    Geometric,
    Laplace,
    Normal,
    Pareto,
    Poisson,
    Student,
    Table,
    require,
)


def _new(kind: Callable[..., Distribution], *parameters: object) -> Random:
    return Source(kind, *parameters).alone


def _positive(value: Scalar) -> Scalar:
    require(isinstance(value, Random) or value > 0, "a positive rate or scale")
    return value


def _normal(mean: Quantity, covariance: Quantity) -> Quantity:
    """Each step takes one independent direction out of the covariance matrix, so that exact numbers stay exact."""
    if isinstance(covariance, Random):
        return mean + root(covariance) * _new(Normal, 1)
    if is_random(covariance):
        raise Undefined("a covariance matrix that is itself random is not handled")
    if isinstance(covariance, Unsized):
        covariance = covariance.settled() if isinstance(mean, Unsized) or mean == 0 else covariance.like(mean)
    rows = as_matrix(covariance).rows
    require(is_hermitian(covariance), "a symmetric covariance")
    noise: list[Scalar] = [0] * len(rows)
    scale = tiny(bits() - 24) * max(row[at] for at, row in enumerate(rows))
    for at in range(len(rows)):
        pivot = rows[at]
        require(pivot[at] >= -scale, "a variance that is not negative")
        if pivot[at] > scale:
            source = _new(Normal, pivot[at])
            shares = [0] * at + [divide(entry, pivot[at]) for entry in pivot[at:]]
            noise = [old + source * share for old, share in zip(noise, shares, strict=True)]
            rows = [
                [a - share * b for a, b in zip(row, pivot, strict=True)] if share else row
                for row, share in zip(rows, shares, strict=True)
            ]
    mean, spread = alike(mean, vector(noise))
    return mean + spread


def uniform(among: Scalar | Domain, high: Scalar | Domain | None = None) -> Scalar:
    if high is not None and not isinstance(among, Domain) and not isinstance(high, Domain):
        return among + _positive(high - among) * _new(Beta, 1, 1)
    if isinstance(among, Interval) and among.low > -INF and among.high < INF:
        return uniform(among.low, among.high)
    if isinstance(among, Integers) and -INF < among.low <= among.high < INF:
        steps = (among.high - among.low) // among.step
        return among.low + among.step * _new(Discrete, 0, whole(steps))
    if isinstance(among, Finite):
        members = set(map(real, among.listed))
        return _new(Table, dict.fromkeys(sorted(members), mpq(1, len(members))))
    raise Undefined("a uniform distribution needs a bounded interval or a finite set")


def _categorical(*probabilities: Number) -> Distribution:
    require(min(probabilities) >= 0 and close(sum(probabilities), 1), "probabilities that sum to 1")
    return Table(dict(enumerate(probabilities, 1)))


def _multinomial(trials: Number, *probabilities: Array) -> Quantity:
    probabilities = tuple(entries_of(probabilities))
    draws = [_new(_categorical, *probabilities) for _ in range(whole(trials))]
    return vector(total(indicator(x - k, frozenset([0])) for x in draws) for k in range(1, len(probabilities) + 1))


def _dirichlet(*shapes: Array) -> Quantity:
    """By breaking a stick."""
    left: Scalar = 1
    parts, sizes = [], entries_of(shapes)
    for at, size in enumerate(sizes[:-1], 1):
        parts.append(left * _new(Beta, size, sum(sizes[at:])))
        left = left - parts[-1]
    return vector([*parts, left])


def _hypergeometric(population: Real, marked: Real, drawn: Real) -> Distribution:
    population, marked, drawn = map(whole, (population, marked, drawn))
    require(0 <= min(marked, drawn) <= max(marked, drawn) <= population, "a population no smaller than its parts")
    spend(drawn * (4 + population // 50))
    ways = {k: comb(marked, k) * comb(population - marked, drawn - k) for k in range(drawn + 1)}
    return Table({k: mpq(count, comb(population, drawn)) for k, count in ways.items()})


class Family(NamedTuple):
    make: Callable[..., Quantity]
    counts: tuple[int, ...]  # of its parameters; none means any
    takes: type | UnionType | None = None  # besides numbers


FAMILIES: dict[str, Family] = {}


def family(
    names: str,
    written: str,
    make: Callable[..., Quantity],
    example: str,
    meaning: str = "",
    takes: type | UnionType | None = None,
) -> None:
    """`written` shows it with parameters, and `example` is then true of X."""
    own = inspect.signature(make).parameters.values()
    least = sum(each.default is each.empty for each in own)
    counts = () if any(each.kind is each.VAR_POSITIONAL for each in own) else tuple(range(least, len(own) + 1))
    FAMILIES.update(dict.fromkeys(names.split(), Family(make, counts, takes)))
    shown = re.sub(r"^([A-Z][a-zA-Z]+)", r"\\operatorname{\1}", written)
    given = r"$p \in (0, 1)$, " * ("p)" in written) + rf"$X \sim {shown}$"
    USAGES.append(Usage("Distributions", written.replace(" ", ""), meaning, example, given))


MEAN, VARIANCE = r"\mathbb{E}[X] = ", r"\operatorname{Var}(X) = "
family("bern ber bernoulli", "Bern(p)", lambda p: _new(Binomial, 1, p), MEAN + "p")
family("bin binom binomial b", "Bin(n, p)", lambda n, p: _new(Binomial, n, p), MEAN + "np")
family("geom geo geometric", "Geom(p)", lambda p: _new(Geometric, p), MEAN + "1/p", "Counts trials")
family(
    "negbin nb negbinom",
    "NegBin(n, p)",
    lambda r, p: total(_new(Geometric, p) for _ in range(whole(r))),
    MEAN + "n/p",
    "Counts trials",
)
family("poisson pois poi po", "Poisson(t)", lambda rate: _new(Poisson, rate), MEAN + "t")
family(
    "hypergeometric hypergeom hyp",
    "Hypergeometric(52, 4, 5)",
    lambda size, marked, drawn: _new(_hypergeometric, size, marked, drawn),
    MEAN + "5/13",
    "The population, the marked and the drawn",
)
family(
    "hgeom",
    "HGeom(4, 48, 5)",
    lambda white, black, drawn: _new(_hypergeometric, white + black, white, drawn),
    MEAN + "5/13",
    "The marked, the others and the drawn",
)
family(
    "cat categorical",
    "Cat(p, 1 - p)",
    lambda *ps: _new(_categorical, *entries_of(ps)),
    MEAN + "2 - p",
    "On 1, 2, ...",
    Matrix,
)
family(
    "mult multi multinomial", "Mult(n, p, 1 - p)", _multinomial, r"\mathbb{E}[X_1] = np", "Also with a vector", Matrix
)
family("unif uniform u", "Unif(0, t)", uniform, MEAN + "t/2", "Also on a set", Domain)
family("exp expo exponential", "Exp(t)", lambda rate: _new(Gamma, 1) / _positive(rate), MEAN + "1/t", "By its rate")
family(
    "gamma gam ga", "Gamma(n, t)", lambda shape, rate: _new(Gamma, shape) / _positive(rate), MEAN + "n/t", "By its rate"
)
family(
    "invgamma inversegamma ig",
    "InvGamma(3, t)",
    lambda shape, scale: _positive(scale) / _new(Gamma, shape),
    MEAN + "t/2",
)
family(
    "n normal norm",
    r"\mathcal{N}(a, t)",
    _normal,
    VARIANCE + "t",
    "Also of a vector, or a pair `(X, Y)`",
    Matrix | Unsized,
)
family("lognormal", "LogNormal(a, t)", lambda a, t: exponential(cast(Scalar, _normal(a, t))), MEAN + "e^{a + t/2}")
family("pareto par", "Pareto(t, 3)", lambda least, index: _positive(least) * _new(Pareto, index), MEAN + "3t/2")
family("beta", "Beta(t, n)", lambda first, second: _new(Beta, first, second), MEAN + "t/(t + n)")
family("dir dirichlet", "Dir(1, 2, t)", _dirichlet, r"\mathbb{E}[X_1] = 1/(3 + t)", "Also with a vector", Matrix)
family("laplace", "Laplace(a, t)", lambda centre, scale: centre + _positive(scale) * _new(Laplace), VARIANCE + "2t^2")
family("chi", r"\chi^2_n", lambda freedom: 2 * _new(Gamma, divide(freedom, 2)), MEAN + "n")
family("t", "t_5", lambda freedom: _new(Student, freedom), VARIANCE + "5/3")
family("f", "F_{n, 4}", lambda top, bottom: _new(Fisher, top, bottom), MEAN + "2")
family("cauchy", "Cauchy(a, t)", lambda centre, scale: centre + _positive(scale) * _new(Student, 1), "P(X < a) = 1/2")


class Named(Form):
    """Its value is a new variable of that distribution, independent of all others."""

    name: str
    parameters: tuple[Node, ...]
    length: Node | None = None  # the d of N_d

    def value(self, env: Env) -> Quantity:
        make, _, takes = FAMILIES[self.name]
        values = spread([env.value(tree) for tree in self.parameters])
        for value in values:
            if not isinstance(value, (*kinds_of(Real), Random, *kinds_of(takes or Real))):
                raise misplaced(value, f"the distribution {self.name}")
        variable = make(*values)
        if self.length and len(entries_of(variable)) != env.value(self.length):
            raise Undefined("a normal vector does not have the length that its subscript says")
        return variable

    on_random = value


def family_name(spelled: str) -> str:
    return re.sub(r"\\math\w+|[-\\{} ]", "", spelled).lower()


def with_parameters(name: str, parameters: list[Node]) -> Named:
    counts = FAMILIES[family_name(name)].counts
    if not parameters or (counts and len(parameters) not in counts):
        raise Unreadable(f"the distribution {family_name(name)} does not take {len(parameters)} parameters")
    return Named(family_name(name), tuple(spliced(parameters)))


def is_distribution(syntax: Syntax) -> bool:
    head, *rest = factors(syntax)
    return (
        isinstance(head, Factor)
        and family_name(stem(head.atom) or "") in FAMILIES
        and len(rest) < 2
        and all(isinstance(each, Factor) and isinstance(bare(each), Bracket) for each in rest)
        and bool(rest or head.script("_"))
    )


def read_distribution(reader: Reader, syntax: Syntax) -> Named:
    """`Bin(n, p)`, or one with its parameters below, such as `t_5`."""
    head, *rest = factors(syntax)
    if not is_distribution(syntax) or isinstance(head, str):
        known = ", ".join(usage.written.partition("(")[0] for usage in USAGES if usage.section == "Distributions")
        raise Unreadable(f"{spell(syntax)} is not a distribution; these are: {known}")
    name, listed = stem(head.atom) or "", inside(rest[0], "(") if rest else head.script("_")
    scripts = {kind: spell(atom) for kind, atom in head.scripts if rest or kind != "_"}
    length = head.script("_") if rest and FAMILIES[family_name(name)].make is _normal and scripts.pop("_", "") else None
    if scripts != ({"^": "2"} if name == r"\chi" else {}):
        raise Unreadable(f"the scripts of the distribution {spell(head)} are not those that it takes")
    written = split(listed, ",") if listed else [first_factor(syntax) if isinstance(rest[0], str) else rest[0]]
    if len(written) == 1 and inside(written[0], r"\{", "["):
        return with_parameters(name, [read_set(reader, written[0])])
    return replace(
        with_parameters(name, [reader.read(each) for each in written]), length=reader.read(length) if length else None
    )
