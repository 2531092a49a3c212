"""The values that random draws never hit, but a domain holds: zeros, ones, ties and singular matrices."""

from collections.abc import Collection, Iterator
from itertools import groupby, islice, product

from gmpy2 import mpc, mpfr, mpq

from ..core.lists import Listed
from ..core.problem import Problem
from ..core.sets import Arrays, Complexes, Integers, Interval
from ..core.values import Value
from ..numerics.matrix import Array, Matrix, shape_of
from ..numerics.meter import BITS, precision
from ..numerics.shapes import as_matrix, build, each, vector
from .conditions import equations_in, hold, in_equations, is_allowed, is_borderline, meet
from .coordinates import Coordinates, entry_domain
from .point import Point
from .poles import poles
from .words import as_array, keep_shape

MOST_BASES = 3  # a value that the conditions forbid at one point is tried at the next
ORDER = ("end", "zero", "singular", "tie", "one", "other")


def _arrays(matrix: Matrix) -> Iterator[tuple[str, Array]]:
    """Each with the kind of special value that it is."""
    rows, (height, width) = matrix.rows, matrix.shape
    yield "zero", Matrix(height, width, [0] * (height * width))
    yield "one", Matrix(height, width, [1] * (height * width))
    yield "singular", build(height, width, lambda j, k: rows[j][k] if j and (k or width == 1) else 0)
    yield "tie", build(height, width, lambda j, k: rows[max(j, 1) % height][max(k, 1) % width])  # two equal lines
    yield "one", build(height, width, lambda j, k: int(j == k))
    yield "other", Matrix(height, width, [mpq(1, height)] * (height * width))
    if height == width:
        yield "tie", build(height, width, lambda j, k: int(j + 1 == k))  # with one eigenvector, for the eigenvalue 0
        yield "other", build(height, width, lambda j, k: -int(j == k))
        yield "other", _cycle(height)


def _cycle(size: int) -> Array:
    return build(size, size, lambda j, k: int((j + 1) % size == k))


def number_type(point: Point, name: str) -> type:
    return {Integers: int, Complexes: mpc}.get(type(entry_domain(point.domain(name))), mpfr)


def _candidates(point: Point, name: str) -> Iterator[tuple[str, Value]]:
    value, domain, said = point.value(name), point.domain(name), point.problem.variables[name].words
    exact = number_type(point, name)
    if isinstance(value, Listed):
        if shape_of(value[0])[1] == 1 and isinstance(whole := as_array(value), Matrix):
            for label, array in _arrays(whole):
                matrix = as_matrix(array)
                members = map(vector, matrix.columns) if isinstance(domain, Arrays) else matrix.entries
                yield label, Listed(value.first, members)
    elif isinstance(value, Matrix):
        for label, array in _arrays(value):
            yield label, keep_shape(each(mpc, array) if exact is mpc else array, said)
    else:
        ends = (domain.low, domain.high) if isinstance(domain, Interval) else ()
        yield from (("end", end) for end in ends if end and domain.contains(end))
        yield from zip(("zero", "one", "one", "other"), map(exact, (0, 1, -1, 2 if exact is int else 0.5)), strict=True)
    for other in () if isinstance(value, Listed) else point.problem.sampled:
        if other != name and type(twin := point.values.get(other)) is type(value) and shape_of(twin) == shape_of(value):
            yield "tie", twin
            yield from [("other", -twin)] if type(twin) is int else ()


def free_names(problem: Problem, fixed: Collection[str]) -> list[str]:
    return [name for name in problem.sampled if not (name in problem.sizes or name in fixed or problem.is_random(name))]


