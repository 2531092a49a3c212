"""Derivatives: primes, Leibniz's notation, and gradients."""

from collections.abc import Callable

from ..core.names import bold, is_array, label, resolve, stem_of
from ..core.nodes import ONE, TWO, ZERO, Call, Lambda, Literal, Node, Operator, Symbol, call
from ..core.parts import bare, chain_of, factors, inside, letters_in, spell, split
from ..core.registry import Phrase, Rank, Reader, Usage, entry
from ..core.syntax import Command, Digits, Factor, Item, Name, Script, Scripts, Syntax, Term, Terms
from ..numerics.differences import derivative
from ..numerics.matrix import Array, Numeric, Unsized
from ..numerics.meter import Number
from ..numerics.numbers import whole
from ..numerics.refusals import Undefined, Unreadable
from ..numerics.shapes import each, entries_of
from ..numerics.smooth import RandomFunction
from .arithmetic import POWER, SquareRoot
from .arrays import ENTRY, LIST, Altered, Standard
from .matrices import TRANSPOSE, is_real_number
from .operands import callee, is_function, parameters, take_arguments, take_reach, usual_arguments

OfSome = Callable[..., Array]
DIFFERENTIALS = ("d", r"\partial")


def _derivative(function: OfSome, position: int, order: Number) -> OfSome:
    def at(*arguments: Numeric) -> Array:
        if position >= len(arguments) or callable(arguments[position]):
            raise Undefined("a derivative is by a number or an array")
        if isinstance(function, RandomFunction) and function.analytic and len(entries_of(arguments)) == 1:
            return function(*arguments, order=whole(order))
        before, place, after = arguments[:position], arguments[position], arguments[position + 1 :]
        place = place.settled() if isinstance(place, Unsized) else place
        return derivative(lambda value: function(*before, value, *after), place, whole(order))

    return at


def _prime(function: OfSome, order: Number) -> OfSome:
    """On an array, f' acts on each entry."""
    slope = _derivative(function, 0, order)
    return lambda first, *others: each(lambda entry: slope(entry, *others), first)


def _packed(function: OfSome) -> OfSome:
    return lambda point: function(*entries_of(point))


DERIVATIVE, PRIME = Operator("a derivative", _derivative), Operator("a prime", _prime)
PACKED = Operator("a gradient", _packed)


def differentiated(body: Node, variable: Node, order: Node) -> Node:
    """By a symbol, by an entry or member of one, or by a square such as the variance."""
    if isinstance(variable, Symbol):
        return call(DERIVATIVE(Lambda((variable.name,), body), ZERO, order), variable)
    moved, squared = Symbol("#"), POWER.of(variable)[1:] == (TWO,)
    array, *indices = variable.children if squared or ENTRY.of(variable) or isinstance(variable, Call) else [None]
    if not isinstance(array, Symbol):
        raise Unreadable("a derivative must be by a symbol, an entry of one, or its square")
    value = SquareRoot(moved) if squared else Altered(array, moved, tuple(filter(None, indices)))
    return call(DERIVATIVE(Lambda(("#",), call(Lambda((array.name,), body), value)), ZERO, order), variable)


def _with_definitions(reader: Reader, tree: Node, of_functions: bool) -> set[str]:
    """The symbols of the tree, and the letters in their definitions."""
    definitions = filter(None, map(reader.scope.definition, tree.symbols))
    bodies = [each.body for each in definitions if of_functions or not each.parameters]
    return set(tree.symbols).union(*map(letters_in, bodies))


def primed(reader: Reader, tree: Node) -> Node:
    """A prime on an array is its transpose, and on an expression in x or t its derivative."""
    names = [name for name in tree.symbols if not is_function(reader, name)]
    arrays = tree.all(Standard) or any(is_array(reader.scope, name) for name in names)
    variables = _with_definitions(reader, tree, of_functions=False) & {"x", "t"}
    if arrays and (isinstance(tree, Symbol) or all(is_array(reader.scope, name) for name in variables)):
        return TRANSPOSE(tree)
    if len(variables) != 1 or is_real_number(reader, tree):
        raise Unreadable("a prime stands on something that is not declared, and is no function of x or t")
    return differentiated(tree, Symbol(variables.pop()), ONE)


