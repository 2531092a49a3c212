"""Sets, as they stand after ∈ and under a sum or an integral."""

from collections.abc import Callable
from itertools import chain

from ..core.names import label
from ..core.nodes import ONE, TWO, ZERO, Lambda, Literal, Node, Operator
from ..core.parts import bare, chain_of, factors, inside, spell, split
from ..core.registry import USAGES, Reader, Usage
from ..core.sets import Arrays, Countable, Domain, Finite, Functions, Integers, Interval, Subset, Union
from ..core.syntax import Bracket, Factor, Sequence, Syntax, Term
from ..numerics.matrix import Array, Numeric
from ..numerics.meter import Number
from ..numerics.numbers import INF, close, is_whole, real, whole
from ..numerics.refusals import Undefined, Unreadable
from .arithmetic import COMPLEXES, INFINITY, NEGATIVE, PLUS
from .dots import GAP

MOST_LISTED = 10**4


def _such_that(among: Domain, test: Callable[[Numeric], bool]) -> Domain:
    few = isinstance(among, Countable) and among.size < MOST_LISTED
    return Finite(tuple(filter(test, among.members()))) if few and isinstance(among, Countable) else Subset(among, test)


def _difference(among: Domain, removed: Domain) -> Domain:
    return _such_that(among, lambda value: not removed.contains(value))


def _union(first: Domain, second: Domain) -> Domain:
    if isinstance(first, Countable) and isinstance(second, Countable) and first.size + second.size < MOST_LISTED:
        return Finite(tuple(dict.fromkeys(chain(first.members(), second.members()))))
    return first if first == second else Union((first, second))


def _integers(low: Number, high: Number, step: Number, *printed: Number) -> Integers:
    """`printed` are the members from the third on that stand before the dots."""
    if not all(close(member, low + steps * step) for steps, member in enumerate(printed, 2)):
        raise Undefined("the members before the dots do not go on in equal steps")
    ends = [whole(end) if is_whole(end) else real(end) for end in (low, high, step)]
    if ends[2] <= 0:
        ends = [ends[1] if ends[1] < INF else -INF, ends[0], -ends[2]]
    if not ends[2] or (step == 1 and any(abs(end) < INF and not is_whole(end) for end in ends)):
        raise Undefined("the ends of a range must be whole numbers")
    return Integers(*ends)


def _arrays(entry: Domain, height: Number, width: Number) -> Arrays:
    return Arrays(entry, whole(height), whole(width))


def _functions(source: Domain, target: Domain) -> Functions:
    return Functions(source, target)


def _finite(*members: Array) -> Finite:
    return Finite(tuple(dict.fromkeys(members)))


INTEGERS, ARRAYS, FUNCTIONS = Operator("a range", _integers), Operator("arrays", _arrays), Operator("→", _functions)
INTERVAL = Operator("an interval", lambda low, high, *closed: Interval(real(low), real(high), *map(bool, closed)))
FINITE, SUCH_THAT = Operator("a set", _finite, polynomial=True), Operator("a subset", _such_that)
UNION, DIFFERENCE = Operator("a union", _union), Operator("a difference of sets", _difference)
REALS, POSITIVES = INTERVAL(NEGATIVE(INFINITY), INFINITY, ZERO, ZERO), INTERVAL(ZERO, INFINITY, ZERO, ZERO)
WHOLE, EVEN = (INTEGERS(NEGATIVE(INFINITY), INFINITY, step) for step in (ONE, TWO))
NAMED: dict[str, Node] = {
    spelling: tree
    for spellings, tree in {
        r"\mathbb{R} \mathbf{R}": REALS,
        r"\mathbb{C}": COMPLEXES,
        r"\mathbb{Z}": WHOLE,
        r"\even": EVEN,
        r"\odd": DIFFERENCE(WHOLE, EVEN),
        r"\mathbb{N} \mathbb{N}^{+} \mathbb{Z}^{+} \mathbb{Z}_{+} \mathbb{Z}_{>0}": INTEGERS(ONE, INFINITY, ONE),
        r"\mathbb{N}_{0} \mathbb{Z}_{\geq0}": INTEGERS(ZERO, INFINITY, ONE),
        r"\mathbb{R}^{+} \mathbb{R}_{+} \mathbb{R}_{++} \mathbb{R}_{>0}": POSITIVES,
        r"\mathbb{R}_{\geq0}": INTERVAL(ZERO, INFINITY, ONE, ZERO),
    }.items()
    for spelling in spellings.split()
}
USAGES += [
    Usage(
        "Sets",
        r"\mathbb{N} \mathbb{N}_0 \mathbb{Z} \mathbb{R} \mathbb{C}",
        "`\\mathbb{N}` starts at 1",
        r"n \in \mathbb{N}",
    ),
    Usage("Sets", r"(0,1] \{0,\dots,n\} \{-1,1\} \{x:x>0\}", "With `\\cup` and `\\setminus`", r"e^{-t} \in (0, 1)"),
    Usage(
        "Sets", r"\mathbb{R}^n \{0,1\}^n \mathbb{C}^{m\times{}n}", "Vectors, matrices", r"A\mathbf{u} \in \mathbb{R}^n"
    ),
]


