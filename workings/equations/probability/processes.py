"""Itô calculus: stochastic integrals, differentials, and processes that a differential declares."""

from itertools import product
from typing import NamedTuple, cast

from gmpy2 import mpfr

from ..core.env import MODE, Env, Form
from ..core.names import label, printed, resolve, stem_of
from ..core.nodes import Lambda, Node, Symbol
from ..core.parts import BRACKETS, inside, spell
from ..core.random import Quantity
from ..core.registry import Phrase, Rank, Reader, Usage, entry
from ..core.scope import BROWNIAN
from ..core.syntax import Factor, Item
from ..core.values import Value
from ..notation.arithmetic import exponential
from ..notation.integrals import integrator, limits_of, take_integrand
from ..notation.limits import variable_name
from ..numerics.matrix import Array
from ..numerics.meter import Number, Real, bits, precision, tiny, tolerance
from ..numerics.numbers import close, divide, real
from ..numerics.refusals import Inconclusive, Undefined, Unreadable
from ..numerics.roots import attempt
from ..numerics.shapes import entries_of, vector
from .model import Model, Unit
from .paths import Jumped, Kernel, Path

STEP, TIME = MODE + "step", "t"
GIVEN = "$W$ Brownian motion"


class Step(NamedTuple):
    """From `start`, time moves on by `dt` and each Brownian motion by its jump."""

    start: Env
    dt: Real
    jumps: tuple[tuple[str, Real], ...]

    @property
    def now(self) -> Real:
        return self.start.real(Symbol(TIME))

    @property
    def before(self) -> Env:
        return self.start.bind({STEP: cast(Value, self)})

    @property
    def after(self) -> Env:
        now, then = self.now, self.now + self.dt
        paths = {name: Jumped(cast(Path, self.start.lookup(name)), now, then, jump) for name, jump in self.jumps}
        return self.before.bind({TIME: then, **paths})


def _motions(env: Env, tree: Node) -> list[str]:
    return sorted(
        name
        for name in env.names_in(tree)
        if name in env.problem.variables and BROWNIAN in env.problem.variables[name].words
    )


class Differential(Form):
    """The change over a step."""

    body: Node
    time: Symbol

    def value(self, env: Env) -> Quantity:
        if not isinstance(step := env.bound.get(STEP), Step):
            raise Undefined("a differential can only be a part of an equation between differentials")
        return step._replace(start=env).after.quantity(self.body) - env.quantity(self.body)