def _operand(items: list[Item]) -> list[Item]:
    """`d/dx [f]_{x=a}` is `d/dx f |_{x=a}`."""
    last = items[-1] if items else ""
    if isinstance(last, Factor) and inside(last.atom, "[") and chain_of(last.script("_"), "=") and not last.script("^"):
        items[-1:] = [Factor(last.atom), Factor(Name("|"), last.scripts)]
    return take_reach(items)


def _is_differential(item: Item | None) -> bool:
    return stem_of(item or "") in DIFFERENTIALS


def _halves(phrase: Phrase) -> tuple[list[Item], list[Item], int] | None:
    """The top and the bottom of a derivative, and how many later factors they take up."""
    head, rest, used = phrase.head, phrase.rest, 0
    if isinstance(head.atom, Command):
        top, bottom = map(factors, head.atom.arguments)
    elif phrase.name == r"\partial" and phrase.below:
        by = factors(phrase.below)
        order = head.without("_").scripts or (Script("^", Digits(str(len(by)))),) * (len(by) > 1)
        by = [Factor(by[0].atom, by[0].scripts + order)] if len(by) == 1 and order and isinstance(by[0], Factor) else by
        top, bottom = [Factor(head.atom, order)], [item for each in by for item in (Factor(head.atom), each)]
    elif "/" in rest[1:3]:
        used = rest.index("/") + 3
        top, bottom = [head, *rest[: used - 3]], rest[used - 2 : used]
    else:
        return None
    if not (_is_differential(top[0]) and len(bottom) > 1 and _is_differential(bottom[0])):
        return None
    own_d = phrase.reader.knows("d") and stem_of(bottom[0]) == "d" and (spell(bottom[0]) != "d" or not label(bottom[1]))
    indexed = any(isinstance(d, Factor) and d.script("_") for d in (top[0], bottom[0]))
    return None if own_d or indexed else (top, bottom, used)


WRITTEN = r"\frac{d^2y}{dx^2} \frac{\partial{}L}{\partial{}w_j} \partial_tu \partial_x^2u"
LEIBNIZ = Usage(
    "Calculus", WRITTEN, "By a vector, the Jacobian has a row for each entry of the top", r"\partial_x^2 x^3 = 6x"
)


@entry(r"\frac d \partial", LEIBNIZ, _halves, rank=Rank.UNMISTAKABLE)
def _leibniz(phrase: Phrase) -> Node:
    reader, rest, halves = phrase.reader, phrase.rest, _halves(phrase)
    assert halves
    (sign, *top), bottom, used = halves
    assert isinstance(sign, Factor)
    del rest[:used]
    scripts = phrase.head.scripts if isinstance(phrase.head.atom, Command) else ()
    variables = _variables(reader, bottom, sign.script("^"))
    # A variable that nothing declares must not be taken for a constant such as e.
    inner = reader.within(
        *(name for each, _ in variables if (name := label(each) or "").isalpha() and not reader.knows(name))
    )
    name = label((top or rest or [""])[0]) or ""
    by = [(Name(stem_of(each) or "") if reader.scope.is_process(stem_of(each)) else each, n) for each, n in variables]
    own = parameters(reader, name) if len(top) < 2 and is_function(reader, name) else []
    if top[1:] and is_function(reader, name) and inside(top[-1], "(") and not letters_in(Term(tuple(top[1:]))):
        raise Unreadable("write a derivative at a given place as f'(0), or with an evaluation bar")
    point = None
    if (
        own
        and all(label(each) in own or bold(stem_of(each) or "") in own for each, _ in by)
        and not reader.scope.is_process(name)
    ):
        # Beside a process, t cannot vary alone, so a partial derivative is taken first and then put on the path.
        on_path = spell(sign.atom) != "d" and any(map(reader.scope.is_process, reader.scope.entries))
        top = top or ([rest.pop(0)] if on_path else [])
        point = _point(reader, name, rest) if top else None
        point = point or ((usual_arguments(reader, name), ()) if on_path else None)
    elif own and top and _point(reader, name, list(rest)):
        top = [*top, rest.pop(0)]  # its arguments have other names, so the variable is among those written
    inner, variables = (inner.within(*own), by) if point else (inner, variables)
    body = inner.product(top or _operand(rest))
    for variable, order in reversed(variables):
        body = differentiated(body, inner.read(variable), order)
    if point:
        body, scripts = call(Lambda(tuple(own), body), *point[0]), (*scripts, *point[1])
    return reader.scripted(body, scripts)