def read_set(reader: Reader, syntax: Syntax) -> Node:
    if signature := chain_of(syntax, r"\to"):
        of_numbers = set(spell(signature.sides[0]).split(r"\times")) == {r"\mathbb{R}"}
        source = REALS if of_numbers else read_set(reader, signature.sides[0])
        return FUNCTIONS(source, read_set(reader, signature.sides[-1]))
    if len(split(syntax, ",")) > 1:
        return _listing(reader, syntax)
    parts = factors(syntax)
    if len(parts) > 2 and parts[-2] in (r"\setminus", r"\cup"):
        left, right = read_set(reader, Term(tuple(parts[:-2]))), read_set(reader, Term(tuple(parts[-1:])))
        return UNION(left, right) if parts[-2] == r"\cup" else DIFFERENCE(left, right)
    if len(parts) == 1 and isinstance(parts[0], Factor) and (tree := _one_set(reader, parts[0])):
        return tree
    raise Unreadable(f"{spell(syntax)} is not a set that can be sampled")


def entry_set(tree: Node) -> Node:
    """The (0, 1) of (0, 1)ⁿ. Any other set is itself."""
    return [*ARRAYS.of(tree), tree][0]


def sizes_in(factor: Factor) -> list[Syntax]:
    """The m and n in the power of R^{m × n}."""
    size = factor.script("^")
    lengths = split(Sequence(tuple(factors(size))), r"\times") if size else []
    return [
        Term(tuple(item for each in part.children for item in factors(each))) if isinstance(part, Sequence) else part
        for part in lengths
    ]


def _one_set(reader: Reader, factor: Factor) -> Node | None:
    if spell(factor) in NAMED:
        return NAMED[spell(factor)]
    if sizes := sizes_in(factor):
        height, width, *more = [*map(reader.read, sizes), ONE]
        return ARRAYS(read_set(reader, factor.without("^")), height, width) if len(more) < 2 else None
    if definition := reader.scope.definition(label(factor)):
        return read_set(reader, definition.body) if inside(definition.body, r"\{") else reader.read(factor)
    bracket = bare(factor)
    if not isinstance(bracket, Bracket):
        return None
    if bracket.opening == r"\{":
        return _listing(reader, bracket.content)
    ends = split(bracket.content, ",")
    if bracket.opening not in "([" or bracket.closing not in ")]" or len(ends) != 2:
        return None
    return INTERVAL(*map(reader.read, ends), Literal(int(bracket.opening == "[")), Literal(int(bracket.closing == "]")))


def _listing(reader: Reader, content: Syntax) -> Node:
    head, *tests = split(content, ":", r"\mid")
    if len(tests) == 1:
        member = chain_of(head, r"\in")
        if name := label(member.sides[0] if member else head):
            among = read_set(reader, member.sides[1]) if member else REALS
            return SUCH_THAT(among, Lambda((name,), reader.within(name).read(tests[0])))
    members = [reader.read(member) for member in split(content, ",")]
    if GAP not in members:
        return FINITE(*members)
    at = members.index(GAP)
    step = PLUS(members[1], NEGATIVE(members[0])) if at > 1 else ONE
    if members.count(GAP) > 1 or not at:
        raise Unreadable(f"the dots in {spell(content)} have no first member, or stand twice")
    return INTEGERS(members[0], INFINITY if at == len(members) - 1 else members[-1], step, *members[2:at])
