"""The page's own names: symbols, entries of arrays, members of sequences, and calls of its functions."""

import re
from dataclasses import replace
from functools import reduce

from ..core.names import DOT_INDEX, Reference, bold, holder, indices_of, label, resolve, stem_of
from ..core.nodes import ONE, ZERO, Lambda, Literal, Node, Symbol, call
from ..core.parts import factors, inside, letters_in, spell
from ..core.registry import ANY_NAME, Phrase, Rank, Usage, entry
from ..core.syntax import EMPTY, Factor, Name, Script
from ..numerics.refusals import Unreadable
from .arrays import ENTRY, GATHERED, IDENTITY
from .derivatives import DERIVATIVE, PRIME
from .matrices import is_real_number
from .operands import callee, is_function, parameters, take_arguments


def _referent(phrase: Phrase) -> Reference | None:
    """What the page means by the phrase. For x_j that may be the array x, with the subscript left over."""
    reader, found, scripts = phrase.reader, phrase.reference, phrase.head.scripts
    if (found and (is_function(reader, found.name) or "_" not in dict(found.scripts))) or not phrase.below:
        return found
    upper = None if found else resolve(reader.scope, reader.local, bold(phrase.name), scripts)
    if upper and upper.name[-1] == "^":
        return upper  # x_j^{(i)} is an entry of bold x^{(i)}
    if spell(phrase.below) == "+" or (found and found.name != phrase.name):
        return found
    if array := holder(reader.scope, reader.local, phrase.name, 2 if len(indices_of(phrase.below, 2)) == 2 else 1):
        return Reference(array, (), scripts)
    return None if found and is_real_number(reader, Symbol(found.name)) else found


OWN = Usage(
    "Symbols", r"x_i A_{ij} A_{:,j} A_{1:k,1:k} x^{(i)}_j", "Entries, of the letter or its bold", r"A_{11} = (A^T)_{11}"
)


@entry(ANY_NAME, OWN, _referent, rank=Rank.OWN)
def _own(phrase: Phrase) -> Node:
    reader, found = phrase.reader, _referent(phrase)
    assert found
    if is_function(reader, found.name):
        return _call(phrase, found)
    if (declaration := reader.scope.declaration(found.name)) and declaration.parameters:
        if (spell(phrase.bracket("(")),) != declaration.parameters:
            raise Unreadable(f"only the value {found.name}({declaration.parameters[0]}) is declared")
        return reader.scripted(Symbol(found.name), (*found.scripts, *phrase.closing_scripts()))
    symbol = Symbol(found.name)
    indices = [
        ZERO if label(index) == DOT_INDEX and not declaration else reader.index(index) for index in found.indices
    ]
    member = ENTRY(symbol, *indices) if declaration else call(symbol, *indices)
    return reader.scripted(member if indices else symbol, found.scripts)


def _call(phrase: Phrase, found: Reference) -> Node:
    reader, head = phrase.reader, Factor(phrase.head.atom, found.scripts)
    if reader.scope.is_process(found.name) and (time := head.script("_")):
        return reader.scripted(call(Symbol(found.name), reader.read(time)), head.without("_").scripts)
    if phrase.rest[:1] in (["*"], [r"\odot"]) and is_function(reader, stem_of([*phrase.rest, ""][1])):
        raise Unreadable("between functions, that sign is not a product; write (f \\circ g)(x), or the integral")
    arguments, after = take_arguments(reader, found.name, phrase.rest)
    target, primes = callee(reader, found, len(arguments)), found.scripts.count(Script("'"))
    own, by = parameters(reader, found.name), [label(each) for each in factors(head.script("_") or EMPTY)]
    if len(own) > 1 and by and set(by) <= set(own):  # u_xx
        target = reduce(lambda inner, name: DERIVATIVE(inner, Literal(own.index(name or "")), ONE), by, target)
        head = head.without("_")
    if spell(head.script("^")) == "-1":
        raise Unreadable(f"{found.name}^{{-1}} may be an inverse or a reciprocal; define it")
    if count := inside(head.script("^"), "("):
        target, head = PRIME(target, reader.read(count)), head.without("^")
    target = PRIME(target, Literal(primes)) if primes else target
    return reader.scripted(call(target, *arguments), (*head.without("'").scripts, *after))


