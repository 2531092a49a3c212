"""Derivatives in Leibniz's notation, gradients, and the bar that evaluates an expression."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from workings.equations.errors import Unreadable
from workings.equations.reading.names import bold, is_array, label, letters_in, resolve, stem
from workings.equations.reading.syntax import Script, bare, factors, inside, spell, split
from workings.equations.scope import Declared, Defined
from workings.equations.tree import ONE, TWO, Node, call, function, node, symbol, symbols_in, walk

if TYPE_CHECKING:
    from workings.equations.reading.reader import Reader

DIFFERENTIALS = ("d", r"\partial")


def is_bar(item: Node) -> bool:
    return stem(item.args[0]) == "|"


def _is_differential(item: Any) -> bool:
    return isinstance(item, Node) and stem(item.args[0]) in DIFFERENTIALS


def read_leibniz(reader: Reader, atom: Node, scripts: tuple[Script, ...], items: list[Any]) -> Node | None:
    """None if the factor does not begin a derivative."""
    if atom.op == "command" and atom.args[0] == r"\frac":
        top, bottom = factors(atom.args[1]), factors(atom.args[2])
    elif stem(atom) in DIFFERENTIALS and "/" in items[1:3] and _is_differential([*items, ""][items.index("/") + 1]):
        slash = items.index("/")
        top, bottom, scripts = [node("factor", atom, scripts), *items[:slash]], items[slash + 1 : slash + 3], ()
        del items[: slash + 3]
    elif stem(atom) == r"\partial" and (below := dict(scripts).get("_")):
        order = tuple(script for script in scripts if script[0] == "^")
        top, bottom, scripts = [node("factor", atom, order)], [node("factor", atom, ()), *factors(below)], ()
    else:
        return None
    if not (_is_differential(top[0]) and _is_differential(bottom[0]) and len(bottom) > 1):
        return None
    if (
        reader.knows("d")
        and spell(bottom[0].args[0]) == "d"
        and (bottom[0].args[1] or isinstance(bottom[1], str) or not label(bottom[1]))
    ):
        return None
    variables = _variables(reader, bottom, dict(top[0].args[1]).get("^"))
    inner = reader.within(*(name for variable, _ in variables for name in _own_name(reader, variable)))
    body = inner.product(top[1:] or items)
    point = _point(reader, top[1], items) if len(top) == 2 else None
    for variable, order in reversed(variables):
        body = differentiated(body, inner.read(variable), order)
    if point:
        names, values, after = point
        body, scripts = call(function(tuple(names), body), *values), (*scripts, *after)
    return reader.scripted(body, scripts)


def _own_name(reader: Reader, variable: Node) -> list[str]:
    """A variable that nothing declares must not be taken for a constant such as e."""
    name = label(variable)
    return [name] if name and name.isalpha() and not reader.knows(name) else []


def _variables(reader: Reader, bottom: list[Any], order: Node | None) -> list[tuple[Node, Node]]:
    """Each variable in a denominator, with how often it is differentiated by."""
    if len(bottom) % 2 or not all(map(_is_differential, bottom[::2])) or any(isinstance(item, str) for item in bottom):
        raise Unreadable("the bottom of a derivative must be like dx, \\partial x^2 or \\partial x \\partial y")
    if order is None:
        if len(bottom) > 2:
            raise Unreadable("a derivative by two variables needs \\partial^2 on top")
        return [(bottom[1], ONE)]
    variables = []
    for variable in bottom[1::2]:
        atom, scripts = variable.args
        count = dict(scripts).get("^")
        plain = node("factor", atom, tuple(script for script in scripts if script[0] != "^"))
        variables.append((plain, ONE if count is None or spell(count) in ("T", r"\top") else count))
    counts = ["1" if count is ONE else spell(count) for _, count in variables]
    if spell(order) != (str(sum(map(int, counts))) if all(map(str.isdigit, counts)) else "+".join(counts)):
        raise Unreadable("the orders on the top and the bottom of a derivative differ")
    return [(variable, count if count is ONE else reader.read(count)) for variable, count in variables]


def _point(reader: Reader, top: Any, items: list[Any]) -> tuple[list[str], list[Node], tuple[Script, ...]] | None:
    """The arguments in `\\frac{\\partial f}{\\partial x}(a, b)`."""
    from workings.equations.reading.calls import is_function, parameters, take_arguments

    name = label(top) if isinstance(top, Node) else None
    if not (name and is_function(reader, name) and items and isinstance(items[0], Node)):
        return None
    content = inside(items[0].args[0], "(")
    if content is None or len(split(content, ",")) != len(parameters(reader, name)) or bare(content).op == "terms":
        return None
    return parameters(reader, name), *take_arguments(reader, name, items)


def differentiated(body: Node, variable: Node, order: Node) -> Node:
    """By a symbol, by an entry or member of one, or by a square such as the variance."""
    if variable.op == "symbol":
        return call(node("derivative", function(variable.args, body), 0, order), variable)
    moved = symbol("#")
    if variable.op == "power" and variable.args[1] == TWO and variable.args[0].op == "symbol":
        whole, value = variable.args[0], node("square root", moved)
    elif variable.op in ("entry", "call") and variable.args[0].op == "symbol":
        whole, value = variable.args[0], node("replaced", variable.args[0], moved, *variable.args[1:])
    else:
        raise Unreadable("a derivative must be by a symbol, an entry of one, or its square")
    varied = function(("#",), call(function(whole.args, body), value))
    return call(node("derivative", varied, 0, order), variable)


def read_nabla(reader: Reader, _: str, marks: dict[str, Node | None], items: list[Any]) -> Node:
    from workings.equations.reading.calls import callee, is_function, parameters, take_arguments

    if not items or isinstance(items[0], str) or spell(marks.get("^")) not in ("", "2"):
        raise Unreadable("\\nabla needs something to act on, and is of order 1 or 2")
    order, variable = TWO if "^" in marks else ONE, marks.get("_")
    if variable and (plain := label(variable)) and not reader.knows(plain) and reader.knows(bold(plain)):
        variable = node("name", bold(plain), False)
    base = stem(items[0].args[0])
    found = resolve(reader.scope, reader.local, base, items[0].args[1]) if base else None
    if found and is_function(reader, found.name):
        rest, own = items[1:], parameters(reader, found.name)
        arguments, after = take_arguments(reader, found.name, rest)
        name, scripts = label(variable) if variable else own[0], (*found.scripts, *after)
        turned = any(spell(atom) in ("T", r"\top", "-1") for _, atom in scripts)
        elsewhere = name in own and not any(symbol(name) in walk(argument) for argument in arguments)
        at_own = name in own and arguments[own.index(name)] == symbol(name)
        if variable is None or elsewhere or (at_own and (turned or order == TWO)):
            items[:] = rest
            target = callee(reader, found, len(arguments))
            if variable is None and len(own) > 1 and all(_is_coordinate(reader, each) for each in own):
                target, arguments = node("packed", target), [node("list", *arguments)]
            position = own.index(name) if variable and name else 0
            return reader.scripted(call(node("derivative", target, position, order), *arguments), scripts)
    if variable is None:
        body = reader.product(items)
        return differentiated(body, _only_vector(reader, body), order)
    return differentiated(reader.product(items), reader.read(variable), order)


def _is_coordinate(reader: Reader, name: str) -> bool:
    entry = reader.scope.get(name)
    return r"\mathbf" not in name and not (isinstance(entry, Declared) and entry.array)


def _only_vector(reader: Reader, body: Node) -> Node:
    names = symbols_in(body)
    for name in list(names):
        if isinstance(entry := reader.scope.get(name), Defined):
            names |= letters_in(entry.rules[-1].body)
    for usual in (r"\mathbf{w}", r"\mathbf{\theta}", r"\theta", r"\mathbf{x}", "x"):
        if usual in names:
            return symbol(usual)
    raise Unreadable("write the variable under \\nabla")


def primed(reader: Reader, tree: Node) -> Node:
    """A prime on an expression in x or t is its derivative."""
    if tree.op == "symbol" and is_array(reader.scope, tree.args[0]):
        return node("transpose", tree)
    names = symbols_in(tree)
    for name in list(names):
        if isinstance(entry := reader.scope.get(name), Defined) and not entry.parameters:
            names |= letters_in(entry.rules[-1].body)
    if len(variables := names & {"x", "t"}) != 1:
        raise Unreadable("a prime stands on something that is not a function of x or t")
    return differentiated(tree, symbol(variables.pop()), ONE)


def evaluated(reader: Reader, body: Node, scripts: tuple[Script, ...]) -> Node:
    """`F(x)|_a^b`, or `F(x)|_{x=a}`."""
    below, above = dict(scripts).get("_"), dict(scripts).get("^")
    if below is None:
        raise Unreadable("an evaluation bar needs a value below it")
    settings = [bare(part) for part in split(below, ",")]
    if all(part.op == "chain" and part.args[1] == "=" and label(part.args[0]) for part in settings):
        names, values = tuple(str(label(part.args[0])) for part in settings), [part.args[2] for part in settings]
    else:
        names, values = (_running_variable(reader, body, letters_in(below) | letters_in(above)),), [below]
    target = function(names, body)
    if above is None:
        return call(target, *map(reader.read, values))
    top = bare(above).args[2] if bare(above).op == "chain" else above
    return node("between", target, reader.read(values[0]), reader.read(top))


def _running_variable(reader: Reader, body: Node, in_limits: set[str]) -> str:
    names = symbols_in(body) - in_limits
    undeclared = [name for name in names if not reader.knows(name)]
    usual: list[str] = [name for name in ("x", "t", "u", "z", "y", "s", r"\theta") if name in names]
    if len(undeclared) == 1 or usual or len(names) == 1:
        return undeclared[0] if len(undeclared) == 1 else (usual or list(names))[0]
    raise Unreadable("name the variable under the evaluation bar, as in _{x=a}")
