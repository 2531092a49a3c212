"""Enters one hypothesis into the scope: a set, a distribution, a value, a condition or some words."""

import re
from collections import Counter
from dataclasses import replace
from itertools import combinations, product
from string import ascii_lowercase

from ..core.names import bold, holder, is_array, label, members_of, printed, resolve, stem, stem_of
from ..core.parts import bare, chain_of, factors, first_factor, inside, joined, letters_in, spell, split
from ..core.scope import Condition, Declaration, Scope
from ..core.syntax import Bracket, Chain, Command, Digits, Dots, Factor, Name, Syntax, Term
from ..latex.parser import parse_text
from ..latex.vocabulary import GREEK
from ..notation.arithmetic import CONSTANTS
from ..notation.logic import as_membership
from ..notation.reader import FormulaReader
from ..notation.sets import NAMED, sizes_in
from ..numerics.refusals import Unreadable
from ..probability.notation import spells_event
from ..sampling.words import WORDS
from .definitions import define, read_head, with_root
from .posing import pose, read_condition
from .sizes import index_span, require_every_entry, with_sizes

Words = frozenset[str]
Names = dict[str, tuple[Syntax, Syntax] | None]  # a list such as x_1, ..., x_n has its first and last index
FUNCTION_LETTERS = set("fghpqFGL")
FUNCTION_WORDS = {"smooth", "continuous", "convex", "concave", "function"}
OF_RANDOM = {"random", "uniform", "independent", "i.i.d.", "uncorrelated", "finite variance", "events", "disjoint"}
OF_RANDOM |= {"partition", "nonzero", "not constant", "centred", "positive", "non-negative", "integer"}
OF_GROUPS = {"independent", "i.i.d.", "uncorrelated", "disjoint", "partition"}
OF_SEVERAL = {"distinct", "not all zero", "not constant"}
OF_VECTORS = {"orthogonal", "orthonormal", "unit", "full column rank", "distinct", "not all zero"}
OPPOSITES = [{"convex", "concave"}, {"increasing", "decreasing"}, {"even", "odd"}]
POSITIVE = parse_text(r"(0, \infty)")


def assume(scope: Scope, syntax: Syntax, words: Words = frozenset()) -> Scope:
    """`syntax` is one clause: some names, or a chain."""
    chain = chain_of(syntax)
    if not chain or not chain.relations:
        return with_words(scope, chain.sides[0] if chain else syntax, words)
    (left, right, *_), relation = chain.sides, chain.relations[0]
    if relation == "=" and len(split(right, ",")) > 1:
        return assume(scope, as_membership(Chain((left, right), ("=",))), words)
    if relation == r"\to" and len(halves := split(left, ":")) == 2:
        return declare(scope, halves[0], Declaration(Chain((halves[1], right), (r"\to",)), words=words, function=True))
    if relation.endswith(r"\sim") and len(chain.sides) == 2:
        said = {r"iid\sim": {"i.i.d."}, r"ind\sim": {"independent"}}.get(relation, set())
        variable, *given = split(left, r"\mid")
        return _distribute(scope, variable, _in_variables(scope, right, given), words | said)
    if chain.relations == (r"\in",) and names_in(scope, subjects := _without_places(scope, left)):
        array = bool(sizes_in(first_factor(right))) and spell(first_factor(right)) not in NAMED
        return _at_places(declare(scope, subjects, Declaration(right, words=words, array=array)), left)
    if set(chain.relations) == {"="} and (valued := _with_values(scope, chain)):
        return with_words(valued, left, words)
    return _constrain(scope, chain, words)


def _without_places(scope: Scope, syntax: Syntax) -> Syntax:
    """`Y, \\hat{f}(x)` declares Y and \\hat{f}, unless \\hat{f} is known already as more than that one value."""

    def is_value(part: Syntax) -> bool:
        entry = scope.declaration(label(first_factor(part)))
        return _is_new(scope, part) or bool(entry and entry.parameters and not entry.function)

    return joined([first_factor(each) if _place(each) and is_value(each) else each for each in split(syntax, ",")])


def _place(syntax: Syntax) -> str | None:
    """The x of f(x)."""
    head, *rest = factors(syntax)
    return label(inside(rest[0], "(") or "") if len(rest) == 1 and label(head) else None


def _at_places(scope: Scope, syntax: Syntax) -> Scope:
    for each in split(syntax, ","):
        if (place := _place(each)) and (entry := scope.declaration(name := label(first_factor(each)) or "")):
            scope = scope.amended(name, replace(entry, parameters=(place,)))
    return scope


