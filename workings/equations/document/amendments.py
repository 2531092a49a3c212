"""What a later part of a Given line does to the earlier ones."""

import re
from dataclasses import replace
from itertools import takewhile

from ..core.names import printed
from ..core.parts import letters_in, spell
from ..core.scope import Condition, Declaration, Scope
from ..core.syntax import EMPTY, Chain, Name, Syntax
from ..latex.layout import Clause
from ..numerics.refusals import Unreadable
from .hypotheses import names_in, requiring, with_words
from .sharing import Said
from .sizes import NATURAL, ONLY_SOME, index_span, require_every_entry


def _narrows(domain: Syntax | None) -> bool:
    return bool(domain) and not re.match(r"\\mathbb\{[RC]\}($|\^\{[^+])", spell(domain))


def restored(before: Scope, scope: Scope, names: list[str]) -> Scope:
    """In one line, as in `X random, n ≥ 2, X ∈ [0, 1], n ∈ ℕ`, a set ends neither the words nor the conditions."""
    for name in names:
        old, new = before.declaration(name), scope.declaration(name)
        if old and new and old.distribution and not new.distribution:
            raise Unreadable(f"{name.rstrip('_')} has a distribution, which sets its range")
        if old and new and old.domain != new.domain and _narrows(old.domain) and old.domain is not NATURAL:
            raise Unreadable(f"{printed(name)} is given two sets in one line; give it one, and write bounds with ≤")
        value, later = before.definition(name), scope.definition(name)
        if value and spell(value.body) != spell(later.body if later else None):
            raise Unreadable(f"{printed(name)} has a value earlier in this line; write a condition on that value")
        if old and scope.definition(name):
            among = Chain((Name(name), old.domain or EMPTY), (r"\in",))
            scope = with_words(requiring(scope, among) if _narrows(old.domain) else scope, Name(name), old.words)
        if old and new and not old.words <= new.words:
            whole = replace(new, words=old.words | new.words, group=old.group, apart=old.apart)
            scope = scope.amended(name, replace(whole, span=old.span or new.span))
    ended = [each for each in before.conditions if each.given is None and each not in scope.conditions]
    kept = (each for each in ended if all(map(scope.declaration, each.names)))
    return replace(scope, conditions=(*kept, *scope.conditions))


def quantified(scope: Scope, clause: Clause, earlier: list[Condition]) -> Scope:
    """After `for` or `for all`, the clause says where the earlier conditions hold. That can only be at every index."""
    letters, is_range = letters_in(clause.sides[0].syntax), clause.syntax.relations in ((), ("=",), (r"\in",))
    changed: dict[Condition, Condition] = {}
    for condition in earlier:
        entries = list(filter(None, map(scope.declaration, condition.names)))
        sampled = letters & condition.names if any(e.function or e.random or e.array or e.span for e in entries) else ()
        indices = letters_in(clause.syntax).intersection(letters_in(condition.syntax), condition.indices)
        if set(sampled) - set("ijk"):
            raise Unreadable(f"{spell(condition.syntax)} can be imposed at one {min(sampled)}, but not for all")
        of_pairs = spell(clause.syntax) in (r"i\neq j", r"j\neq i") and any(each.random for each in entries)
        if (sampled or indices) and not (is_range or of_pairs):
            raise Unreadable(ONLY_SOME)
        every = condition.indices + "".join(sorted(sampled))
        changed[condition] = replace(condition, indices=every, names=condition.names.difference(sampled))
    return replace(scope, conditions=tuple(changed.get(each, each) for each in scope.conditions))


def picks_pairs(clause: Clause, earlier: list[Condition]) -> bool:
    """Whether it is like the `i ≠ j` of `A_ij > 0, i ≠ j`, which needs no `for`."""
    pair = {*map(spell, clause.syntax.sides)}
    return len(pair) == 2 and any(pair <= letters_in(each.syntax).intersection(each.indices) for each in earlier)


def with_ranges(scope: Scope, lists: dict[str, str]) -> Scope:
    """In `x_i ∈ ℝ, x_i > 0, i = 1, ..., m`, the range sets the length of the list, and must be the whole of it."""
    for name, index in lists.items():
        if (entry := scope.declaration(name)) and (span := index_span(scope, index)) not in (None, entry.span):
            scope = scope.amended(name, replace(entry, span=span))
    for condition in (each for each in scope.conditions if each.given is None):
        for index in letters_in(condition.syntax).intersection(condition.indices):
            if span := index_span(scope, index):
                require_every_entry(scope, condition.names, span)
    return scope


def set_apart(scope: Scope, new: list[str], subject: Said, later: list[Said]) -> Scope:
    """`$X$ independent of $Y$ and $Z$` says nothing of Y and Z together, or of the entries of X."""
    if "uncorrelated with" in subject.text:
        raise Unreadable("write that two variables are uncorrelated, or that their covariance is 0")
    more = takewhile(lambda each: not each.text.strip(" ,.") and len(each.formula.tex.split()) == 1, later[1:])
    letters = {letter for each in (*later[:1], *more) for letter in letters_in(each.subject)}
    apart = tuple(sorted(letter + end for letter in letters for end in ("", "_")))
    named = [name + "_" * (name not in scope and name + "_" in scope) for name in names_in(scope, subject.subject)]
    for name in (subjects := random_among(scope, new) or named or [""]):
        if not name or scope.definition(name):
            raise Unreadable("only a declared variable can be said to be independent of another")
        if (entry := scope.declaration(name) or Declaration()).alongside:
            raise Unreadable(f"say all that {printed(name)} is independent of at once, as in X independent of Y and Z")
        entry = replace(entry, words=entry.words | {"random"}, apart=(*entry.apart, *apart), alongside=tuple(subjects))
        scope = scope.amended(name, entry)
    return scope


def said_together(scope: Scope, names: list[str], words: frozenset[str]) -> Scope:
    """In `$X ~ a$, $Y ~ b$ independent`, it is said of both. Those that are i.i.d. stay so only among themselves."""
    for name in names:
        entry = scope.declaration(name) or Declaration()
        alike = "i.i.d." in entry.words
        own = replace(entry, apart=(*entry.apart, *names)) if alike else replace(entry, group=tuple(names))
        scope = scope.amended(name, replace(own, words=entry.words | words))
    return scope


def random_among(scope: Scope, names: list[str]) -> list[str]:
    return [name for name in dict.fromkeys(names) if (entry := scope.declaration(name)) and entry.random]
