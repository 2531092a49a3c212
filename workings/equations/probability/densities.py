"""Densities of named distributions, and the entropy and divergence of any."""

from typing import cast

import gmpy2

from ..core.env import Env, Form, operate
from ..core.names import is_array, label
from ..core.nodes import Lambda, Node, Symbol
from ..core.parts import first_factor, spell, split
from ..core.random import Scalar, applied
from ..core.registry import ANY_NAME, Phrase, Rank, Reader, Usage, entry
from ..core.syntax import EMPTY, Name, Syntax
from ..core.values import Value
from ..notation.arithmetic import DIVIDE, LOG, NEGATIVE, PLUS, WeightedLog
from ..notation.arrays import ENTRY
from ..notation.integrals import Integral
from ..notation.limits import declared_set
from ..notation.operands import is_function, parameters
from ..notation.sets import INTERVAL, REALS
from ..notation.sums import Over
from ..numerics import linear
from ..numerics.matrix import Array, Unsized
from ..numerics.numbers import divide
from ..numerics.refusals import Unreadable
from ..numerics.shapes import transpose
from .conditioning import density_at_zero
from .named import FAMILIES, Named, family_name, is_distribution, read_distribution, with_parameters
from .queries import DrawnFrom, Query, gaps_between
from .tables import NORMALISED, Marginal, axes_of, halves, is_table, marginal_of, summed


class Density(Form):
    """The mass, if the distribution is discrete."""

    distribution: Named
    place: Node

    def value(self, env: Env) -> Value:
        return density_at_zero(gaps_between(env.quantity(self.distribution), env.quantity(self.place)))


class LogDensity(Density):
    """A normal one is a polynomial in the place, which keeps its mean exact."""

    def value(self, env: Env) -> Value:
        place = env.quantity(self.place)
        if FAMILIES[self.distribution.name] is not FAMILIES["normal"]:
            return applied(
                lambda at: operate(LOG, density_at_zero(gaps_between(env.quantity(self.distribution), at))), place
            )
        mean, covariance = map(env.quantity, self.distribution.parameters)
        covariance = covariance.like(place) if isinstance(covariance, Unsized) else covariance
        gap, covariance = cast(tuple[Array, Array], (place - mean, covariance))  # either may be random
        square = transpose(gap) * linear.inverse(covariance) * (place - mean)
        return divide(square + cast(Scalar, operate(LOG, linear.determinant(covariance * 2 * gmpy2.const_pi()))), -2)

    on_random = value


def _is_density(phrase: Phrase) -> bool:
    content = phrase.bracket("(") or EMPTY
    known = len(phrase.name) > 1 and family_name(phrase.name) in FAMILIES and not phrase.head.scripts
    return known and (len(split(content, r"\mid")) == 2 or (len(split(content, ",")) == 3 and "N" in phrase.name))


PDF = r"\mathcal{N}(x \mid 0, 1) = \varphi(x)"
DENSITY = Usage("Densities", r"\mathcal{N}(x\mid\mu,\sigma^2) Beta(x;a,b)", "Of any named distribution", PDF)


@entry(r"\Gamma", DENSITY, lambda phrase: _is_density(phrase) and not phrase.reference, rank=Rank.OWN)
@entry(ANY_NAME, DENSITY, _is_density)
def _density(phrase: Phrase) -> Node:
    place, *own = map(phrase.reader.read, split(phrase.bracket("(") or EMPTY, ",", r"\mid"))
    return phrase.finished(Density(with_parameters(phrase.name, own), place), after=phrase.closing_scripts())


def _mean_log(reader: Reader, first: Syntax, second: Syntax, ratio: bool) -> Node:
    """The mean under the first distribution of the logarithm of the second, or of the `ratio` of first to second."""

    def term(weight: Node, other: Node) -> Node:
        return WeightedLog(weight, LOG(DIVIDE(weight, other) if ratio else other))

    if is_distribution(first) and is_distribution(second):
        logs = [LogDensity(read_distribution(reader, each), Symbol("#x")) for each in (first, second)]
        body = Lambda(("#x",), PLUS(logs[0], NEGATIVE(logs[1])) if ratio else logs[1])
        return Query("expectation", (DrawnFrom(body, logs[0].distribution),))
    if table := marginal_of(reader, second if label(first) else first) or marginal_of(reader, first):
        own = marginal_of(reader, first) if label(first) and label(second) else None
        variables = (own or table).variables
        if own and {*variables, *map(spell, own.given)} != {*own.mass(reader).axes}:
            raise Unreadable(f"{own.name} is declared of several variables; write those that are meant, as in p(x)")
        return summed(reader, variables, term(*(_mass_of(reader, each, variables) for each in (first, second))))
    names = [label(first_factor(each)) or "" for each in (first, second)]
    if all(is_array(reader.scope, name) and not is_function(reader, name) for name in names):
        entries = (ENTRY(reader.read(each), Symbol("#i")) for each in (first, second))
        return Over("sum", Lambda(("#i",), term(*entries)), None)
    if not all(is_function(reader, name) and reader.scope.definition(name) for name in names):
        raise Unreadable(f"{spell(first)} is not a distribution, a vector of probabilities or a defined density")
    variable = parameters(reader, names[0])[0]
    body = Lambda((variable,), term(*map(reader.within(variable).read, (first, second))))
    among = declared_set(reader, variable) or REALS
    return Integral(body, *ends[:2]) if (ends := INTERVAL.of(among)) else Over("sum", body, among)