def _with_values(scope: Scope, chain: Chain) -> Scope | None:
    """None unless the equations just give values to names."""
    names, value = [name for side in chain.sides[:-1] for name in split(side, ",")], chain.sides[-1]
    if not all(_takes_value(scope, name, value) for name in names):
        names, value = [value], chain.sides[0]
        if len(chain.sides) > 2 or not (
            label(names[0]) and _is_new(scope, names[0]) and _takes_value(scope, names[0], value)
        ):
            return None
    for name in names:
        scope = define(scope, read_head(scope, name, value))
    return scope


def _in_variables(scope: Scope, distribution: Syntax, given: list[Syntax]) -> Syntax:
    """N(z, 1) given Z = z is N(Z, 1). Given one event, a distribution says nothing of the other outcomes."""
    names: dict[Syntax, Syntax] = {}
    for part in (part for each in given for part in split(each, ",")):
        sides = chain.sides if (chain := chain_of(part)) and chain.relations == ("=",) else ()
        if sides and all(map(label, sides)) and len({first_factor(side).scripts for side in sides}) == 1:
            names[first_factor(sides[1]).atom] = first_factor(sides[0]).atom
        elif chain or spells_event(FormulaReader(scope), part):
            raise Unreadable(f"a model must hold in every outcome, and not only given {spell(part)}")
    return distribution.rewritten(names.get)


def _distribute(scope: Scope, left: Syntax, distribution: Syntax, words: Words) -> Scope:
    head, *parameters = factors(distribution)
    if spell(factors(left)[0]) in (r"\log", r"\ln") and spell(head) in ("N", r"\mathcal{N}"):
        left, distribution = Term(tuple(factors(left)[1:])), Term((first_factor(Name(r"\LogNormal")), *parameters))
        left = inside(factors(left)[0], "(") or left
    if members := len(split(left, ",")) == 1 and inside(first_factor(left).atom, "(", "[", "pmatrix", "bmatrix"):
        whole = rf"\mathbf{{({spell(members)})}}"
        scope = declare(scope, Name(whole), Declaration(distribution=distribution, words=words, array=True))
        for at, member in enumerate(split(members, ",", r"\\"), 1):
            entry = first_factor(parse_text(f"x_{{{at}}}"))
            scope = define(scope, read_head(scope, member, replace(entry, atom=Name(whole))))
        return scope
    of_arrays = re.search(r"I\b|\\Sigma|matrix|Mult|Dir", spell(distribution)) or (
        "N" in spell(head) and any(is_array(scope, name) for name in letters_in(distribution))
    )
    return declare(
        scope,
        left,
        Declaration(distribution=distribution, words=words, array=bool(of_arrays or "mathbf" in spell(left))),
    )


def _is_new(scope: Scope, syntax: Syntax) -> bool:
    """Whether a name refers to nothing yet, not even to an entry of an array or the mean of one."""
    first = first_factor(syntax)
    base, index = stem(first.atom) or "", first.script("_")
    found = resolve(scope, (), base, first.scripts)
    is_label = bool(index and label(index)) and spell(index) not in (*"ijk", *scope.entries)  # the L of H_L
    if is_label or (found and found.name not in scope) or (base in CONSTANTS and index and not found):
        return (label(first) or "") not in scope and not base.startswith(r"\mathbf{1}")
    if re.fullmatch(r"\\delta_\{[ijk],?[ijk]\}", spell(first)):
        return False
    if base in (*CONSTANTS, "I") or base.startswith((r"\mathbf{1}", r"\mathbf{0}")) or (found and not found.scripts):
        return False
    if not index and any(bold(name[:-1]) == base for name in scope.entries if name.endswith("_")):
        return False
    if base.startswith(r"\bar"):
        return not any(holder(scope, (), name) or name + "_" in scope for name in letters_in(first.atom))
    if found and scope.is_process(found.name):
        return spell(index) == "0" and bool(scope.definition(found.name))
    if found and not (index and "_" in dict(found.scripts)):
        return spell(first.script("^")) == "*" and not is_array(scope, found.name)
    return not (index and holder(scope, (), base, 2))