class Coefficients(Form):
    """Those of dt and of each dW in `body`. Over a step dt = ε², dW = ±ε, they are its even and its odd parts."""

    body: Node
    claim: tuple[Node, ...]  # both sides

    def value(self, env: Env) -> Array:
        names = sorted({name for side in self.claim for name in _motions(env, side)})
        if fixed := [name for name in env.problem.sampled if name.endswith("_{t}")]:
            raise Unreadable(f"{printed(fixed[0])} is declared as one number; give it a definition or a differential")
        for one, other in ((Unit(a), Unit(b)) for a in names for b in names if a < b):
            if not (Model.of(env).independent(one, other) or Model.of(env).independent(other, one)):
                raise Unreadable(f"{one.name} and {other.name} must be declared independent")
        tolerance()
        size, signs = tiny(bits() // 4), list(product((1, -1), repeat=len(names)))
        with precision(bits() * 3 // 2 + 16):
            steps = [Step(env, size**2, tuple(zip(names, [size * x for x in each], strict=True))) for each in signs]
            changes = [step.before.quantity(self.body) for step in steps]
            odd = (sum(x * each[at] for x, each in zip(changes, signs, strict=True)) for at in range(len(names)))
            parts = divide(sum(changes), size**2 * len(signs)), *(divide(x, size * len(signs)) for x in odd)
            return vector(entries_of(parts))


class Diffusion(Form):
    """At a `time`, the process whose differential is `change`, a function of the process itself.

    Between differentials it stands at any state. Elsewhere it needs its solution, which is known if that is linear.
    """

    change: Lambda
    time: Node
    start: Node | None
    draws = True

    def _change(self, step: Step, state: Real) -> Number:
        return cast(Number, step.before.function(self.change)(lambda _: state))

    def _rates(self, env: Env, time: Real, state: Real) -> list[Number]:
        """The coefficients of dt and of each dW."""
        start, names = Env(env.point, {**env.bound, TIME: time}), _motions(env, self.change)
        start = start.bind({name: env.point.value(name) for name in names})
        moves = [(1, None), *((0, name) for name in names)]
        return [self._change(Step(start, dt, tuple((n, int(n == moved)) for n in names)), state) for dt, moved in moves]

    def _state(self, env: Env, time: Real) -> Real:
        """Positive, if the noise vanishes at zero, as a price's does."""
        rng = env.point.rng(self.change.names[0])
        positive = not any((attempt(self._rates, env, mpfr(1), 0) or [1])[1:]) or rng.random() < 0.5
        return mpfr(rng.uniform(0.3, 3)) * (1 + 1 / (2 + time)) * (1 if positive else -1)

    def value(self, env: Env) -> Quantity:
        time, step = env.real(self.time), env.bound.get(STEP)
        start = env.quantity(self.start) if self.start else None
        if time == 0 or not isinstance(step, Step):
            start = self._state(env, 0) if start is None else start
            return self._solution(env, start, time) if time else start
        if time not in (step.now, step.now + step.dt):
            raise Inconclusive("beside differentials, a process that one declares is known only at the present time")
        state = self._state(step.start, step.now)
        return state if time == step.now else state + self._change(step, state)

    on_random = value

    def _solution(self, env: Env, start: Quantity, time: Real) -> Quantity:
        """For dX = (a + bX) dt + (c + eX) dW with constant coefficients, if e = 0 or a = c = 0."""
        at_zero, at_one, far = (attempt(self._rates, env, mpfr(at), x) or [] for at, x in ((1, 0), (1, 1), (2.5, 3)))
        linear = len(at_zero) == len(at_one) == len(far) == 2 and close(
            vector(far) + 2 * vector(at_zero), 3 * vector(at_one)
        )
        (a, c), (b, e) = (
            (at_zero, [y - x for x, y in zip(at_zero, at_one, strict=True)]) if linear else ((1, 1), (1, 1))
        )
        if e and (a or c):
            raise Inconclusive("only a linear equation with constant coefficients can be solved here")
        path = cast(Path, env.lookup(_motions(env, self.change)[0]))
        if e or not b:
            return start * exponential((b - divide(e * e, 2)) * time + e * path(time)) + a * time + c * path(time)
        noise = path.of(Kernel(time, lambda at: c * exponential(b * (time - at))))
        return (start + divide(a, b)) * exponential(b * time) - divide(a, b) + noise


class ItoIntegral(Form):
    integrand: Lambda
    motion: Symbol
    low: Node
    high: Node

    def value(self, env: Env) -> Quantity:
        path = cast(Path, env.value(self.motion))

        def integrand(other: Path, time: Real) -> Array:
            return env.bind({self.motion.name: other}).function(self.integrand)(time)

        def up_to(end: Real) -> Quantity:
            if not end or self.motion.name in env.names_in(self.integrand):
                return end and path.ito(integrand, end)
            return path.of(Kernel(end, lambda time: real(env.function(self.integrand)(time))))

        if (
            any(name != self.motion.name and env.problem.is_random(name) for name in env.names_in(self.integrand))
            and env.uncertain
        ):
            raise Inconclusive(
                "inside an average, an integrand may hold no random variable but its own Brownian motion"
            )
        return up_to(env.real(self.high)) - up_to(env.real(self.low))

    on_random = value


def process_in(reader: Reader, item: Item | None) -> tuple[str, Factor] | None:
    """The name of the process that a factor such as W_s reads, and the scripts that are left."""
    found = (
        resolve(reader.scope, reader.local, stem_of(item) or "?", item.scripts) if isinstance(item, Factor) else None
    )
    return (
        (found.name, Factor(item.atom, found.scripts))
        if found and isinstance(item, Factor) and reader.scope.is_process(found.name)
        else None
    )


def has_process(reader: Reader) -> bool:
    return any(BROWNIAN in reader.scope.words(name) for name in reader.scope.entries)


ITO = Usage(
    "Processes", r"\int_0^tf(s,W_s)\,dW_s", "Itô's integral", r"\int_0^t W_s \, dW_s = \tfrac12 (W_t^2 - t)", GIVEN
)


@entry(r"\int", ITO, lambda phrase: process_in(phrase.reader, integrator(phrase)), "_^", Rank.UNMISTAKABLE)
def _ito_integral(phrase: Phrase) -> Node:
    by = integrator(phrase)
    name, rest = process_in(phrase.reader, by) or ("", None)
    after = phrase.rest[phrase.rest.index(by) + 1 :][:1] if by in phrase.rest else []
    time = (rest and rest.script("_")) or inside(after[0] if after else None, "(")
    if not (rest and time and (ends := limits_of(phrase, spell(time))) and BROWNIAN in phrase.reader.scope.words(name)):
        raise Unreadable("write an Itô integral with its limits, and with the dW_s of a Brownian motion")
    integrand = take_integrand(phrase, variable_name(time))
    del phrase.rest[: not rest.script("_")]
    return ItoIntegral(integrand, Symbol(name), *ends)


def _is_differential(phrase: Phrase) -> bool:
    return (
        not phrase.head.scripts
        and bool(phrase.rest)
        and isinstance(phrase.rest[0], Factor)
        and has_process(phrase.reader)
    )


WRITTEN = r"dt dW_t dS_t d(W_t^2) df(t,S_t) (dW_t)^2"
DIFFERENTIAL = Usage("Processes", WRITTEN, "The coefficients must agree", r"d(W_t^2) = 2 W_t \, dW_t + dt", GIVEN)


@entry("d", DIFFERENTIAL, _is_differential)
def _differential(phrase: Phrase) -> Node:
    reader, first = phrase.reader, phrase.rest[0]
    assert isinstance(first, Factor)
    if content := inside(first.atom, *BRACKETS):
        return reader.scripted(Differential(reader.read(content), Symbol(TIME)), phrase.closing_scripts())
    if spell(first.script("^")).isdigit():
        raise Unreadable(
            f"d{spell(first)} may be the square of a differential, or the differential of a square; add brackets"
        )
    if label(first) != TIME and (declared := reader.scope.declaration(label(first))) and not declared.function:
        raise Unreadable(f"d{spell(first)} has no meaning: time is written {TIME}")
    return Differential(reader.unit(phrase.rest), Symbol(TIME))
