"""The notation of probability: P, E, Var, Cov and corr, densities of named laws, and order statistics."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

from workings.equations.errors import Unreadable
from workings.equations.reading.names import label, letters_in, resolve
from workings.equations.reading.sets import law_name, read_law
from workings.equations.reading.syntax import Script, bare, inside, spell, split
from workings.equations.scope import EVENT_WORDS, Declared, Defined
from workings.equations.tree import ONE, ZERO, Node, function, node, rewrite, symbol, walk

if TYPE_CHECKING:
    from workings.equations.reading.reader import Reader

OPS = {
    **dict.fromkeys(["P", r"\Pr", r"\mathbb{P}", r"\Prob"], "probability"),
    **dict.fromkeys(["E", r"\mathbb{E}", r"\mathbf{E}"], "expectation"),
    **dict.fromkeys(["V", r"\Var", r"\var", r"\mathbb{V}"], "variance"),
    **dict.fromkeys([r"\SD", r"\sd", r"\std"], "deviation"),
    **dict.fromkeys([r"\Cov", r"\cov"], "covariance"),
    **dict.fromkeys([r"\corr", r"\Corr", r"\cor", r"\Cor", r"\rho"], "correlation"),
}
LETTERS = ("P", "E", "V", r"\rho", r"\mathbf{E}")  # operators only before a bracket
LAW = re.compile(r"N|\\mathcal\{[NU]\}|\\[A-Z][a-zA-Z]+")
COMPLEMENT = (("^", node("name", r"\complement", False)),)


def is_event(reader: Reader, syntax: Node) -> bool:
    """Whether it is made of declared events, as A, A_i and A \\cap B^c are."""
    entries = [reader.scope.get(name + end) for name in letters_in(syntax) for end in ("", "_")]
    entries.append(reader.scope.get(label(syntax) or ""))
    return any(isinstance(entry, Declared) and not entry.words.isdisjoint(EVENT_WORDS) for entry in entries)


def read(reader: Reader, base: str, scripts: tuple[Script, ...], items: list[Any]) -> Node | None:
    """None if the name starts none of these."""
    content = inside(items[0].args[0], "(", "[", r"\{") if items and isinstance(items[0], Node) else None
    rank = inside(dict(scripts).get("_"), "(")
    if rank and isinstance(reader.scope.get(base + "_"), Declared):
        ranked = node("ranked", reader.read(rank), symbol(base + "_"))
        return reader.scripted(ranked, tuple(script for script in scripts if script[0] != "_"))
    if base in OPS and items and isinstance(items[0], Node):
        holds_event = content is not None and bare(split(content, ",", r"\mid")[0]).op == "chain"
        taken = resolve(reader.scope, reader.local, base, scripts) or (base in LETTERS and _is_entry(reader, base))
        if (holds_event or not taken) and (content or base not in LETTERS or base == "E"):
            return _average(reader, OPS[base], scripts, items)
    if content is None:
        return None
    if base in (r"\phi", r"\varphi") and not resolve(reader.scope, reader.local, base, scripts) and not scripts:
        return reader.scripted(node("density", node("law", "N", ZERO, ONE), reader.read(content)), items.pop(0).args[1])
    if not reader.knows(base) and LAW.fullmatch(base) and not scripts:
        return _density(reader, base, content, items)
    return _of_variables(reader, base, scripts, content, items)


def support(index: str, term: Node) -> Node | None:
    """What `\\sum_x` runs over, when its term has a probability with `X = x` in it."""
    inside_averages = (part for average in walk(term) if average.op in OPS.values() for part in walk(average))
    equations = (part.args for part in inside_averages if part.op == "relation" and part.args[0] == "=")
    return next((node("support", left) for _, left, right in equations if right == symbol(index)), None)


def _is_entry(reader: Reader, base: str) -> bool:
    return reader.knows(base) or reader.knows(rf"\boldsymbol{{{base}}}") or reader.knows(rf"\mathbf{{{base}}}")


def _average(reader: Reader, op: str, scripts: tuple[Script, ...], items: list[Any]) -> Node:
    from workings.equations.reading.calls import take_operand

    drawn = _drawn(reader, dict(scripts).get("_"))
    inner = reader.within(*drawn)
    operand, after = take_operand(inner, items)
    body, *given = split(operand, r"\mid")
    if len(given) > 1:
        raise Unreadable("there is more than one conditioning bar")
    paired = op in ("covariance", "correlation")
    operands = split(body, ",") if paired else [body]
    if len(operands) > 2 or (drawn and (paired or given)):
        raise Unreadable(f"a {op} takes two operands" if not drawn else "declare the law in a Given line instead")
    trees = [_event(inner, part) if op == "probability" else inner.read(part) for part in operands]
    for name, law in reversed(drawn.items()):
        trees = [node("drawn from", function((name,), trees[0]), law)]
    trees *= 2 if paired and len(trees) == 1 else 1
    tree = node("variance" if op == "deviation" else op, *trees, _event(reader, given[0]) if given else None)
    tree = node("square root", tree) if op == "deviation" else tree
    return reader.scripted(tree, (*(script for script in scripts if script[0] != "_"), *after))


def _drawn(reader: Reader, below: Node | None) -> dict[str, Node]:
    """The variables of a subscript such as `x \\sim N(0, 1)`. Any other subscript is only a reminder."""
    drawn: dict[str, Node] = {}
    for part in map(bare, split(below, ",") if below else []):
        if part.op == "chain" and part.args[1] == r"\sim":
            drawn[spell(part.args[0])] = read_law(reader.within(*drawn), part.args[2])
    return drawn


def _event(reader: Reader, syntax: Node) -> Node:
    """Among declared events, a bar or a prime is the complement, and AB is the intersection."""

    def respelled(part: Node) -> Node | None:
        if part.op == "command" and part.args[0] == r"\bar":
            return node("bracket", "(", _complement(rewrite(part.args[1], respelled)), ")")
        if part.op == "factor" and spell(part).startswith(r"\bar") and "_" in dict(part.args[1]):
            return _complement(node("factor", bare(part.args[0].args[1]), part.args[1]))
        if part.op == "factor" and ("'", None) in part.args[1]:
            return _complement(node("factor", part.args[0], tuple(s for s in part.args[1] if s[0] != "'")))
        if part.op != "term":
            return None
        joined: list[Any] = []
        for item in rewrite(part.args, respelled):
            if joined and joined[-1] == r"\setminus":
                joined[-1], item = r"\cap", _complement(item)
            joined += [r"\cap", item] if joined and isinstance(joined[-1], Node) and isinstance(item, Node) else [item]
        return node("term", *joined)

    plain = any(part.op == "chain" or spell(part) in (r"\bigcup", r"\bigcap") for part in walk(syntax))
    return reader.read(rewrite(syntax, respelled) if is_event(reader, syntax) and not plain else syntax)


def _complement(syntax: Node) -> Node:
    return node("factor", node("bracket", "(", syntax, ")"), COMPLEMENT)


def _density(reader: Reader, base: str, content: Node, items: list[Any]) -> Node | None:
    """`N(x \\mid \\mu, \\sigma^2)`, or with a semicolon, which reads as a comma."""
    place, *parameters = split(content, ",", r"\mid")
    if len(split(content, r"\mid")) != 2 and (base != r"\mathcal{N}" or len(parameters) != 2):
        return None
    law = node("law", law_name(base), *map(reader.read, parameters))
    return reader.scripted(node("density", law, reader.read(place)), items.pop(0).args[1])


def _of_variables(
    reader: Reader, base: str, scripts: tuple[Script, ...], content: Node, items: list[Any]
) -> Node | None:
    """After `MSE(T) := E[(T - a)^2]`, an argument is a whole variable and not one value of it, so it is written in."""
    entry = reader.scope.get(base)
    if not isinstance(entry, Defined) or entry.indices or len(entry.rules) > 1 or base in reader.local:
        return None
    names, body = [str(name) for name, _ in entry.parameters], entry.rules[0].body
    variables = any(re.fullmatch(r"[A-Z]|\\(hat|tilde)\{.*|\\mathbf\{[A-Z]\}", name) for name in names)
    averages = {name for name in letters_in(body) if name in OPS and not reader.knows(name) and name not in names}
    written = split(content, ",", r"\mid")
    if not variables or not averages or base in letters_in(body) or len(written) != len(names):
        return None
    arguments = {symbol(name): reader.read(argument) for name, argument in zip(names, written, strict=True)}
    tree = node("by definition", symbol(base), rewrite(reader.within(*names).read(body), arguments.get))
    return reader.scripted(tree, (*scripts, *items.pop(0).args[1]))
