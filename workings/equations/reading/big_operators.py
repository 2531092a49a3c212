"""Operators that bind a variable and reach over the product after them: sums, integrals, limits and optima."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from workings.equations.errors import Unreadable
from workings.equations.reading import chance, derivatives, sets
from workings.equations.reading.names import is_array, label, letters_in, stem
from workings.equations.reading.syntax import bare, factors, spell, split
from workings.equations.scope import Declared
from workings.equations.tree import INFINITY, ONE, Node, function, node, symbol, walk

if TYPE_CHECKING:
    from workings.equations.reading.reader import Reader

Marks = dict[str, Node | None]
ORDERS = ("<", r"\leq")
FOLDS = {r"\sum": "plus", r"\prod": "times", r"\bigcup": "any", r"\bigcap": "all"}


def _binding(reader: Reader, below: Node) -> tuple[dict[str, Node | None], list[Node]]:
    """The variables under an operator, each with its set if one is written, and the other conditions on them."""
    variables: dict[str, Node | None] = {}
    conditions, waiting = [], []
    for part in map(bare, split(sets.as_membership(below), ",", ":", r"\\", "and", r"\mid")):
        if part.op != "chain":
            waiting += [_name(factor) for factor in factors(part)]
            continue
        if part.args[1] == r"\in" and label(part.args[0]) and label(part.args[0]) not in variables:
            variables |= dict.fromkeys([*waiting, _name(part.args[0])], sets.read_set(reader, part.args[2]))
        else:
            variables |= dict.fromkeys(waiting)
            conditions.append(part)
        waiting = []
    return variables | dict.fromkeys(waiting), conditions


def _name(syntax: Any) -> str:
    name = label(syntax) if isinstance(syntax, Node) else None
    if name is None:
        raise Unreadable(f"{spell(syntax)} stands where a variable is needed")
    return name


def _chained(reader: Reader, chain: Node) -> list[str]:
    """The variables that a condition such as `j \\neq i` or `1 \\leq i < j \\leq n` runs over."""
    sides = chain.args[::2]
    names = [name for side in (sides[1:-1] if len(sides) > 2 else sides) if (name := label(side))]
    return [name for name in names if (name == names[0] and name not in reader.local) or not reader.knows(name)]


def _declared_set(reader: Reader, name: str) -> Node | None:
    entry = reader.scope.get(name)
    return sets.read_set(reader, entry.domain) if isinstance(entry, Declared) and entry.domain else None


def _index_set(reader: Reader, name: str, conditions: list[Node], body: Node) -> Node | None:
    """None if the index runs over the entries of the arrays in the body."""
    low = high = None
    for chain in conditions:
        parts = chain.args if chain.args[1] in ORDERS else _reversed(chain.args)
        sides, at = [label(side) for side in parts[::2]], -1
        if name in sides and all(relation in ORDERS for relation in parts[1::2]):
            at = sides.index(name)
        if at > 0 and (sides[0] is None or reader.knows(sides[0])):
            low = node("ceiling", reader.read(parts[0]))
        if 0 <= at < len(sides) - 1 and (sides[-1] is None or reader.knows(sides[-1])):
            high = node("floor", reader.read(parts[-1]))
    indexes = _indexes(name, body)
    if low and (high or not indexes):
        return node("integers", low, high or INFINITY, ONE)
    return chance.support(name, body) or (None if indexes else _declared_set(reader, name))


def _indexes(name: str, body: Node) -> bool:
    return any(part.op == "entry" and symbol(name) in part.args[1:] for part in walk(body))


def _reversed(parts: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(
        {">": "<", r"\geq": r"\leq"}.get(part, part) if isinstance(part, str) else part for part in parts[::-1]
    )


def _read_sum(reader: Reader, base: str, marks: Marks, items: list[Any]) -> Node:
    below, above = marks.get("_"), marks.get("^")
    if below is None:
        unbound = sorted(letter for letter in letters_in(node("term", *items)) & set("ijk") if not reader.knows(letter))
        below = node("name", (unbound or ["i"])[0], False)
    first, *others = map(bare, split(below, r"\\", ","))
    starts = [part for part in (first, *others) if part.op == "chain" and part.args[1] == "="]
    if above and starts:
        at = [first, *others].index(starts[0])
        names = [_name(part) for part in [first, *others][:at]] + [_name(starts[0].args[0])]
        span = node("integers", reader.read(starts[0].args[2]), reader.read(above), ONE)
        variables: dict[str, Node | None] = dict.fromkeys(names, span)
        conditions = others[at:]
    else:
        variables, conditions = _binding(reader, below)
        if conditions and not variables:
            variables = dict.fromkeys(_chained(reader, conditions[0]))
        if above:
            variables = dict.fromkeys(variables, node("integers", ONE, reader.read(above), ONE))
    if not variables:
        raise Unreadable(f"it is unclear what {base} runs over")
    inner = reader.within(*variables)
    tree = body = inner.product(items)
    test = node("all", *map(inner.read, conditions)) if conditions else None
    for name, among in reversed(variables.items()):
        among = among or _index_set(reader, name, conditions, body)
        tree = node("over", FOLDS[base], function((name,), tree), among, function((name,), test) if test else None)
        test = None
    return tree


def _read_optimum(reader: Reader, base: str, marks: Marks, items: list[Any]) -> Node:
    below = marks.get("_")
    if below is None:
        raise Unreadable(f"write the variable under {base}")
    if above := marks.get("^"):
        start = bare(below)
        below = node("chain", start.args[2], r"\leq", start.args[0], r"\leq", above) if start.op == "chain" else below
    variables, conditions = _binding(reader, below)
    if conditions and not variables:
        variables = dict.fromkeys(_constrained(reader, conditions[0], letters_in(node("term", *items))))
    if not variables:
        raise Unreadable(f"name the variables under {base}, as in _{{x : x > 0}}")
    inner = reader.within(*variables)
    body = inner.product(items)
    domains: list[Node | None] = []
    for name, among in variables.items():
        counts = name in "ijkmn" and not isinstance(reader.scope.get(name), Declared)
        indexes = _indexes(name, body)
        declared = _declared_set(reader, name)
        between = any(len(chain.args) == 5 and label(chain.args[2]) == name for chain in conditions)
        if among is None and between and not (counts or indexes or (declared and declared.op == "integers")):
            domains.append(sets.REALS)
        elif among is None and (counts or indexes or between):
            domains.append(_index_set(reader, name, conditions, body))
        else:
            domains.append(among or _declared_set(reader, name) or sets.REALS)
    names = tuple(variables)
    tests = tuple(
        link for chain in map(inner.read, conditions) for link in (chain.args if chain.op == "all" else [chain])
    )
    return node("optimum", base[1:], function(names, body), tuple(domains), tuple(function(names, t) for t in tests))


def _constrained(reader: Reader, chain: Node, in_body: set[str]) -> list[str]:
    """The variables of `\\|u\\| = 1` or `x + 2y = 5`: those on the left that the body uses."""
    if len(chain.args) > 3 and label(chain.args[2]):
        return [_name(chain.args[2])]
    names = [part.args[0] for part in walk(reader.read(chain.args[0])) if part.op == "symbol"]
    free = [
        name
        for name in dict.fromkeys(names)
        if name not in reader.scope or isinstance(reader.scope.get(name), Declared)
    ]
    return [name for name in free if name in in_body] or free


def _read_limit(reader: Reader, _: str, marks: Marks, items: list[Any]) -> Node:
    name, target, side = read_approach(reader, marks.get("_"))
    return limit_of(reader, reader.within(name).product(items), name, target, side)


def read_approach(reader: Reader, syntax: Node | None) -> tuple[str, Node, int]:
    """The variable, target and side of `x \\to 0^+`."""
    chain = bare(syntax) if syntax else node("nothing")
    if chain.op != "chain" or chain.args[1] not in (r"\to", r"\downarrow", r"\uparrow"):
        raise Unreadable("a limit needs an approach such as x \\to 0")
    name, relation, target = chain.args[:3]
    side = {r"\downarrow": 1, r"\uparrow": -1}.get(relation, 0)
    if spell(target).endswith(("^{+}", "^{-}")):
        side = 1 if spell(target).endswith("+}") else -1
        target = _without_last_script(target)
    return _name(name), reader.read(target), side


def _without_last_script(syntax: Node) -> Node:
    if syntax.op == "factor":
        return node("factor", syntax.args[0], syntax.args[1][:-1])
    return Node(syntax.op, (*syntax.args[:-1], _without_last_script(syntax.args[-1])))


def limit_of(reader: Reader, body: Node, name: str, target: Node, side: int) -> Node:
    domain = _declared_set(reader, name)
    counts = domain.op == "integers" if domain else name in "ijkmnNT"
    for part in walk(body):
        of_sequence = part.op == "call" and part.args[0].op == "symbol" and part.args[0].args[0].endswith(("_", "^"))
        of_matrix = part.op == "power" and part.args[0].op == "symbol" and is_array(reader.scope, part.args[0].args[0])
        counts |= (of_sequence or of_matrix or part.op in ("entry", "integers")) and symbol(name) in walk(part)
    return node("limit", function((name,), body), target, side, counts, domain if domain and not counts else None)


def _is_differential(items: list[Any], at: int) -> bool:
    pair = items[at : at + 2]
    return len(pair) == 2 and all(isinstance(f, Node) for f in pair) and spell(pair[0]) == "d" and bool(label(pair[1]))


def _lifted(items: list[Any]) -> list[Any]:
    """Moves the dx of `\\frac{dx}{x}` out behind the fraction."""
    lifted = []
    for item in items:
        atom = item.args[0] if isinstance(item, Node) else None
        if atom and atom.op == "command" and atom.args[0] == r"\frac":
            top, bottom = factors(atom.args[1]), atom.args[2]
            if _is_differential(top, len(top) - 2) and not _is_differential(factors(bottom), 0):
                rest = node("term", *top[:-2]) if top[:-2] else node("digits", "1")
                lifted += [node("factor", node("command", r"\frac", rest, bottom), ()), *top[-2:]]
                continue
        lifted.append(item)
    return lifted


def _closing(items: list[Any], depth: int) -> int | None:
    """Where the differential stands that closes all the integrals open at the start."""
    for at, item in enumerate(items):
        depth += isinstance(item, Node) and stem(item.args[0]) == r"\int"
        if depth and _is_differential(items, at) and not _is_differential(items, at + 1):
            depth -= 1
            if not depth:
                return at
    return None


def whole_integrand(items: list[Any], later: list[Any]) -> list[Any]:
    """Takes the further terms of `\\int x + 1 dx` off `later`, and brackets them with the first."""
    starts = [at for at, item in enumerate(items) if isinstance(item, Node) and stem(item.args[0]) == r"\int"]
    if not starts or _closing(_lifted(items[starts[-1] :]), 0) is not None:
        return items
    terms = [node("term", *items[starts[-1] + 1 :])] if items[starts[-1] + 1 :] else []
    while later:
        sign, term = later.pop(0), factors(later.pop(0))
        end = _closing(term, 1)
        terms += [sign, node("term", *term[:end])]
        if end is not None:
            whole = node("factor", node("bracket", "(", node("terms", *terms), ")"), ())
            return [*items[: starts[-1] + 1], whole, *term[end:]]
    raise Unreadable("an integral has no differential such as dx")


def _read_integral(reader: Reader, _: str, marks: Marks, items: list[Any]) -> Node:
    items[:] = _lifted(items)
    end = _closing(items, 1)
    if end is None:
        raise Unreadable("an integral has no differential such as dx")
    name, integrand = _name(items[end + 1]), items[:end]
    del items[: end + 2]
    body = function((name,), reader.within(name).product(integrand) if integrand else ONE)
    below, above = marks.get("_"), marks.get("^")
    if below and above:
        start = bare(below).args[2] if bare(below).op == "chain" else below
        return node("integral", body, reader.read(start), reader.read(above))
    if below and (among := sets.read_set(reader, below)).op == "interval":
        return node("integral", body, *among.args[:2])
    if below or above:
        raise Unreadable("an integral needs both its limits, or an interval below it")
    return node("antiderivative", body, symbol(name))


def _read_double_integral(reader: Reader, base: str, marks: Marks, items: list[Any]) -> Node:
    """Over the square of an interval, such as the plane."""
    square = bare(marks.get("_") or node("nothing"))
    if square.op != "factor" or spell(dict(square.args[1]).get("^")) != "2":
        raise Unreadable("write a double integral over the square of an interval, or as two integrals")
    items.insert(0, node("factor", node("name", r"\int", False), (("_", square.args[0]),)))
    return _read_integral(reader, base, {"_": square.args[0]}, items)


READERS: dict[str, Callable[[Reader, str, Marks, list[Any]], Node]] = {
    **dict.fromkeys(FOLDS, _read_sum),
    **dict.fromkeys([r"\max", r"\min", r"\sup", r"\inf", r"\argmax", r"\argmin"], _read_optimum),
    r"\lim": _read_limit,
    r"\int": _read_integral,
    r"\iint": _read_double_integral,
    r"\nabla": derivatives.read_nabla,
}