def _variables(reader: Reader, bottom: list[Item], order: Syntax | None) -> list[tuple[Syntax, Node]]:
    """Each variable in a denominator, with how often it is differentiated by."""
    by = [item for item in bottom[1::2] if isinstance(item, Factor)]
    if 2 * len(by) != len(bottom) or any(spell(item) not in DIFFERENTIALS for item in bottom[::2]):
        raise Unreadable("the bottom of a derivative must be like dx, \\partial x^2 or \\partial x \\partial y")
    if order is None:
        if len(by) > 1:
            raise Unreadable("a derivative by two variables needs \\partial^2 on top")
        return [(by[0], ONE)]
    counts = [None if spell(each.script("^")) in ("T", r"\top") else each.script("^") for each in by]
    texts = [spell(count) or "1" for count in counts]
    if spell(order) != (str(sum(map(int, texts))) if all(map(str.isdigit, texts)) else "+".join(texts)):
        raise Unreadable("the orders on the top and the bottom of a derivative differ")
    return [(each.without("^"), reader.read(count) if count else ONE) for each, count in zip(by, counts, strict=True)]


def _point(reader: Reader, name: str, items: list[Item]) -> tuple[list[Node], Scripts] | None:
    """The arguments in `\\frac{\\partial f}{\\partial x}(a, b)`."""
    content = inside(items[0].atom, "(") if items and isinstance(items[0], Factor) else None
    if content is None or not is_function(reader, name) or isinstance(bare(content), Terms):
        return None
    return take_arguments(reader, name, items) if len(split(content, ",")) == len(parameters(reader, name)) else None


GRADIENT = r"\nabla_{\mathbf{u}} \|\mathbf{u}\|^2 = 2 \mathbf{u}"
NABLA = Usage(
    "Calculus", r"\nabla{}f \nabla_WL \nabla^2f", "The gradient has the variable's shape; the Hessian", GRADIENT
)


@entry(r"\nabla", NABLA, scripts="_^")
def _nabla(phrase: Phrase) -> Node:
    reader, items, variable = phrase.reader, phrase.rest, phrase.below
    if not items or isinstance(items[0], str) or spell(phrase.above) not in ("", "2"):
        raise Unreadable("\\nabla needs something to act on, and is of order 1 or 2")
    order = TWO if phrase.above else ONE
    if variable and (plain := label(variable)) and not reader.knows(plain) and reader.knows(bold(plain)):
        variable = Name(bold(plain))
    base = stem_of(items[0])
    found = resolve(reader.scope, reader.local, base, items[0].scripts) if base else None
    if found and is_function(reader, found.name):
        rest, own = items[1:], parameters(reader, found.name)
        arguments, after = take_arguments(reader, found.name, rest)
        name, scripts = (label(variable) or "") if variable else own[0], (*found.scripts, *after)
        turned = any(spell(atom) in ("T", r"\top", "-1") for _, atom in scripts)
        elsewhere = name in own and not any(name in argument.symbols for argument in arguments)
        at_own = name in own and arguments[own.index(name) :][:1] == [Symbol(name)]
        if variable is None or elsewhere or (at_own and (turned or order == TWO)):
            items[:] = rest
            target = callee(reader, found, len(arguments))
            numbers = not any(
                r"\mathbf" in each or (reader.scope.declaration(each) and is_array(reader.scope, each)) for each in own
            )
            if variable is None and len(own) > 1 and numbers:
                target, arguments = PACKED(target), [LIST(*arguments)]
            return reader.scripted(call(DERIVATIVE(target, Literal(own.index(name)), order), *arguments), scripts)
    body = reader.product(_operand(items))
    if variable:
        return differentiated(body, reader.read(variable), order)
    names = _with_definitions(reader, body, of_functions=True)
    for usual in (r"\mathbf{w}", r"\mathbf{\theta}", r"\theta", r"\mathbf{x}", "x"):
        if usual in names:
            return differentiated(body, Symbol(usual), order)
    raise Unreadable("write the variable under \\nabla")
