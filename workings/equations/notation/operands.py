"""How far a function reaches to its right, and the arguments of the page's own functions."""

import re
from collections.abc import Callable
from itertools import takewhile

from ..core.names import Reference, bold, label, stem_of
from ..core.nodes import Lambda, Node, Operator, Symbol, call
from ..core.parts import BRACKETS, bare, before_bar, inside, letters_in, spell, split
from ..core.readings import other_way
from ..core.registry import ENTRIES, Phrase, Reader, Usage, entry
from ..core.syntax import Factor, Group, Item, Name, Script, Scripts, Syntax, Term, Terms
from ..latex.vocabulary import GREEK
from ..numerics.refusals import Unreadable

POWER_OUTSIDE = "the power in E(a - b)^2 or \\ln(1 + x)^2 is read as outside; for one inside, write E[(a - b)^2]"
BRACKET_OUTSIDE = "the last bracket in \\log p(1 - p) or E(a)(b) is read as outside; for one inside, write E[(a)(b)]"
FACTORS_OUTSIDE = "a function with no bracket is read as ending at the next function, fraction or sum; add brackets"
PAST_BRACKET = "the x in \\cos(n + 1)x is read as outside; for one inside, write \\cos((n + 1)x)"
FACTORS_INSIDE = "a derivative, a sum or a product is read as acting on the whole rest of its term; add brackets"
OPERATORS = (r"\partial", r"\nabla", r"\sum", r"\prod")
DIVISOR_OUTSIDE = "the divisor in \\sin x/2 is read as outside; for one inside, write \\sin(x/2)"


def is_function(reader: Reader, name: str | None) -> bool:
    if name is None or name in reader.local:
        return name in reader.functions
    if name not in reader.scope:  # a sequence of which only numbered members are defined
        return any(is_function(reader, other) for other in reader.scope.entries if other.startswith(name + "{"))
    declaration, definition = reader.scope.declaration(name), reader.scope.definition(name)
    return declaration.function if declaration else bool(definition and definition.parameters)


def parameters(reader: Reader, name: str) -> list[str]:
    """The arguments that a function stands at when none are written."""
    if definition := reader.scope.definition(name):
        return [str(own) for own, _ in definition.parameters]
    declaration = reader.scope.declaration(name)
    if declaration and declaration.parameters:
        return list(declaration.parameters)
    source = spell(declaration.domain if declaration else None).partition(r"\to")[0]
    if "^" in source and reader.knows(bold("x")):
        return [bold("x")]
    if source == r"\mathbb{R}^{2}" or r"\times" in source.partition("^")[0]:
        return ["x", "y"]
    return ["t" if reader.scope.is_process(name) or (reader.knows("t") and not reader.knows("x")) else "x"]


def usual_arguments(reader: Reader, name: str) -> list[Node]:
    """A function stands at its own parameters. One that names a process, as S or x may, stands at its present value."""

    def place(own: str) -> Node:
        process = own if reader.knows(own) else own.upper()
        is_process = own not in reader.local and reader.scope.is_process(process)
        return call(Symbol(process), Symbol("t")) if is_process else Symbol(own)

    return list(map(place, parameters(reader, name)))


def arguments_for(reader: Reader, name: str, written: list[Syntax]) -> list[Node]:
    """Where a function is expected, an expression such as x^2 stands for one."""
    definition = reader.scope.definition(name)
    if not definition or name in reader.local:
        return [reader.read(argument) for argument in written]
    rules = [rule for rule in definition.rules if len(rule.patterns) - definition.indices == len(written)]
    if not rules:
        raise Unreadable(f"{name} takes {len(definition.parameters)} arguments, not {len(written)}")
    arguments: list[Node] = []
    for (own, _), argument in zip(rules[-1].patterns[definition.indices :], written, strict=True):
        if not (variable := dict(rules[-1].functions).get(own or "")):
            arguments.append(reader.read(argument))
        elif not (letters_in(argument) or name.startswith((r"\langle", r"\|")) or is_function(reader, own)):
            raise Unreadable(f"{name} applies its {own} as a function, but is given a number; declare {own}")
        elif is_function(reader, label(argument)):
            arguments.append(Symbol(str(label(argument))))
        else:
            arguments.append(Lambda((variable,), reader.within(variable).read(argument)))
    return arguments


