"""The kinds of value that an expression can have, and the check that an operand is of the kind needed."""

from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import TypeVar, Union, get_args, get_origin

from ..numerics.matrix import Matrix, Numeric, Unsized, describe
from ..numerics.refusals import Undefined
from .lists import Listed, Row, Run
from .random import Random
from .sets import Domain

Value = Union[Numeric, Random, Listed, Run, Row, Domain, slice, "Function"]
Function = Callable[..., Value]
Kinds = tuple[type, ...]
NAMES = {Domain: "a set", Run: "a run of dots", Listed: "a list", slice: "a range of indices", bool: "a condition"}
NAMES |= {Unsized: "an array", Random: "a random variable", Row: "a row", NoneType: "nothing"}


@cache
def kinds_of(annotation: object) -> Kinds:
    """The classes in an annotation: `int | Function` gives (int, Callable). A type variable is numeric."""
    origin = get_origin(annotation)
    if origin in (Union, UnionType):
        return tuple(kind for part in get_args(annotation) for kind in kinds_of(part))
    kind = origin or annotation
    return (kind,) if isinstance(kind, type) else kinds_of(Numeric if isinstance(kind, TypeVar) else Function)


NUMERIC = kinds_of(Numeric)


def misplaced(value: object, user: str) -> Undefined:
    """The fault of the author who wrote, say, the sine of a set."""
    named = next((name for kind, name in NAMES.items() if isinstance(value, kind)), None)
    kind = describe(value) if isinstance(value, Matrix) else "a function" if callable(value) else named or "a number"
    return Undefined(f"{user} cannot take {kind}")
