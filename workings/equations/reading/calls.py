"""What begins with a name: a symbol, a call of the page's own function, or a function that everyone knows."""

from __future__ import annotations

import re
from functools import reduce
from typing import TYPE_CHECKING, Any

from workings.equations.errors import Unreadable
from workings.equations.reading import big_operators, chance
from workings.equations.reading.names import Reference, bold, holder, indices_of, label, letters_in, resolve, stem
from workings.equations.reading.syntax import Script, bare, factors, inside, spell, split
from workings.equations.scope import Declared, Defined
from workings.equations.tree import INFINITY, ONE, ZERO, Node, call, function, node, number, symbol

if TYPE_CHECKING:
    from workings.equations.reading.reader import Reader

CONSTANTS = {"e": node("euler"), r"\e": node("euler"), r"\pi": node("pi"), r"\infty": INFINITY, r"\mathbf{0}": ZERO}
CONSTANTS |= {"i": node("imaginary"), r"\i": node("imaginary")}
PLAIN = """sin cos tan cot sec csc sinh cosh tanh coth sech csch arcsin arccos arctan arsinh arcosh artanh
    log erf erfc sign det adj tr rank diag Re Im arg gcd softmax vec"""
FUNCTIONS = {"\\" + name: name for name in PLAIN.split()}
FUNCTIONS |= {
    r"\ln": "log",
    r"\exp": "exponential",
    r"\sgn": "sign",
    r"\Tr": "tr",
    r"\trace": "tr",
    r"\cond": "condition",
}
FUNCTIONS |= {r"\max": "maximum", r"\min": "minimum", r"\arcsinh": "arsinh", r"\arctanh": "artanh"}
# These are letters too, so they are functions only before a bracket.
LETTERS = {r"\Gamma": "gamma", r"\Phi": "normal cdf", r"\kappa": "condition", r"\zeta": "zeta", "B": "beta"}
LETTERS |= {"O": "big O", r"\mathcal{O}": "big O", "o": "little o"}
INVERSES = {"sin": "arcsin", "cos": "arccos", "tan": "arctan", "tanh": "artanh", "normal cdf": "normal quantile"}
SPECTRA = {r"\lambda": "eigenvalue", r"\sigma": "singular value"}
BRACKETS = ("(", "[", r"\{")


def read_named(reader: Reader, base: str, scripts: tuple[Script, ...], items: list[Any]) -> Node | None:
    """None for a barred name that is not in scope: that is a mean or a conjugate."""
    if random := chance.read(reader, base, scripts, items):
        return random
    found = resolve(reader.scope, reader.local, base, scripts)
    indexed = "_" in dict(scripts) and (found is None or "_" in dict(found.scripts))
    if found and is_function(reader, found.name):
        return read_call(reader, found, items)
    if indexed and base in SPECTRA and _is_spectrum(reader, base, found, dict(scripts)["_"], items):
        return _spectrum(reader, SPECTRA[base], scripts, items)
    if (
        indexed
        and not found
        and (upper := resolve(reader.scope, reader.local, bold(base), scripts))
        and upper.name[-1] == "^"
    ):
        found = upper  # x_j^{(i)} is an entry of bold x^{(i)}
    if indexed and (found is None or found.name == base) and (entry := reader.entry_of_letter(base, scripts)):
        return entry
    if found and not (indexed and base in (r"\delta", "I", r"\mathbf{e}") and _is_number(reader, base)):
        return reader.scripted(member(reader, found), found.scripts)
    if base in big_operators.READERS and ("_" in dict(scripts) or base not in FUNCTIONS):
        return big_operators.READERS[base](reader, base, dict(scripts), items)
    if base in FUNCTIONS or (base in LETTERS and items and _bracket_of(items[0], "(")):
        return _known_function(reader, FUNCTIONS.get(base) or LETTERS[base], scripts, items)
    if array := _known_array(reader, base, scripts, items):
        return array
    if base in CONSTANTS and not indexed:
        return reader.scripted(CONSTANTS[base], scripts)
    if base.startswith(r"\bar"):
        return None
    if not indexed and (whole := _gathered(reader, base)):
        return reader.scripted(whole, scripts)
    if base.startswith((r"\dot", r"\ddot")):
        accent, _, name = base[:-1].partition("{")
        return read_named(reader, name, (("'", None),) * accent.count("d") + scripts, items)
    if re.fullmatch(r"\\\w+ .*", base):
        raise Unreadable(f'the words "{base[1:]}" are not mathematics')
    own = tuple(script for script in scripts if script[0] in "_'" or inside(script[1], "("))
    unknown = symbol(label(node("factor", node("name", base, False), own)) or base)
    return reader.scripted(unknown, tuple(script for script in scripts if script not in own))