def _takes_value(scope: Scope, side: Syntax, value: Syntax) -> bool:
    first, *rest = factors(side)
    name = label(first)
    if name is None or name in letters_in(value):
        return False
    if rest:
        return len(rest) == 1 and inside(rest[0], "(") is not None and name not in scope and name in FUNCTION_LETTERS
    if name.endswith("^{2}"):
        is_entry = name not in scope and name[:-4] not in scope and not _is_new(scope, parse_text(name[:-4]))
        return not (is_array(scope, name[:-4]) or (is_entry and "_" in name))
    return name in scope or name in ("e", "i") or _is_new(scope, side)


def names_in(scope: Scope, syntax: Syntax) -> Names:
    """The names that are listed, or none if anything else is."""
    names: Names = {}
    items, usual = split(syntax, ","), parse_text("n" if "n" in scope else "6")
    siblings = Counter(re.sub(r"_\{[a-z]\}$", "_", label(item) or "") for item in items)  # z_i, z_f are two names
    for at, item in enumerate(items):
        if isinstance(bare(item), Dots) and at and label(items[at - 1]):
            base = stem_of(items[at - 1])
            run = [first_factor(other) for other in items if label(other) and stem_of(other) == base]
            first, last = (each.script("_") or inside(each.script("^"), "(") for each in (run[0], run[-1]))
            if not (first and last):
                return {}
            endless = not any(stem_of(other) == base for other in items[at:])
            names[f"{base}{'_' if run[0].script('_') else '^'}"] = (first, usual if endless else last)
        elif not (name := label(item)):
            return {}
        elif (match := re.fullmatch(r"(.*_)\{([ij])\}", name)) and (match[2] in scope or siblings[match[1]] < 2):
            names[match[1]] = index_span(scope, match[2]) or (Digits("1"), usual)
        else:
            names[name] = None
    members = {
        name for name, span in names.items() if not span and re.sub(r"([_^]).*", r"\1", name) in names.keys() - {name}
    }
    return {name: span for name, span in names.items() if name not in members}


def _checked(name: str, entry: Declaration, together: bool) -> Declaration:
    """The entry with each word in the sense that it has of this kind of symbol. One that has none is refused."""
    sizes = sizes_in(first_factor(entry.domain)) if entry.array and entry.domain else []
    kinds = {"function" if entry.function else "matrix" if len(sizes) > 1 else "vector" if entry.array else "number"}
    kinds |= {"vector"} if entry.span and not entry.function else set()
    words = set(entry.words)
    if "unit" in words and any("triangular" in word for word in words):
        words = words - {"unit"} | {"unit diagonal"}
    if "orthogonal" in words and "matrix" in kinds:
        words = words - {"orthogonal"} | {"orthonormal"}
    if {"orthonormal", "non-negative"} <= words and "matrix" in kinds:
        words = words - {"orthonormal", "non-negative"} | {"permutation"}
    if len(words & {"stochastic", "column stochastic", "symmetric"}) > 1:
        words = words - {"stochastic", "column stochastic"} | {"doubly stochastic"}
    if "distributions" in words and "vector" in kinds:
        words = words - {"distributions"} | {"stochastic"}
    if "strictly" in words and words.isdisjoint(("increasing", "decreasing", "convex", "concave")):
        if words.isdisjoint(("positive", "positive definite", "negative definite")):
            raise Unreadable('"strictly" goes with positive, increasing, decreasing, convex or concave')
        words.remove("strictly")
    for word in sorted(words):
        alone = not (together or entry.span) and word in ("orthogonal", "disjoint", "uncorrelated", "distinct")
        of_random = entry.random and not entry.function and word not in OF_RANDOM
        narrows = entry.distribution and word not in ("independent", "i.i.d.", "random", "finite variance")
        if (
            kinds.isdisjoint(WORDS[word].of.split())
            or of_random
            or narrows
            or (alone and (word == "orthogonal" or not entry.array))
        ):
            raise Unreadable(f'"{word}" cannot be said of {name.rstrip("_^")} as it is declared')
    if words & {"disjoint", "partition"} and words & {"independent", "i.i.d.", "uncorrelated"}:
        raise Unreadable("disjoint events are not drawn independent; state their probabilities")
    if words & {"centred"} and entry.span and entry.array and not entry.random:
        raise Unreadable("say that a list of vectors is centred by a matrix of them, or by their sum")
    if words & {"rows of", "columns of", "distributions", "jointly normal"}:
        raise Unreadable(f"those words cannot be said of {name.rstrip('_^')} here")
    return replace(entry, words=frozenset(words))