def special_points(bases: list[Point], fixed: Collection[str] = ()) -> Iterator[Point]:
    """One symbol at a time at each of its special values, the likeliest to matter first, except those `fixed`."""
    problem = bases[0].problem
    names = free_names(problem, fixed)
    first, bases = bases[0], bases[: MOST_BASES if problem.conditions else 1]
    if equations_in(problem.conditions):  # a zero may meet an equation alone, as in Av = λv, and leave the rest free
        unsolved = type(first)(problem, first.seed, first.index, first.attempt)
        bases = [first.moved({name: unsolved.value(name) for name in Coordinates(first, names).names}), *bases]
    trials = [
        (ORDER.index(label), name, at, turn, value)
        for turn, base in enumerate(bases)
        for name in names
        if not callable(base.value(name))
        for at, (label, value) in enumerate(_candidates(base, name))
    ]
    tied, shaping = set(), problem.depends_on(*(each.domain for each in problem.variables.values()))
    for _, group in groupby(sorted(trials, key=lambda each: each[:4]), lambda each: each[:3]):
        for _, name, _, turn, value in group:
            pair = frozenset((name, *(other for other in names if bases[turn].values[other] is value)))
            moved = bases[turn].moved({name: value})
            if (len(pair) > 1 and pair in tied) or not moved.allows(name):
                break
            if not (problem.conditions or name in shaping) or is_allowed(moved, equations_too=True):
                tied.add(pair)
                moved.special = True
                yield moved
                break


def joint_points(bases: list[Point], fixed: Collection[str]) -> Iterator[Point]:
    """Several symbols at special values together, and the places where a divisor is zero."""
    first, names = bases[0], free_names(bases[0].problem, fixed)
    yield from _all_tied(first, names)
    yield from _together(first, names)
    yield from poles([first, *bases[2:3] * bool(first.problem.sizes)], names)
    yield from _periodic(bases, names)


def solved_points(bases: list[Point], fixed: Collection[str]) -> Iterator[Point]:
    """Special values that break a Given equation, with the other symbols moved to mend it: λ = 0 in Av = λv."""
    base = bases[:2][-1]  # the arrays of the second point are the smaller
    bound = in_equations(base.problem)
    names = [name for name in free_names(base.problem, fixed) if name in bound and not callable(base.value(name))]
    for name in sorted(names, key=lambda name: isinstance(base.value(name), Matrix | Listed)):
        for value in (value for label, value in _candidates(base, name) if label in ("zero", "tie", "singular")):
            held, moved = [name, *(other for other in names if base.value(other) is value)], base.moved({name: value})
            if name == min(held) and is_allowed(moved) and not hold(moved):
                yield from _mended(moved, held)


def _mended(point: Point, held: list[str]) -> Iterator[Point]:
    """Every symbol of the equations is put in place, so that none is solved for anew when the precision is raised."""
    with precision(8 * BITS):
        own = Coordinates(point, in_equations(point.problem))
        solved = meet(own.at(own.start), held)
    yield from allowed(solved, {}) if solved else ()


def allowed(base: Point, values: dict[str, Value]) -> Iterator[Point]:
    if is_allowed(moved := base.moved(values), equations_too=True) and not is_borderline(moved):
        moved.special = True
        yield moved


def _periodic(bases: list[Point], names: list[str]) -> Iterator[Point]:
    """A Markov chain that goes round its states in turn, at two sizes, with its stationary distribution solved for."""
    for base, name in product(bases[:2], names):
        height, width = shape_of(base.value(name))
        if height == width > 1 and any("stochastic" in word for word in base.problem.variables[name].words):
            yield from _mended(base.moved({name: _cycle(height)}), [name])


def _all_tied(base: Point, names: list[str]) -> Iterator[Point]:
    """All the real numbers equal at once, where a divisor such as ad - bc is zero."""
    reals = [name for name in names if type(base.value(name)) is mpfr]
    yield from allowed(base, dict.fromkeys(reals, base.value(reals[0]))) if reals[2:] else ()


def _together(base: Point, names: list[str]) -> Iterator[Point]:
    """As many symbols as may be are zero at once, as where x² + y² is; then singular at once, and then one."""
    names = [name for name in names if not callable(base.value(name))]
    for wanted in ("zero", "singular", "one") if names[1:] else ():
        moved = base
        for name in names:
            for value in islice((x for label, x in _candidates(base, name) if label == wanted), 1):
                moved = next(allowed(moved, {name: value}), moved)
        if len(moved.placed) > len(base.placed) + 1:
            yield moved