def _gathered(reader: Reader, base: str) -> Node | None:
    """The matrix A after a definition of A_{ij}, or bold x after x_i or x_1, ..., x_n."""
    for name, entry in reader.scope.entries.items():
        indices = entry.indices if isinstance(entry, Defined) else 1
        spelled = base == bold(name[:-1]) or (indices == 2 and base == name[:-1])
        if spelled and name.endswith("_") and not is_function(reader, name):
            return node("gathered", symbol(name), indices)
    return None


def _is_number(reader: Reader, name: str) -> bool:
    entry = reader.scope.get(name)
    return isinstance(entry, Declared) and not entry.array


def member(reader: Reader, found: Reference) -> Node:
    """The value that a reference names: a symbol, or a member of a sequence."""
    indices = [reader.index(index) for index in found.indices]
    if isinstance(reader.scope.get(found.name), Declared) and indices:
        return node("entry", symbol(found.name), *indices)
    return call(symbol(found.name), *indices) if indices else symbol(found.name)


def is_function(reader: Reader, name: str) -> bool:
    if name in reader.local:
        return name in reader.functions
    entry = reader.scope.get(name)
    if entry is None:  # a sequence of which only numbered members are defined
        return any(is_function(reader, other) for other in reader.scope.entries if other.startswith(name + "{"))
    return entry.function if isinstance(entry, Declared) else bool(entry.parameters)


def parameters(reader: Reader, name: str) -> list[str]:
    """The arguments that a function stands at when none are written."""
    entry = reader.scope.get(name)
    if isinstance(entry, Defined):
        return [str(own) for own, _ in entry.parameters]
    source = spell(entry.domain).partition(r"\to")[0] if entry and entry.domain else ""
    if "^" in source and reader.knows(bold("x")):
        return [bold("x")]
    if source == r"\mathbb{R}^{2}" or r"\times" in source.partition("^")[0]:
        return ["x", "y"]
    return ["t" if reader.knows("t") and not reader.knows("x") else "x"]


def arguments_for(reader: Reader, name: str, written: list[Node]) -> list[Node]:
    """Where a function is expected, an expression such as x^2 stands for one."""
    entry = reader.scope.get(name)
    if not isinstance(entry, Defined) or name in reader.local:
        return [reader.read(argument) for argument in written]
    rule = next((rule for rule in reversed(entry.rules) if len(rule.patterns) - entry.indices == len(written)), None)
    if rule is None:
        raise Unreadable(f"{name} takes {len(entry.parameters)} arguments, not {len(written)}")
    arguments = []
    for (own, _), argument in zip(rule.patterns[entry.indices :], written, strict=True):
        variable = dict(rule.functions).get(own or "")
        if variable and is_function(reader, label(argument) or "?"):
            arguments.append(symbol(str(label(argument))))
        else:
            tree = (reader.within(variable) if variable else reader).read(argument)
            arguments.append(function((variable,), tree) if variable else tree)
    return arguments


def take_arguments(reader: Reader, name: str, items: list[Any]) -> tuple[list[Node], tuple[Script, ...]]:
    """The arguments of a call, taken off the list, and the scripts after their bracket."""
    content = _bracket_of(items[0], "(", "[") if items else None
    if content is None:
        return [symbol(own) for own in parameters(reader, name)], ()
    written = split(content, ",", r"\mid")
    entry = reader.scope.get(name)
    if (
        isinstance(entry, Defined)
        and name not in reader.local
        and {len(r.patterns) - entry.indices for r in entry.rules} == {1}
    ):
        written = [content]
    return arguments_for(reader, name, written), items.pop(0).args[1]