def _starts_afresh(old: Words, new: Words) -> bool:
    """A later `f convex` adds to `f smooth`. But `f smooth` once more, or `f concave` after that, is a new f."""
    opposed = any(len(old & pair) == len(new & pair) == 1 and pair <= old | new for pair in OPPOSITES)
    return opposed or bool(old & new & {"smooth", "events"})


def declare(scope: Scope, syntax: Syntax, entry: Declaration, amend: bool = False) -> Scope:
    """With `amend`, a name that is declared already keeps its declaration, and gains the words."""
    if not (names := names_in(scope, syntax)):
        raise Unreadable(f"{spell(syntax)} is not a list of names")
    scope = with_sizes(scope, entry, [span[1] for span in names.values() if span])
    several = [name for name, span in names.items() if not span] if len(names) > 1 else []
    joint: set[str] = set()
    for name, span in names.items():
        if name.endswith("^{2}") and entry.distribution:
            scope = with_root(scope, name)
        elif name.endswith("^{2}"):
            scope = scope.having(name[:-4], Declaration(POSITIVE, words=entry.words & {"unknown"}))
            if entry.domain and spell(entry.domain) != spell(POSITIVE):
                scope = _constrain(scope, Chain((parse_text(name), entry.domain), (r"\in",)), frozenset())
            continue
        old, group = scope.declaration(name) if amend else None, tuple(names)
        if old and name in scope.givens and _starts_afresh(old.words, entry.words):
            scope = scope.having(name, old := replace(old, words=frozenset(), group=(), apart=(), alongside=()))
        if old and old.group[1:] and old.group != tuple(names) and old.words & OF_GROUPS:
            if entry.words & OF_GROUPS:
                raise Unreadable(f"{name} is already {min(old.words & OF_GROUPS)} with other symbols")
            group = old.group
        new = replace(old, words=old.words | entry.words) if old and (old.function or not entry.function) else None
        own = _checked(name, replace(new or replace(entry, span=span), group=group), bool(several))
        of_vectors = own.array and own.domain and len(sizes_in(first_factor(own.domain))) == 1
        joint |= own.words & (
            OF_VECTORS if several and of_vectors else OF_SEVERAL if several and not own.random else set()
        )
        own = replace(own, words=own.words - joint)
        scope = scope.amended(name, own) if new else scope.without(*_hidden(scope, name, span)).having(name, own)
    return _jointly(scope, several, joint)


def _hidden(scope: Scope, name: str, span: tuple[Syntax, Syntax] | None) -> list[str]:
    """A new list x_1, ..., x_n hides an earlier x_2, and a new x_2 hides the list. Neither touches x_0."""
    sequence = re.sub(r"([_^]).*", r"\1", name)
    ends = span or ((earlier := scope.declaration(sequence)) and earlier.span)
    if not ends or not spell(ends[0]).isdigit():
        return []
    members = members_of(sequence, scope.entries if span else [name])
    return [member if span else sequence for member, indices in members if indices[0] >= int(spell(ends[0]))]


def _jointly(scope: Scope, names: list[str], words: set[str]) -> Scope:
    """What words such as `orthogonal` say of several symbols together."""
    relations = [r"\perp"] * bool(words & {"orthogonal", "orthonormal"}) + [r"\neq"] * ("distinct" in words)
    for relation, pair in ((relation, pair) for relation in relations for pair in combinations(map(Name, names), 2)):
        scope = requiring(scope, Chain(pair, (relation,)))
    for name in names if words & {"unit", "orthonormal"} else ():
        scope = requiring(scope, Chain((Bracket(r"\|", Name(name), r"\|"), Digits("1")), ("=",)))
    for word in sorted(words & {"full column rank", "not all zero", "not constant"}):
        scope = requiring(scope, joined([Name(name) for name in names]), word=word)
    return scope


