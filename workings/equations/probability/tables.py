"""Distributions such as p(x, z) with no formula: random positive tables on a small space, and their marginals."""

from collections import defaultdict
from itertools import product
from typing import NamedTuple

import gmpy2

from ..core.env import Env, Form, kept
from ..core.names import label
from ..core.nodes import Lambda, Node, Operator, Symbol
from ..core.parts import chain_of, factors, inside, letters_in, spell, split
from ..core.registry import ANY_NAME, Phrase, Rank, Reader, Usage, entry
from ..core.syntax import Name, Syntax
from ..latex.parser import parse_text
from ..notation.integrals import integrator, take_integrand
from ..notation.limits import variable_name
from ..notation.sets import read_set
from ..notation.sums import Over
from ..numerics.meter import Real, bits, spend
from ..numerics.numbers import divide, is_whole
from ..numerics.refusals import Undefined, Unreadable
from ..numerics.shapes import entries_of

VALUES = 3  # each variable takes the values 1, 2 and 3
SPACE = parse_text(rf"\{{1, \dots, {VALUES}\}}")
Setting = tuple[tuple[str, Node], ...]  # variables of a table, each with its value


class Mass(Form):
    """p(of | given). The table is a positive vector with a weight for each outcome, which any `parameters` tilt."""

    table: Symbol
    axes: tuple[str, ...]
    parameters: tuple[Node, ...]
    of: Setting
    given: Setting

    def _total(self, env: Env, setting: Setting) -> Real:
        weights, axes = env.quantity(self.table), tuple(self.axes.index(axis) for axis, _ in setting)
        tilts = tuple(x for each in self.parameters for x in entries_of(env.quantity(each)))

        def marginal() -> dict[tuple[Real, ...], Real]:
            spend(len(entries_of(weights)) * (3 + 10 * len(tilts)))
            sums: dict[tuple[Real, ...], Real] = defaultdict(int)
            for at, outcome in enumerate(product(range(1, VALUES + 1), repeat=len(self.axes))):
                tilt = sum(gmpy2.sin(x * (1 + at % 5) / 3 + at * at + k) for k, x in enumerate(tilts))
                sums[tuple(outcome[axis] for axis in axes)] += entries_of(weights)[at] * (
                    gmpy2.exp(tilt) if tilts else 1
                )
            return sums

        values = tuple(env.real(value) for _, value in setting)
        if not all(is_whole(value) and 1 <= value <= VALUES for value in values):
            raise Undefined(f"the variables of a distribution with no formula take the values 1 to {VALUES}")
        return kept(env.point.memo, (weights, tilts, axes, bits()), marginal)[values]

    def value(self, env: Env) -> Real:
        return divide(self._total(env, self.of + self.given), self._total(env, self.given))


def halves(content: Syntax) -> tuple[list[Syntax], list[Syntax]]:
    """What stands before the bar, and after it."""
    first, *others = split(content, r"\mid")
    return split(first, ","), [part for other in others for part in split(other, ",")]


def axes_of(tables: tuple[Syntax, ...]) -> tuple[str, ...]:
    return tuple(sorted({variable_name(part) for table in tables for half in halves(table) for part in half}))


class Marginal(NamedTuple):
    """A table's name, with the variables written in its brackets, if any."""

    name: str
    of: list[Syntax]
    given: list[Syntax]

    @property
    def variables(self) -> list[str]:
        return [variable_name(each) for each in self.of]

    def mass(self, reader: Reader) -> Mass:
        declaration = reader.scope.declaration(self.name)
        axes = axes_of(declaration.tables if declaration else ())

        def setting(part: Syntax) -> tuple[str, Node]:
            name, value = chain.sides if (chain := chain_of(part, "=")) and len(chain.sides) == 2 else (part, part)
            written = (label(name) or "").replace("'", "")
            if not (axis := next((each for each in (written, written.lower()) if each in axes), None)):
                raise Unreadable(f"{spell(part)} is none of the variables of {self.name}: {', '.join(axes)}")
            return axis, reader.read(value)

        subscript = letters_in(parse_text(self.name)) if "_" in self.name else set()
        tilts = [
            name for name in sorted(subscript) if reader.knows(name) and not is_table(reader, name) and name not in axes
        ]
        of, given = tuple(map(setting, self.of)), tuple(map(setting, self.given))
        if len(dict(of + given)) < len(of + given):
            raise Unreadable(f"a variable of {self.name} stands twice in its brackets")
        return Mass(Symbol(self.name), axes, tuple(map(Symbol, tilts)), of, given)


def is_table(reader: Reader, name: str | None) -> bool:
    return bool((declaration := reader.scope.declaration(name)) and declaration.tables)


def marginal_of(reader: Reader, syntax: Syntax, variables: list[str] | None = None) -> Marginal | None:
    """`q(z | x)`; or a bare `q`, which is of the `variables`, or else as it was first declared."""
    head, *rest = factors(syntax)
    declaration, content = (
        reader.scope.declaration(name := label(head)),
        inside(rest[0], "(") if len(rest) == 1 else None,
    )
    if not (name and declaration and is_table(reader, name)) or (rest and not content):
        return None
    of, given = halves(content or declaration.tables[0])
    if variables and (not content or [spell(each) for each in of] == [r"\cdot"]):
        of = [Name(each) for each in variables]
        given = [
            each
            for each in given
            if content
            or (label(each) not in variables and {*map(spell, halves(declaration.tables[0])[0])} >= {*variables})
        ]
    return Marginal(name, of, given)


def summed(reader: Reader, variables: list[str], term: Node) -> Node:
    for name in reversed(variables):
        term = Over("sum", Lambda((name,), term), read_set(reader, SPACE))
    return term


def is_axis(reader: Reader, name: str | None) -> bool:
    return bool((declaration := reader.scope.declaration(name)) and declaration.domain is SPACE)


NORMALISED = Operator("a distribution", lambda weights: divide(weights, sum(entries_of(weights))))
GIVEN = "$p(x, z)$, $q(z)$ distributions"
WRITTEN = r"p(x,z) p(x) p(z\mid{}x) p_\theta(x) \sum_z \int\dots{}dz"
TABLES = Usage(
    "Densities", WRITTEN, "After `distributions`: marginals and conditionals", r"\int p(x, z) \, dz = p(x)", GIVEN
)


@entry(ANY_NAME, TABLES, lambda p: p.reference and is_table(p.reader, p.reference.name), rank=Rank.UNMISTAKABLE)
def _mass(phrase: Phrase) -> Node:
    assert phrase.reference
    if not (content := phrase.bracket("(")):
        return phrase.reader.scripted(NORMALISED(Symbol(phrase.reference.name)), phrase.reference.scripts)
    mass = Marginal(phrase.reference.name, *halves(content)).mass(phrase.reader)
    return phrase.reader.scripted(mass, (*phrase.reference.scripts, *phrase.closing_scripts()))


def _is_over_the_space(phrase: Phrase) -> bool:
    return not phrase.head.scripts and is_axis(phrase.reader, label(integrator(phrase) or ""))


@entry(r"\int", TABLES, _is_over_the_space, rank=Rank.UNMISTAKABLE)
def _integral(phrase: Phrase) -> Node:
    name = variable_name(integrator(phrase) or "")
    return summed(phrase.reader, [name], take_integrand(phrase, name).body)
