"""Definite and indefinite integrals."""

from ..core.env import MODE, Env, Form
from ..core.names import label, stem_of
from ..core.nodes import ONE, Lambda, Node, Symbol
from ..core.parts import chain_of, factors, first_factor, letters_in, spell
from ..core.random import NeedsOutcome, Process, Scalar
from ..core.registry import Phrase, Usage, entry
from ..core.sets import Interval
from ..core.syntax import Bracket, Command, Digits, Factor, Item, Name, Script, Syntax, Term, Terms
from ..numerics.matrix import Array
from ..numerics.quadrature import integrate
from ..numerics.refusals import Undefined, Unreadable
from .limits import variable_name
from .operands import is_function
from .sets import INTERVAL, read_set

ORIGIN = MODE + "origin"  # bound while indefinite integrals are compared: the place that they are taken from
NO_DIFFERENTIAL = "an integral has no differential such as dx"


class Integral(Form):
    integrand: Lambda
    low: Node
    high: Node

    def value(self, env: Env) -> Array:
        return integrate(env.function(self.integrand), env.real(self.low), env.real(self.high))

    def on_random(self, env: Env) -> Scalar:
        """Only a process knows the integral of its own path."""
        name, *others = sorted(env.names_in(self).intersection(env.uncertain or ()))
        if others or not isinstance(process := env.bound[name], Process):
            raise NeedsOutcome
        ends = env.real(self.low), env.real(self.high)
        return process.time_integral(lambda path, time: env.bind({name: path}).function(self.integrand)(time), *ends)


class Antiderivative(Form):
    integrand: Lambda
    variable: Symbol

    def value(self, env: Env) -> Array:
        """Evaluated only next to the origin, by the midpoint rule. With no origin, it is over the whole domain."""
        if ORIGIN not in env.bound:
            domain = env.point.bounded(self.variable.name) if self.variable.name in env.problem.variables else None
            if not isinstance(domain, Interval):
                raise Undefined("an integral with no limits needs a variable that is declared in an interval")
            return integrate(env.function(self.integrand), domain.low, domain.high)
        origin, place = env.real(Symbol(ORIGIN)), env.real(self.variable)
        return env.function(self.integrand)((origin + place) / 2) * (place - origin)


def _is_differential(items: list[Item], at: int) -> bool:
    return 0 <= at < len(items) - 1 and spell(items[at]) == "d" and bool(label(items[at + 1]))


def _lifted(items: list[Item]) -> list[Item]:
    """Moves the dx of `\\frac{dx}{x}` out behind the fraction."""
    lifted: list[Item] = []
    for item in items:
        atom = item.atom if isinstance(item, Factor) and not item.scripts else None
        top, bottom = map(factors, atom.arguments) if isinstance(atom, Command) and atom.name == r"\frac" else ([], [])
        if _is_differential(top, len(top) - 2) and not _is_differential(bottom, 0):
            rest = Term(tuple(top[:-2])) if top[:-2] else Digits("1")
            lifted += [Factor(Command(r"\frac", (rest, Term(tuple(bottom))))), *top[-2:]]
        else:
            lifted.append(item)
    return lifted


def _closing(items: list[Item], depth: int) -> int | None:
    """Where the differential stands that closes all the integrals open at the start."""
    for at, item in enumerate(items):
        depth += stem_of(item) == r"\int"
        if depth and _is_differential(items, at) and not _is_differential(items, at + 1) and not (depth := depth - 1):
            return at
    return None


def whole_integrand(items: list[Item], later: list[tuple[str, Syntax]]) -> list[Item]:
    """Takes the further terms of `\\int x + 1 dx` off `later`, and brackets them with the first."""
    start = max((at + 1 for at, item in enumerate(items) if stem_of(item) == r"\int"), default=0)
    if not start or _closing(_lifted(items[start:]), 1) is not None:
        return items
    terms = [("", Term(tuple(items[start:])))] if items[start:] else []
    while later:
        sign, term = later[0][0], factors(later.pop(0)[1])
        terms.append((sign, Term(tuple(term[: (end := _closing(term, 1))]))))
        if end is not None:
            whole = Terms(tuple(sign for sign, _ in terms), tuple(term for _, term in terms))
            return [*items[:start], Factor(Bracket("(", whole, ")")), *term[end:]]
    raise Unreadable(NO_DIFFERENTIAL)


def integrator(phrase: Phrase) -> Factor | None:
    """What follows the d that closes the integral."""
    items = _lifted(phrase.rest)
    return None if (end := _closing(items, 1)) is None or isinstance(by := items[end + 1], str) else by


def take_integrand(phrase: Phrase, name: str) -> Lambda:
    """Takes the integrand and its differential off the rest."""
    items = _lifted(phrase.rest)
    end = _closing(items, 1) or 0
    before, after = items[:end] or [Factor(Digits("1"))], items[end + 2 :]
    constant = not any(map(phrase.reader.within(name).knows, letters_in(Term(tuple(before)))))
    if name in letters_in(Term(tuple(after))) and (constant or after[0] == "/"):
        before, after = [*before, *after], []  # as in ∫ dx f(x), or ∫ x dx / (1 + x)
    phrase.rest[:] = after
    return Lambda((name,), phrase.reader.within(name).product(before) if end or before[1:] else ONE)


def limits_of(phrase: Phrase, name: str) -> tuple[Node, ...]:
    """Those of an integral by the variable of that name."""
    reader, below, above = phrase.reader, phrase.below, phrase.above

    def end(syntax: Syntax) -> Node:
        if (chain := chain_of(syntax, "=")) and label(chain.sides[0]) != name:
            raise Unreadable(f"the limit {spell(syntax)} stands on the integral by {name}")
        return reader.read(chain.sides[-1] if chain else syntax)

    if below and above:
        return end(below), end(above)
    if not (ends := INTERVAL.of(read_set(reader, below) if below else None)[:2]) and (below or above):
        raise Unreadable("an integral needs both its limits, or an interval below it")
    return ends


WRITTEN = r"\int_a^b \int_{\mathbb{R}} \iint_{\mathbb{R}^2} \int"
INTEGRALS = Usage(
    "Calculus",
    WRITTEN,
    "With no limits: indefinite if both sides hold the variable, or else over its domain",
    r"\int_0^t 2s \, ds = t^2",
)


@entry(r"\int", INTEGRALS, scripts="_^")
def _integral(phrase: Phrase) -> Node:
    if not (by := integrator(phrase)):
        raise Unreadable(NO_DIFFERENTIAL)
    name = variable_name(by)
    integrand, ends = take_integrand(phrase, name), limits_of(phrase, name)
    if r"\mathbf" in name or (is_function(phrase.reader, name) and phrase.bracket("(")):
        raise Unreadable(f"an integral is by one real variable, and {name} is none")
    return Integral(integrand, *ends) if ends else Antiderivative(integrand, Symbol(name))


@entry(r"\iint", INTEGRALS, lambda phrase: phrase.below and spell(first_factor(phrase.below).script("^")) == "2", "_")
def _double_integral(phrase: Phrase) -> Node:
    assert phrase.below
    phrase.rest[:0] = [Factor(Name(r"\int"), (Script("_", first_factor(phrase.below).without("^")),))] * 2
    return phrase.reader.unit(phrase.rest)