def with_words(scope: Scope, syntax: Syntax, words: Words) -> Scope:
    """Words about symbols, which need not have been declared, or about an expression."""
    if not words:
        return scope
    of_function = not FUNCTION_WORDS.isdisjoint(words)
    called = of_function and len(factors(syntax)) == 2 and inside(factors(syntax)[1], "(")
    subject = first_factor(syntax) if called else syntax
    if not of_function and (letter := spell(subject)) not in scope and scope.declaration(f"{letter}_"):
        subject = parse_text(f"{letter}_i")  # x stands for the list x_1, ..., x_n
    names = names_in(scope, subject)
    hides = words & {*FUNCTION_WORDS, "unknown", "random", "events"}
    expression = any(scope.definition(name) for name in names) or (
        len(names) == 1
        and not any(name in scope for name in names)
        and not _is_new(scope, subject)
        and not any(names.values())
    )
    if names and (hides or not expression):
        usual = parse_text(r"\mathbb{Z}") if "integer" in words else None
        own = tuple(filter(None, map(label, split(called, ",")))) if called else ()
        return declare(scope, subject, Declaration(usual, words=words, function=of_function, parameters=own), True)
    for word, part in ((word, part) for word in sorted(words) for part in split(syntax, ",")):
        if relation := {"positive": ">", "non-negative": r"\geq"}.get(word):
            scope = requiring(scope, Chain((part, Digits("0")), (relation,)))
        elif WORDS[word].test:
            scope = requiring(scope, part, word="orthonormal" if word == "orthogonal" else word)
        else:
            raise Unreadable(f'"{word}" can only be said of a symbol that has no definition')
    return scope


def _constrain(scope: Scope, chain: Chain, words: Words) -> Scope:
    """An inequality declares the new names in it."""
    sides = [split(side, ",") for side in chain.sides]
    bounds = set(chain.relations).isdisjoint(("=", r"\succ", r"\succeq", r"\perp"))
    new: list[Syntax] = []
    for side in (sides[:1] if chain.relations[0].endswith("in") else sides) if bounds else []:
        for name, span in (names_in(scope, joined(side)) or _loose_letters(joined(side))).items():
            plain = name.removesuffix("^{2}")
            is_rate = name in ("e", "i") and "j" not in letters_in(chain)  # and so no constant, and no index
            value = scope.definition(name)  # after n = 23, the n of n ≥ 2 is any n again
            was_fixed = value and name in scope.givens and not (value.parameters or letters_in(value.body))
            if was_fixed or (name not in scope and (is_rate or _is_new(scope, side[0] if span else parse_text(plain)))):
                domain = POSITIVE if plain != name else parse_text(r"\mathbb{Z}") if "integer" in words else None
                scope = with_sizes(scope, Declaration(), [*(span or ())[1:]]).having(plain, Declaration(domain, span))
                new += [] if new[-len(side) :] == side else side if span else [parse_text(plain)]
    subject, *others = [joined(new)] if new else list(filter(letters_in, chain.sides)) or chain.sides
    if words and chain.relations != (r"\in",) and (others or not (new or names_in(scope, subject))):
        raise Unreadable(f'it is unclear what "{min(words)}" is said of; put it straight after that symbol')
    scope = with_words(scope, subject, words)
    members = [_members(scope, side) for side in sides]
    for at, relation in enumerate(chain.relations):
        for left, right in product(members[at], members[at + 1]):
            of_list = left not in sides[at] or right not in sides[at + 1]
            scope = requiring(scope, Chain((left, right), (relation,)), of_list)
    return scope


def _loose_letters(side: Syntax) -> Names:
    """The r of `1 + r` or `|r|`. With a script or a bracket, a letter might be an array or a function."""
    plain = all(each.opening == "|" for each in side.all(Bracket)) and not any(
        each.scripts for each in side.all(Factor)
    )
    letters = letters_in(side) if plain and not side.all(Command) else set()
    return dict.fromkeys(sorted(letters & {*ascii_lowercase, *GREEK.split()} - {*"eijk", r"\pi"}))


def _members(scope: Scope, side: list[Syntax]) -> list[Syntax]:
    """`x_1, ..., x_n > 0` says that x_i > 0."""
    if Dots() not in map(bare, side) or not (names := names_in(scope, joined(side))):
        return side
    for name, span in names.items():
        if span:
            require_every_entry(scope, [name, name[:-1], bold(name[:-1])], span)
    return [parse_text(printed(name) if span else name) for name, span in names.items()]


def requiring(scope: Scope, syntax: Syntax, of_list: bool = False, word: str | None = None) -> Scope:
    indices = "".join(letter for letter in "ijk" if letter not in scope or (of_list and letter == "i"))
    condition = Condition(syntax, frozenset(), indices, word)
    problem = pose(replace(scope, conditions=()), [tree := read_condition(scope, condition)])
    problem.require_declared()
    names = frozenset(problem.names_in(tree) & problem.variables.keys())
    names = names - problem.sizes or names  # a condition on an array outlasts a new declaration of its size
    return replace(scope, conditions=(*scope.conditions, replace(condition, names=names)))