def callee(reader: Reader, found: Reference, count: int) -> Node:
    """The function that a reference names, with its subscripts put in."""
    if not found.indices:
        return symbol(found.name)
    names = tuple(f"#{position}" for position in range(count))
    return function(names, call(symbol(found.name), *map(reader.index, found.indices), *map(symbol, names)))


def read_call(reader: Reader, found: Reference, items: list[Any]) -> Node:
    arguments, after = take_arguments(reader, found.name, items)
    target, rest = callee(reader, found, len(arguments)), []
    primes = sum(kind == "'" for kind, _ in found.scripts)
    order = number(primes) if primes else None
    for kind, atom in found.scripts:
        if kind == "^" and (count := inside(atom, "(")):
            order = reader.read(count)
        elif kind == "^" and spell(atom) == "-1":
            raise Unreadable(f"{found.name}^{{-1}} may be an inverse or a reciprocal; define it")
        elif kind != "'":
            rest.append((kind, atom))
    if order:
        target = node("prime", target, order)
    return reader.scripted(call(target, *arguments), (*rest, *after))


def read_combined(reader: Reader, atom: Node, scripts: tuple[Script, ...], items: list[Any]) -> Node | None:
    """A function made of others, such as `(f + g)(x)` or `(f \\circ g)'(x)`."""
    content, argument = inside(atom, "("), _bracket_of(items[0], "(") if items else None
    if not (content and argument and letters_in(content)) or "(" in spell(content):
        return None
    names = [label(part) or "" for part in factors(content) if isinstance(part, Node)]
    if not all(is_function(reader, name) for name in letters_in(content)):
        return None
    variable = parameters(reader, names[-1] or min(letters_in(content)))[0]
    if len(names) > 1 and factors(content)[1::2] == [r"\odot"] * (len(names) - 1):
        body = reduce(lambda inner, name: call(symbol(name), inner), reversed(names), symbol(variable))
    else:
        body = reader.within(variable).read(content)
    target, primes = function((variable,), body), sum(kind == "'" for kind, _ in scripts)
    value = call(node("prime", target, number(primes)) if primes else target, reader.read(argument))
    return reader.scripted(value, (*(script for script in scripts if script[0] != "'"), *items.pop(0).args[1]))


def _bracket_of(item: Any, *openings: str) -> Node | None:
    return inside(item.args[0], *openings) if isinstance(item, Node) else None


def take_operand(reader: Reader, items: list[Any]) -> tuple[Node, tuple[Script, ...]]:
    """The syntax that a named function acts on, taken off the list, and the scripts after its bracket."""
    if not items or isinstance(items[0], str):
        raise Unreadable("a function has nothing to act on")
    if content := _bracket_of(items[0], *BRACKETS):
        return content, items.pop(0).args[1]
    if items[0].args[0].op == "group":
        return items[0].args[0], items.pop(0).args[1]
    rest = list(items)
    reader.unit(rest)
    while rest and _is_plain(reader, rest[0]):
        reader.unit(rest)
    taken = items[: len(items) - len(rest)]
    del items[: len(taken)]
    return node("term", *taken), ()


def _is_plain(reader: Reader, item: Any) -> bool:
    """Whether a factor goes on with the operand in `\\sin 2x`, as a further function or a space would not."""
    name = stem(item.args[0]) if isinstance(item, Node) else None
    if name is None or name in FUNCTIONS or name in big_operators.READERS or name in ("e", r"\e", "d"):
        return False
    spaced = item.args[0].op == "name" and item.args[0].args[1]
    return not spaced and not is_function(reader, name)