def _sequence_of(phrase: Phrase) -> tuple[str, int] | None:
    """For A after a definition of A_{ij}, or bold x after x_i or x_1, ..., x_n: that name and its indices."""
    scope = phrase.reader.scope
    for name in () if phrase.below or phrase.reference else scope.entries:
        indices = definition.indices if (definition := scope.definition(name)) else 1
        if name[-1] == "_" and phrase.name in (bold(name[:-1]), name[:-1] * (indices == 2 or not definition)):
            return None if is_function(phrase.reader, name) else (name, indices)
    return None


WHOLE = Usage(
    "Symbols", r"\mathbf{r} W", "The array of `r_i` or `W_{ij}`", r"\mathbf{r} = 2 \mathbf{u}", "$r_i := 2 u_i$"
)


@entry(ANY_NAME, WHOLE, _sequence_of, rank=Rank.OWN)
def _gathered(phrase: Phrase) -> Node:
    name, indices = _sequence_of(phrase) or ("", 0)
    return phrase.finished(GATHERED(Symbol(name), Literal(indices), IDENTITY))


def _is_combination(phrase: Phrase) -> bool:
    content = inside(phrase.head.atom, "(")
    plain = phrase.bracket("(") and letters_in(content) and "(" not in spell(content)
    return bool(plain) and all(is_function(phrase.reader, name) for name in letters_in(content))


WRITTEN = r"f'(x) f^{(k)}(a) u_{xx}(t,x) \dot{y} (f\circ{}g)'(x) (f+g)(x)"
CALLS = Usage("Calculus", WRITTEN, "Derivatives and combinations of functions", r"(f \circ f)'(x) = f'(f(x)) f'(x)")


@entry("(", CALLS, _is_combination, rank=Rank.OWN)
def _combination(phrase: Phrase) -> Node:
    reader, content, argument = phrase.reader, phrase.head.atom.children[0], phrase.bracket("(")
    assert argument
    names = [label(part) or "" for part in factors(content) if isinstance(part, Factor)]
    variable = parameters(reader, names[-1] or min(letters_in(content)))[0]
    body: Node = Symbol(variable)
    if len(names) > 1 and factors(content)[1::2] == [r"\odot"] * (len(names) - 1):
        body = reduce(lambda inner, name: call(Symbol(name), inner), reversed(names), body)
    else:
        body = reader.within(variable).read(content)
    target, primes = Lambda((variable,), body), phrase.head.scripts.count(Script("'"))
    value = call(PRIME(target, Literal(primes)) if primes else target, reader.read(argument))
    return phrase.finished(value, "'", phrase.closing_scripts())


@entry(r"\dot \ddot", CALLS, lambda phrase: phrase.name)
def _dotted(phrase: Phrase) -> Node:
    accent, _, name = phrase.name[:-1].partition("{")
    primes = (Script("'"),) * accent.count("d")
    phrase.rest.insert(0, replace(phrase.head, atom=Name(name), scripts=primes + phrase.head.scripts))
    return phrase.reader.unit(phrase.rest)


NAMES = r"\hat{\beta} \mathbf{w}^* \lambda_{\max} \mathrm{RSS} S_{xy} R^2 W^{(1)}"


@entry(ANY_NAME, Usage("Symbols", NAMES, "Names", r"\hat{a} - a = 1", r"$\hat{a} := a + 1$"), rank=Rank.UNDECLARED)
def _undeclared(phrase: Phrase) -> Node:
    """It is read as a symbol, so that the fault can say what needs declaring."""
    if re.fullmatch(r"\\\S* .*", phrase.name):
        raise Unreadable(f'the words "{phrase.name[1:]}" are not mathematics')
    own = tuple(script for script in phrase.head.scripts if script.kind in "_'" or inside(script.atom, "("))
    symbol = Symbol(label(Factor(Name(phrase.name), own)) or phrase.name)
    if phrase.reader.scope.declaration(symbol.name):  # and yet it was not its own, as its index is bound
        raise Unreadable(f"{symbol.name} is declared as one value; declare a list with dots, or an array")
    return phrase.reader.scripted(symbol, tuple(script for script in phrase.head.scripts if script not in own))
