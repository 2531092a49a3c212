"""Which entry of the scope a printed name, with its scripts, refers to."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import product
from typing import NamedTuple

from .parts import bare, factors, first_factor, inside, letters_in, spell, split
from .scope import Scope
from .syntax import Bracket, Command, Digits, Factor, Name, Script, Scripts, Syntax, Term

ACCENTS = (r"\hat", r"\tilde", r"\bar", r"\check", r"\dot", r"\ddot")
DOT_INDEX = r"\cdot"  # in the subscript of a definition, as in a row's mean, it stands for the index 0
NUMBERED = re.compile(r"(.*)(?:_\{(\d+(?:,\d+)*)\}|\^\{\((\d+)\)\})")


class Reference(NamedTuple):
    name: str
    indices: tuple[Syntax, ...]  # for a member of a sequence
    scripts: Scripts  # those that are no part of the name


def stem(atom: Syntax) -> str | None:
    """The name that an atom spells, such as `x` or `\\hat{\\beta}`."""
    match bare(atom):
        case Name(text):
            return text
        case Command(name, (body,)) if name in ACCENTS and (inner := label(body)):
            return f"{name}{{{inner}}}"
    return None


def stem_of(item: Syntax | str) -> str | None:
    """The stem of the first factor: `x` for x_i^2 y."""
    return None if isinstance(item, str) else stem(first_factor(item).atom)


def label(syntax: Syntax | str) -> str | None:
    """The name that a whole factor spells, scripts included: `x_{0}` for x_0, and None for x y."""
    only, *others = [syntax] if isinstance(syntax, str) else factors(syntax)
    if others or isinstance(only, str) or (base := stem(only.atom)) is None:
        return None
    if any(kind not in "_^'" for kind, _ in only.scripts):
        return None
    return base + "".join(_spelled(script) for kind in "'_^" for script in only.scripts if script.kind == kind)


def _spelled(script: Script) -> str:
    return script.kind + (f"{{{spell(script.atom)}}}".replace(r"\top", "T") if script.atom else "")


def indices_of(script: Syntax, count: int | None = None) -> list[Syntax]:
    """The indices in a subscript: `i,j`, or `ij` and `12` if two are wanted."""
    parts = split(script, ",")
    match bare(parts[0]) if len(parts) == 1 and count != 1 else None:
        case Term((Factor() as first, Factor() as second)) if (
            count or Name(DOT_INDEX) == second.atom or type(first.atom) is Name
        ):
            return [first, second]
        case Digits(text) if len(text) == 2 == count:
            return [Digits(digit) for digit in text]
    return parts


def members_of(sequence: str, names: Iterable[str]) -> Iterator[tuple[str, tuple[int, ...]]]:
    """The names such as `x_{0}` that are members of the sequence `x_`, with their indices."""
    if sequence[-1] in "_^":
        for name in names:
            if name.startswith(sequence) and (match := NUMBERED.fullmatch(name)) and match[1] == sequence[:-1]:
                yield name, tuple(map(int, (match[2] or match[3]).split(",")))


def resolve(scope: Scope, local: Collection[str], base: str, scripts: Scripts) -> Reference | None:
    """The entry whose name takes in the most of the scripts: for x_0^2, the name `x_{0}` with the 2 left over."""
    if not scripts:
        return Reference(base, (), ()) if base in local or base in scope else None
    sub, sup = (next((script for script in scripts if script.kind == kind), None) for kind in "_^")
    primes, step = [script for script in scripts if script.kind == "'"], inside(sup.atom, "(") if sup else None
    below: list[tuple[str, Syntax | None]] = [(_spelled(sub), None), ("_", sub.atom)] if sub else []
    above: list[tuple[str, Syntax | None]] = [(_spelled(sup), None)] if sup else []
    above += [("^", step)] if step else []
    options = product([*above, ("", None)], [*below, ("", None)], range(len(primes), -1, -1))
    for (upper, upper_index), (lower, lower_index), marks in options:
        name = base + "'" * marks + lower + upper
        if name not in local:
            varying = letters_in(sub.atom if sub and lower and not lower_index else None)
            varying |= letters_in(step if upper and not upper_index else None)
            if not varying.isdisjoint(local) and (name not in scope or _is_index(scope, base, varying)):
                continue
            if name not in scope and not (varying or letters_in(lower_index or upper_index)):
                continue
            if name not in scope and not _is_sequence(scope, name, base):
                continue
            if sub and lower_index and upper and not upper_index and base + _spelled(sub) in scope:
                continue  # the square of τ_0, and no member of τ_n^2
            if sub and lower and _is_superseded(scope, name, base):
                continue
        count = entry.indices - bool(upper_index) if (entry := scope.definition(name)) else 1
        indices = [*(indices_of(lower_index, count) if lower_index else []), *([upper_index] if upper_index else [])]
        rest = list(scripts)
        for script in [*primes[:marks], *([sub] if sub and lower else []), *([sup] if sup and upper else [])]:
            rest.remove(script)
        return Reference(name, tuple(indices), tuple(rest))
    return None


def _is_sequence(scope: Scope, name: str, base: str) -> bool:
    """Whether numbered names such as x_0 and x_1 make up the sequence. Beside an array, x_0 alone does not."""
    indices = {at for _, at in members_of(name, scope.entries)}
    apart = indices == {(0,)} and (is_array(scope, base) or is_array(scope, bold(base)))
    return bool(indices) and not apart and not scope.is_process(base)


def _is_index(scope: Scope, base: str, letters: set[str]) -> bool:
    """Whether a subscript with bound letters picks a member, and is not just part of a name such as x_m."""
    in_sequence = base + "_" in scope or base + "^" in scope
    return not letters.isdisjoint("ijklmnt" if in_sequence else "ij")


def _is_superseded(scope: Scope, name: str, base: str) -> bool:
    """Whether an array of the same letter came later, so that `x_1` now means its entry."""
    own = scope.definition(name) if name.endswith("_") else None
    if not (NUMBERED.fullmatch(name) or name.endswith("_")) or (own and is_array(scope, base) and own.indices == 1):
        return False  # the rows x_i, or the steps x_k, stand beside a vector x
    age = max([scope.age(name), *(scope.age(member) for member, _ in members_of(name, scope.entries))])
    later = [
        scope.definition(array) for array in (base, bold(base)) if scope.age(array) > age and is_array(scope, array)
    ]
    return any(entry is None or base not in letters_in(entry.body) for entry in later)


def bold(name: str) -> str:
    """`\\hat{y}` in bold is `\\hat{\\mathbf{y}}`."""
    if name.startswith(ACCENTS) and name.endswith("}"):
        accent, _, inner = name[:-1].partition("{")
        return f"{accent}{{{bold(inner)}}}"
    return rf"\mathbf{{{name}}}"


def is_array(scope: Scope, name: str, seen: frozenset[str] = frozenset()) -> bool:
    """False if the name surely stands for a number."""
    if not (definition := scope.definition(name)):
        return bool((declaration := scope.declaration(name)) and declaration.array)
    if r"\mathbf" in name or name in seen:
        return name not in seen
    brackets = definition.body.all(Bracket)
    if any(each.opening.endswith("matrix") or len(split(each.content, ",")) > 1 for each in brackets):
        return True
    return any(is_array(scope, letter, seen | {name}) for letter in letters_in(definition.body))


def holder(scope: Scope, local: Collection[str], base: str, indices: int = 1) -> str | None:
    """The array whose entries are written with this letter: x_i is of x or of bold x, and a_{ij} may be of A."""
    candidates = [base, bold(base)]
    if indices == 2 and (base[0] != "\\" or "{" not in base):
        capital = re.sub(r"[a-z]", lambda letter: letter[0].upper(), base, count=1)
        candidates += [capital, bold(capital)]
    if bold(base) in local:
        return bold(base)
    if arrays := [name for name in candidates if is_array(scope, name)]:
        return base if base in arrays and (base in local or indices == 2) else max(arrays, key=scope.age)
    return next((name for name in candidates if name in local or scope.definition(name)), None)


def printed(name: str) -> str:
    """A name as an author would write it: x_i for the list `x_`."""
    return {"_": name + "i", "^": name + "{(k)}"}.get(name[-1], re.sub(r"([_^])\{(\w)\}", r"\1\2", name))
