"""Sets, laws, and the conditions under a sum or a maximum."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from workings.equations.errors import Unreadable
from workings.equations.reading.names import label, stem
from workings.equations.reading.syntax import bare, factors, inside, spell, split
from workings.equations.scope import Defined
from workings.equations.tree import INFINITY, ONE, TWO, ZERO, Node, function, node

if TYPE_CHECKING:
    from workings.equations.reading.reader import Reader

MINUS_INFINITY = node("negative", INFINITY)
REALS = node("interval", MINUS_INFINITY, INFINITY, False, False)
INTEGERS = node("integers", MINUS_INFINITY, INFINITY, ONE)
NAMED = {
    r"\mathbb{R}": REALS,
    r"\mathbf{R}": REALS,
    r"\mathbb{C}": node("complexes"),
    r"\mathbb{Z}": INTEGERS,
    r"\even": node("integers", MINUS_INFINITY, INFINITY, TWO),
    r"\odd": node("difference", INTEGERS, node("integers", MINUS_INFINITY, INFINITY, TWO)),
}
for _names, _set in (
    (r"\mathbb{N} \mathbb{N}^{+} \mathbb{Z}^{+} \mathbb{Z}_{+}", node("integers", ONE, INFINITY, ONE)),
    (r"\mathbb{N}_{0}", node("integers", ZERO, INFINITY, ONE)),
    (r"\mathbb{R}^{+} \mathbb{R}_{+} \mathbb{R}_{++}", node("interval", ZERO, INFINITY, False, False)),
):
    NAMED |= dict.fromkeys(_names.split(), _set)


def read_set(reader: Reader, syntax: Node) -> Node:
    syntax = bare(syntax)
    if syntax.op == "chain" and syntax.args[1] == r"\to":
        return node("functions", read_set(reader, syntax.args[0]), read_set(reader, syntax.args[2]))
    if syntax.op == "sequence" and len(split(syntax, ",")) > 1:
        return _listing(reader, syntax)
    parts = factors(syntax)
    if len(parts) > 2 and parts[-2] in (r"\setminus", r"\cup"):
        left, right = read_set(reader, node("term", *parts[:-2])), read_set(reader, parts[-1])
        return node("union" if parts[-2] == r"\cup" else "difference", left, right)
    if len(parts) > 2 and parts[1] == r"\times":
        return REALS if all(spell(part) == r"\mathbb{R}" for part in parts[::2]) else _refuse(syntax)
    if len(parts) > 1:
        return _refuse(syntax)
    if spell(parts[0]) in NAMED:
        return NAMED[spell(parts[0])]
    atom, scripts = parts[0].args
    if size := dict(scripts).get("^"):
        sizes = split(node("sequence", *factors(size)), r"\times") if r"\times" in factors(size) else [size]
        height, *width = (reader.product(list(s.args)) if s.op == "sequence" else reader.read(s) for s in sizes)
        entries = read_set(reader, node("factor", atom, tuple(script for script in scripts if script[0] != "^")))
        return node("arrays", entries, height, width[0] if width else ONE)
    if stem(atom) in (r"\mathbb{R}", r"\mathbb{Z}") and (sign := re.search(r"_\{(>|\\geq)0\}", spell(syntax))):
        return node("interval", ZERO, INFINITY, sign[1] != ">", False)
    if isinstance(entry := reader.scope.get(label(syntax) or ""), Defined):
        return read_set(reader, entry.rules[-1].body) if inside(entry.rules[-1].body, r"\{") else reader.read(syntax)
    if atom.op != "bracket" or scripts:
        return _refuse(syntax)
    opening, content, closing = atom.args
    if opening == r"\{":
        return _listing(reader, content)
    ends = split(content, ",")
    if opening not in "([" or closing not in ")]" or len(ends) != 2:
        return _refuse(syntax)
    return node("interval", *map(reader.read, ends), opening == "[", closing == "]")


def _refuse(syntax: Node) -> Node:
    raise Unreadable(f"{spell(syntax)} is not a set that can be sampled")


def _listing(reader: Reader, content: Node) -> Node:
    halves = split(content, ":", r"\mid")
    if len(halves) == 2:
        head = bare(halves[0])
        name = label(head.args[0] if head.op == "chain" else head)
        if name is None:
            return _refuse(content)
        among = read_set(reader, head.args[2]) if head.op == "chain" else REALS
        return node("such that", among, function((name,), reader.within(name).read(halves[1])))
    members = [reader.read(member) for member in split(content, ",")]
    dots = [index for index, member in enumerate(members) if member.op == "dots"]
    if not dots:
        return node("finite", *members)
    if len(dots) > 1 or not dots[0]:
        return _refuse(content)
    step = node("plus", members[1], node("negative", members[0])) if dots[0] > 1 else ONE
    return node("integers", members[0], INFINITY if dots[0] == len(members) - 1 else members[-1], step)


def read_test(reader: Reader, syntax: Node) -> Node:
    """A condition, in which `k = 0, 1, ..., n` says that k is one of those."""
    return reader.read(as_membership(syntax))


def as_membership(syntax: Node) -> Node:
    first, *others = split(syntax, ",")
    if others and bare(first).op == "chain" and all(bare(other).op != "chain" for other in others):
        name, relation, start = bare(first).args[-3:]
        if relation == "=":
            members = node("sequence", start, *(item for other in others for item in (",", other)))
            return node("chain", name, r"\in", node("bracket", r"\{", members, r"\}"))
    return syntax


def read_law(reader: Reader, syntax: Node) -> Node:
    """`Bin(n, p)`, or a law with its parameter below, such as `t_5`."""
    head, *rest = factors(syntax)
    name = stem(head.args[0])
    brackets = bare(rest[0]) if len(rest) == 1 else None
    if name is None or (rest and not (isinstance(brackets, Node) and brackets.op == "bracket")):
        raise Unreadable(f"{spell(syntax)} is not a law")
    below = dict(head.args[1]).get("_")
    parameters = [below] if below and not brackets else []
    if brackets and brackets.args[0] == r"\{":
        return node("law", law_name(name), read_set(reader, brackets))
    parameters += split(brackets.args[1], ",") if brackets else []
    if len(parameters) == 1 and inside(parameters[0], r"\{", "["):
        return node("law", law_name(name), read_set(reader, parameters[0]))
    return node("law", law_name(name), *map(reader.read, parameters))


def law_name(name: str) -> str:
    return re.sub(r"\\math\w+|[\\{}]", "", name)
