"""The special values of a sampled function: zero, flat at a point, steep, or convex with no least value."""

from collections.abc import Collection, Iterator

from gmpy2 import mpfr

from ..core.sets import Functions
from ..numerics.smooth import RandomFunction
from .coordinates import entry_domain
from .point import Point
from .special import allowed, free_names

TRENDS, BENDS = {"increasing", "decreasing"}, {"convex", "concave"}


def _traits(drawn: RandomFunction) -> Iterator[str]:
    """Those that the function may take on, and still be what the Given lines say."""
    shapes = drawn.traits & (TRENDS | BENDS)
    if not drawn.of_arrays and drawn.traits.isdisjoint(("positive", "negative")):
        may_have_a_kink = not shapes and "continuous" in drawn.traits and "smooth" not in drawn.traits
        yield from ["flat"] if len(shapes) == 1 or may_have_a_kink else []
    if not drawn.of_arrays and shapes & BENDS and not {"positive", "concave"} <= drawn.traits:
        yield from ["hyperbolic"] if shapes & TRENDS else ["hyperbolic", "decreasing"]
    yield "steep"


def _may_vanish(base: Point, name: str) -> bool:
    """The zero function is also convex and non-decreasing."""
    said, domain = {*base.problem.variables[name].words}, base.domain(name)
    rises = "weakly" not in said and said & TRENDS
    in_range = isinstance(domain, Functions) and entry_domain(domain.target).contains(0)
    return in_range and not rises and said.isdisjoint(("strictly", "positive", "nonzero"))


def function_points(bases: list[Point], fixed: Collection[str]) -> Iterator[Point]:
    base, names = bases[0], free_names(bases[0].problem, fixed)
    reals = [name for name in names if type(base.value(name)) is mpfr]
    origins = [dict.fromkeys(some, mpfr(0)) for some in (*([name] for name in reals if reals[1:]), reals) if some]
    for name in names:
        if not isinstance(drawn := base.value(name), RandomFunction):
            continue
        for moved in allowed(base, {name: drawn.made("zero")}) if _may_vanish(base, name) else ():
            moved.spare = True  # a claim may divide by it
            yield moved
        for trait in _traits(drawn):
            for place in [{}, *origins] if trait in ("flat", "hyperbolic") else [{}]:
                yield from allowed(base, {name: drawn.made(trait), **place})