def take_arguments(reader: Reader, name: str, items: list[Item]) -> tuple[list[Node], Scripts]:
    """The arguments of a call, taken off the list, and the scripts after their bracket."""
    following = items[0] if items else ""
    if isinstance(following, str) or (content := inside(following.atom, "(", "[")) is None:
        return usual_arguments(reader, name), ()
    definition = None if name in reader.local else reader.scope.definition(name)
    one = definition and {len(rule.patterns) - definition.indices for rule in definition.rules} == {1}
    if definition and all(rule.bar != before_bar(content) for rule in definition.rules):
        raise Unreadable(f"{name}({spell(content)}) does not have its bar or semicolon where its definition does")
    del items[0]
    return arguments_for(reader, name, [content] if one else split(content, ",", r"\mid")), following.scripts


def callee(reader: Reader, found: Reference, count: int) -> Node:
    """The function that a reference names, with its subscripts put in."""
    if not found.indices:
        return Symbol(found.name)
    names = tuple(f"#{position}" for position in range(count))
    return Lambda(names, call(Symbol(found.name), *map(reader.index, found.indices), *map(Symbol, names)))


def take_operand(reader: Reader, items: list[Item]) -> tuple[Syntax, Scripts]:
    """What a named function acts on, taken off the list, and the scripts after its bracket. In sin 2x y it is 2x y."""
    if not items or isinstance(first := items[0], str):
        raise Unreadable("a function has nothing to act on")
    content = inside(first.atom, *BRACKETS) or (isinstance(first.atom, Group) and first.atom)
    whole_term = _before_a_bar(items)
    if content and whole_term[1:] and isinstance(bare(content), Terms) and other_way(PAST_BRACKET):
        return _taken(items, len(whole_term)), ()
    if content and not (inside(first.atom, "(") and _takes_brackets(items[1:])):
        del items[0]
        compound = isinstance(bare(content), Term | Terms) or spell(content).startswith(r"\frac")
        raised = first.scripts and inside(first.atom, "(", r"\{") and compound
        whole = Script("!") in first.scripts or (raised and other_way(POWER_OUTSIDE))
        return (first, ()) if whole else (content, first.scripts)
    rest = list(items)
    reader.unit(rest)
    while rest and isinstance(rest[0], Factor) and (_goes_on(reader, rest[0]) or _takes_brackets(rest)):
        reader.unit(rest)
    if rest[:1] == ["/"] and other_way(DIVISOR_OUTSIDE):
        reader.unit(rest := rest[1:])
    length = len(items) - len(rest)
    return _taken(items, len(whole_term) if whole_term[length:] and other_way(FACTORS_OUTSIDE) else length), ()


def take_reach(items: list[Item]) -> list[Item]:
    """What a derivative or a sum acts on, taken off the list. In `d/dx f |_{x=a}` the value is put in afterwards."""
    term = _before_a_bar(items)
    ends = [at for at, item in enumerate(term) if at and (isinstance(item, str) or stem_of(item) in OPERATORS)]
    ends += [1] if term[1:] and isinstance(term[0], Factor) and inside(term[0].atom, *BRACKETS) else []
    return list(_taken(items, min(ends) if ends and other_way(FACTORS_INSIDE) else len(term)).items)


def _before_a_bar(items: list[Item]) -> list[Item]:
    return list(takewhile(lambda item: stem_of(item) != "|", items))


def _taken(items: list[Item], count: int) -> Term:
    term, items[:count] = Term(tuple(items[:count])), []
    return term


def _takes_brackets(rest: list[Item]) -> bool:
    return bool(rest and isinstance(rest[0], Factor) and inside(rest[0].atom, "(") and other_way(BRACKET_OUTSIDE))


def _goes_on(reader: Reader, factor: Factor) -> bool:
    """Whether a factor goes on with the operand in `\\sin 2x`, as a further function or a space would not."""
    name = stem_of(factor) or "d"
    is_word = name in ENTRIES and re.fullmatch(r"\\[A-Za-z]+", name) and name not in (*GREEK.split(), r"\infty")
    spaced = isinstance(factor.atom, Name) and factor.atom.spaced
    return not (is_word or spaced or name in ("e", "d", "|") or is_function(reader, name))


def before_bracket(phrase: Phrase) -> bool:
    """A letter is a function only before a bracket."""
    return phrase.bracket("(") is not None


def named(spellings: str, make: Operator | Callable[[Node], Node], usage: Usage, letter: bool = False) -> None:
    """Registers a function that takes all of its operand as one value, and perhaps a power."""

    @entry(spellings, usage, before_bracket if letter else bool, scripts="^")
    def read(phrase: Phrase) -> Node:
        if spell(phrase.above) == "-1":
            raise Unreadable(f"the inverse of {phrase.name} is not known")
        operand, after = take_operand(phrase.reader, phrase.rest)
        return phrase.finished(make(phrase.reader.read(operand)), after=after)