def _mass_of(reader: Reader, syntax: Syntax, variables: list[str]) -> Node:
    """Of a table, or of a formula made from tables, such as a mixture."""

    def of_a_name(part: Node) -> Node | None:
        return next((_mass_of(reader, Name(name), variables) for name in part.symbols if NORMALISED.of(part)), None)

    if not (table := marginal_of(reader, syntax, variables)):
        return reader.read(syntax).rewritten(of_a_name)
    if sorted(table.variables) != sorted(variables):
        raise Unreadable(f"{spell(syntax)} is not a distribution of {', '.join(variables)}")
    return table.mass(reader)


def _operands(phrase: Phrase) -> list[Syntax]:
    return [part for part in split(phrase.bracket("(", "[") or EMPTY, ",", r"\mid") if part != EMPTY]


WRITTEN = r"D_{\mathrm{KL}}(q\,\|\,p) \mathrm{KL}(q\,\|\,p) H(p) H(p,q) H(x\mid{}z) I(x;z)"
MEANING = "In nats. Of tables, named distributions, probability vectors or defined densities"
INFORMATION = Usage(
    "Densities", WRITTEN, MEANING, r"D_{\mathrm{KL}}(q \,\|\, p) = H(q, p) - H(q)", "$p(x)$, $q(x)$ distributions"
)


def _is_divergence(phrase: Phrase) -> bool:
    return len(_operands(phrase)) == 2 and spell(phrase.below) in ("", "KL", r"\KL")


@entry(r"D \KL \mathcal{D} \mathbb{D}", INFORMATION, _is_divergence, "_")
def _divergence(phrase: Phrase) -> Node:
    first, second = _operands(phrase)
    return phrase.reader.scripted(_mean_log(phrase.reader, first, second, ratio=True), phrase.closing_scripts())


def _entropy_of_variables(reader: Reader, of: list[Syntax], given: list[Syntax]) -> Node | None:
    """Under the one table that has them all."""
    names = [
        [Name((label(each) or "").lower() if len(spell(each)) == 1 else label(each) or "") for each in half]
        for half in (of, given)
    ]
    if any(spell(each).isupper() for each in of) and any(spell(each).islower() for each in given):
        raise Unreadable("an entropy given one value is not read; write its sum")
    wanted = [each.text for half in names for each in half]
    tables = [
        name
        for name, entry in reader.scope.entries.items()
        if is_table(reader, name) and set(wanted) <= set(axes_of(getattr(entry, "tables", ())))
    ]
    if len(tables) != 1:
        return None
    joint, conditional = Marginal(tables[0], [*names[0], *names[1]], []), Marginal(tables[0], [*names[0]], [*names[1]])
    return NEGATIVE(summed(reader, wanted, WeightedLog(joint.mass(reader), LOG(conditional.mass(reader)))))


@entry(r"H \mathbb{H} \mathcal{H}", INFORMATION, _operands, "")
def _entropy(phrase: Phrase) -> Node:
    reader, content, operands = phrase.reader, phrase.bracket("(", "[") or EMPTY, _operands(phrase)
    tree = _entropy_of_variables(reader, *halves(content))
    if not tree and (len(operands) > 2 or halves(content)[1]):
        raise Unreadable(f"no one declared distribution has the variables {spell(content)}")
    return reader.scripted(
        tree or NEGATIVE(_mean_log(reader, operands[0], operands[-1], ratio=False)), phrase.closing_scripts()
    )


def mutual_information(phrase: Phrase) -> Node | None:
    first, *others = _operands(phrase) or [EMPTY]
    alone, given = (_entropy_of_variables(phrase.reader, [first], each) for each in ([], others))
    return PLUS(alone, NEGATIVE(given)) if alone and given and len(others) == 1 else None


entry("I", INFORMATION, mutual_information, "")(
    lambda p: p.finished(mutual_information(p) or Node(), after=p.closing_scripts())
)
