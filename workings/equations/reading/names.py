"""Which entry of the scope a printed name, with its scripts, refers to."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import product
from typing import NamedTuple

from workings.equations.reading.syntax import Script, bare, factors, inside, spell, split
from workings.equations.scope import Declared, Defined, Scope
from workings.equations.tree import Node, node, walk

ACCENTS = (r"\hat", r"\tilde", r"\bar", r"\check", r"\dot", r"\ddot")
NUMBERED = re.compile(r"(.*)(?:_\{(\d+(?:,\d+)*)\}|\^\{\((\d+)\)\})")


class Reference(NamedTuple):
    name: str
    indices: tuple[Node, ...]  # for a member of a sequence
    scripts: tuple[Script, ...]  # those that are no part of the name


def stem(atom: Node) -> str | None:
    """The name that an atom spells, such as `x` or `\\hat{\\beta}`."""
    atom = bare(atom)
    if atom.op == "name":
        return atom.args[0]
    if atom.op == "command" and atom.args[0] in ACCENTS and (inner := label(atom.args[1])):
        return f"{atom.args[0]}{{{inner}}}"
    return None


def label(syntax: Node) -> str | None:
    """The name that a whole factor spells, scripts included."""
    parts = factors(syntax)
    if len(parts) != 1 or (base := stem(parts[0].args[0])) is None:
        return None
    scripts = parts[0].args[1]
    if any(kind not in "_^'" for kind, _ in scripts):
        return None
    return base + "".join(_spelled(script) for kind in "'_^" for script in scripts if script[0] == kind)


def _spelled(script: Script) -> str:
    kind, atom = script
    return kind + (f"{{{spell(atom)}}}".replace(r"\top", "T") if atom else "")


def indices_of(script: Node, count: int | None = None) -> list[Node]:
    """The indices in a subscript: `i,j`, or `ij` and `12` if two are wanted."""
    parts = split(script, ",")
    if len(parts) == 1 and count != 1:
        only = bare(parts[0])
        if only.op == "term" and len(only.args) == 2 and (count or only.args[0].args[0].op == "name"):
            return list(only.args)
        if only.op == "digits" and len(only.args[0]) == 2 and count == 2:
            return [node("digits", digit) for digit in only.args[0]]
    return parts


def letters_in(syntax: Node | None) -> set[str]:
    return {part.args[0] for part in walk(syntax) if part.op == "name"} if syntax else set()


def members_of(sequence: str, names: Iterable[str]) -> Iterator[tuple[str, tuple[int, ...]]]:
    """The names such as `x_{0}` that are members of the sequence `x_`, with their indices."""
    if sequence[-1] in "_^":
        for name in names:
            if name.startswith(sequence) and (match := NUMBERED.fullmatch(name)) and match[1] == sequence[:-1]:
                yield name, tuple(map(int, (match[2] or match[3]).split(",")))


def resolve(scope: Scope, local: Collection[str], base: str, scripts: tuple[Script, ...]) -> Reference | None:
    """The entry whose name takes in the most of the scripts."""
    if not scripts:
        return Reference(base, (), ()) if base in local or base in scope else None
    found = {kind: next((script for script in scripts if script[0] == kind), None) for kind in "_^"}
    sub, sup, primes = found["_"], found["^"], [script for script in scripts if script[0] == "'"]
    step = inside(sup[1], "(") if sup else None
    below: list[tuple[str, Node | None]] = [(_spelled(sub), None), ("_", sub[1])] if sub else []
    above: list[tuple[str, Node | None]] = [(_spelled(sup), None)] if sup else []
    above += [("^", step)] if step else []
    options = product([*above, ("", None)], [*below, ("", None)], range(len(primes), -1, -1))
    for (upper, upper_index), (lower, lower_index), marks in options:
        name = base + "'" * marks + lower + upper
        entry = scope.get(name)
        if name not in local:
            varying = letters_in(sub[1] if sub and lower and not lower_index else None)
            varying |= letters_in(step if upper and not upper_index else None)
            if not varying.isdisjoint(local) and (entry is None or _is_index(scope, base, varying)):
                continue
            if entry is None and not (varying or letters_in(lower_index or upper_index)):
                continue
            if entry is None and not any(members_of(name, scope.entries)):
                continue
            if sub and lower and _is_superseded(scope, name, base, entry):
                continue
        count = entry.indices - bool(upper_index) if isinstance(entry, Defined) else 1
        indices = [*(indices_of(lower_index, count) if lower_index else []), *([upper_index] if upper_index else [])]
        rest = list(scripts)
        for script in [*primes[:marks], *([sub] if sub and lower else []), *([sup] if sup and upper else [])]:
            rest.remove(script)
        return Reference(name, tuple(indices), tuple(rest))
    return None


def _is_index(scope: Scope, base: str, letters: set[str]) -> bool:
    """Whether a subscript with bound letters picks a member, and is not just part of a name such as x_m."""
    in_sequence = base + "_" in scope or base + "^" in scope
    return not letters.isdisjoint("ijklmnt" if in_sequence else "ij")


def _is_superseded(scope: Scope, name: str, base: str, entry: Declared | Defined | None) -> bool:
    """Whether an array of the same letter came later, so that `x_1` now means its entry."""
    if not (NUMBERED.fullmatch(name) or name.endswith("_")) or (isinstance(entry, Defined) and name.endswith("_")):
        return False
    age = max([scope.age(name), *(scope.age(member) for member, _ in members_of(name, scope.entries))])
    for array in (base, bold(base)):
        if scope.age(array) > age and is_array(scope, array):
            later = scope.get(array)
            if isinstance(later, Declared) or (later and base not in letters_in(later.rules[-1].body)):
                return True
    return False


def bold(name: str) -> str:
    """`\\hat{y}` in bold is `\\hat{\\mathbf{y}}`."""
    if name.startswith(ACCENTS) and name.endswith("}"):
        accent, _, inner = name[:-1].partition("{")
        return f"{accent}{{{bold(inner)}}}"
    return rf"\mathbf{{{name}}}"


def is_array(scope: Scope, name: str, seen: frozenset[str] = frozenset()) -> bool:
    """False if the name surely stands for a number."""
    entry = scope.get(name)
    if not isinstance(entry, Defined):
        return bool(entry and entry.array)
    if r"\mathbf" in name or name in seen:
        return name not in seen
    for part in walk(entry.rules[-1].body):
        if part.op == "bracket" and (part.args[0].endswith("matrix") or len(split(part.args[1], ",")) > 1):
            return True
        if part.op == "name" and is_array(scope, part.args[0], seen | {name}):
            return True
    return False


def holder(scope: Scope, local: Collection[str], base: str, indices: int = 1) -> str | None:
    """The array whose entries are written with this letter: x_i is of x or of bold x, and a_{ij} may be of A."""
    candidates = [base, bold(base)]
    if indices == 2:
        capital = re.sub(r"[a-z]", lambda letter: letter[0].upper(), base, count=1)
        candidates = [base, bold(base), capital, bold(capital)] if base[0] != "\\" or "{" not in base else candidates
    if bold(base) in local:
        return bold(base)
    arrays = [name for name in candidates if is_array(scope, name)]
    if arrays:
        return base if base in arrays and (base in local or indices == 2) else max(arrays, key=scope.age)
    return next((name for name in candidates if name in local or isinstance(scope.get(name), Defined)), None)


def printed(name: str) -> str:
    """A name as an author would write it."""
    return {"_": name + "i", "^": name + "{(k)}"}.get(name[-1], re.sub(r"([_^])\{(\w)\}", r"\1\2", name))