def _known_function(reader: Reader, op: str, scripts: tuple[Script, ...], items: list[Any]) -> Node:
    operand, after = take_operand(reader, items)
    marks = dict(scripts)
    if spell(marks.get("^")) == "-1":
        if op not in INVERSES:
            raise Unreadable(f"the inverse of {op} is not known")
        op, scripts = INVERSES[op], ()
    tree = reader.read(operand)
    if op in ("maximum", "minimum", "gcd", "beta", "diag") and tree.op == "list":
        tree = node(op, *tree.args)
    elif "'" in marks:
        primes = number(sum(kind == "'" for kind, _ in scripts))
        tree = call(node("prime", function(("#",), node(op, symbol("#"))), primes), tree)
    else:
        tree = node(op, tree)
    if below := marks.get("_"):
        if op != "log" and (op, spell(below)) != ("condition", "2"):
            raise Unreadable(f"{op} takes no subscript")
        tree = node("divide", tree, node("log", reader.read(below))) if op == "log" else tree
    return reader.scripted(tree, (*(script for script in scripts if script[0] not in "_'"), *after))


def _is_spectrum(reader: Reader, base: str, found: Reference | None, which: Node | None, items: list[Any]) -> bool:
    """Whether a matrix follows λ_i or σ_i. If the page has its own λ_i, that must be plain to see."""
    content = _bracket_of(items[0], "(") if items else None
    text = re.sub(r"\^\{T\}|\\mathbf", "", spell(content))
    if holder(reader.scope, reader.local, base) or (found and found.name != base):
        fixed = not letters_in(which) - {r"\max", r"\min"} and bool(re.search(r"[A-Z]\}?$", spell(content)))
        return fixed or bool(re.fullmatch(r"\{?([A-Z]|\\[A-Z][a-z]+)\}?", text))
    return bool(re.search(r"[A-Z]|matrix", spell(content)))


def _spectrum(reader: Reader, op: str, scripts: tuple[Script, ...], items: list[Any]) -> Node:
    which = dict(scripts)["_"]
    assert which
    index = {r"\max": ONE, r"\min": None}[spell(which)] if spell(which) in (r"\max", r"\min") else reader.index(which)
    operand, after = take_operand(reader, items)
    return reader.scripted(node(op, reader.read(operand), index), (*(s for s in scripts if s[0] != "_"), *after))


def _known_array(reader: Reader, base: str, scripts: tuple[Script, ...], items: list[Any]) -> Node | None:
    """The identity, the vector of ones, a coordinate vector, an indicator or Kronecker's delta."""
    below = dict(scripts).get("_")
    rest = tuple(script for script in scripts if script[0] != "_")
    if base in (r"\mathbf{1}", r"\mathbb{1}", r"\mathbb{I}", "I"):
        event = _bracket_of(items[0], *BRACKETS) if items and not scripts else None
        if event and (
            "chain" in {bare(part).op for part in split(event, ",", "and", "or")} or chance.is_event(reader, event)
        ):
            return reader.scripted(node("indicator", reader.read(event)), items.pop(0).args[1])
        if below and (inside(below, *BRACKETS) or bare(below).op == "chain" or chance.is_event(reader, below)):
            return reader.scripted(node("indicator", reader.read(inside(below, *BRACKETS) or below)), rest)
    usual = node("usual size", symbol("n"))
    if base in ("I", r"\mathbf{I}", r"\mathbf{1}", r"\mathbb{1}"):
        array = node("identity" if "I" in base else "ones", usual)
        if below and len(indices_of(below)) == 2:
            return reader.scripted(node("delta", *map(reader.index, indices_of(below))), rest)
        return reader.scripted(node("sized", array, reader.read(below)) if below else array, rest)
    if base == r"\mathbf{e}" and below:
        return reader.scripted(node("coordinate", usual, reader.index(below)), rest)
    if base == r"\mathbf{0}":
        return reader.scripted(node("zeros", reader.read(below)) if below and label(below) else ZERO, rest)
    if base == r"\delta" and below and len(indices_of(below, 2)) == 2:
        return reader.scripted(node("delta", *map(reader.index, indices_of(below, 2))), rest)
    return None
