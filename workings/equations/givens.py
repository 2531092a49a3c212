"""Enters the hypotheses of a Given line into the scope: sets, laws, values, conditions and words."""

import re
from dataclasses import replace

from workings.equations.definitions import define, read_head
from workings.equations.errors import Unreadable
from workings.equations.problem import Problem
from workings.equations.reading.calls import CONSTANTS
from workings.equations.reading.names import holder, is_array, label, letters_in, resolve, stem
from workings.equations.reading.reader import Reader
from workings.equations.reading.sets import as_membership
from workings.equations.reading.syntax import bare, factors, inside, parse_text, spell, split
from workings.equations.scope import Condition, Declared, Defined, Scope
from workings.equations.tree import Node, node

WORDS = {
    "not constant": "not constant|non-?constant|not all (?:equal|the same)",
    "skew-symmetric": "skew-symmetric|anti-?symmetric",
    "positive semi-definite": "positive semi-? ?definite|psd|covariance matri(?:x|ces)",
    "positive definite": "positive[ -]definite",
    "negative definite": "negative[ -]definite",
    "correlation": "correlation matri(?:x|ces)",
    "full rank": "full(?: column| row)?[ -]rank|linearly independent",
    "invertible": "invertible|non-?singular",
    "orthonormal": "orthonormal|orthogonal(?! to)|unitary",
    "upper triangular": "upper[ -]triangular",
    "lower triangular": "lower[ -]triangular",
    "stochastic": "stochastic|probability vectors?|distributions?(?! function)",
    "centred": "cent(?:red|ered)",
    "nonzero": "non-?zero|not (?:all )?zero",
    "non-negative": "non-?negative",
    "i.i.d.": r"i\.i\.d|iid",
    "uniform": "uniform(?:ly)?",
    "events": "events?",
    "partition": "partitions?",
    "disjoint": "disjoint|mutually exclusive",
    "integer": "integers?|whole numbers?",
    "unknown": "unknowns?",
    "smooth": "smooth|differentiable|continuous function|analytic",
    "rows": "rows? of",
    "columns": "columns? of",
}
PLAIN_WORDS = """symmetric hermitian diagonal unit positive increasing decreasing distinct even odd random independent
    uncorrelated convex concave"""
WORDS |= {word: word for word in PLAIN_WORDS.split()}
WORD = re.compile(r"\b(?:" + "|".join(f"({pattern})" for pattern in WORDS.values()) + r")\b")
DENIED = re.compile(
    r"\b(?:not|never|nor) (?!constant|all|zero)(?:necessarily |be |assumed )*[\w.-]+(?: definite| rank)?"
)
FUNCTION_LETTERS = set("fghpqFGL")
FUNCTION_WORDS = {"smooth", "convex", "concave"}


def words_in(text: str) -> frozenset[str]:
    prose = DENIED.sub("", " ".join(text.lower().replace("*", "").split()))
    return frozenset(list(WORDS)[(match.lastindex or 1) - 1] for match in WORD.finditer(prose))


def share_words(text: str, is_first: bool, is_last: bool) -> tuple[frozenset[str], frozenset[str]]:
    """The words between two formulas: those said of the one before, and those that lead up to the one after."""
    if is_first or is_last:
        return (frozenset(), words_in(text)) if is_first else (words_in(text), frozenset())
    *before, last = re.split(r"[,;:]|\.\s|\b(?:and|with|where)\b", re.sub(r"i\.i\.d\.", "iid", text))
    leads = before and (not words_in(" ".join(before)) or re.search(r"[,;]\s*(?:and\s+)?(?:an?\s+)?[^,;]*$", text))
    return (words_in(",".join(before)), words_in(last)) if leads else (words_in(text), frozenset())


def assume(scope: Scope, syntax: Node, words: frozenset[str] = frozenset()) -> Scope:
    """`syntax` is one clause: some names, or a chain."""
    syntax = bare(syntax)
    if syntax.op != "chain" or len(syntax.args) == 1:
        return _describe(scope, syntax.args[0] if syntax.op == "chain" else syntax, words)
    left, relation, right = syntax.args[:3]
    if relation == "=" and len(split(right, ",")) > 1:
        first, *others = split(right, ",")
        members = node(
            "sequence", node("chain", left, "=", first), *(item for other in others for item in (",", other))
        )
        return assume(scope, as_membership(members), words)
    if relation == r"\to" and len(halves := split(left, ":")) == 2:
        signature = node("chain", halves[1], r"\to", right)
        return _declare(scope, halves[0], Declared(signature, words=words, function=True))
    if relation.endswith(r"\sim"):
        words |= {"i.i.d."} if relation != r"\sim" else set()
        left = split(left, r"\mid")[0]
        if spell(factors(left)[0]) in (r"\log", r"\ln") and spell(factors(right)[0]) in ("N", r"\mathcal{N}"):
            left, right = factors(left)[-1], node("term", parse_text(r"\mathrm{LogNormal}"), *factors(right)[1:])
        array = r"\mathbf" in spell(left) or bool(re.search(r"I\b|\\Sigma|matrix|Mult", spell(right)))
        return _declare(scope, left, Declared(law=right, words=words, array=array))
    if relation == r"\in" and len(syntax.args) == 3 and _names(scope, left):
        array = bare(right).op == "factor" and spell(dict(bare(right).args[1]).get("^")) not in ("", "+")
        return _declare(scope, left, Declared(right, words=words, array=array))
    if set(syntax.args[1::2]) == {"="}:
        values = [side for side in syntax.args[:-1:2] for side in split(side, ",")]
        if all(_takes_value(scope, side, syntax.args[-1]) for side in values):
            for side in values:
                scope = define(scope, read_head(scope, side, syntax.args[-1]), None)
            return scope
        if len(syntax.args) == 3 and label(right) and _is_new(scope, right) and _takes_value(scope, right, left):
            return define(scope, read_head(scope, right, left), None)
    return _constrain(scope, syntax, words)


def as_part_of(scope: Scope, member: Node, matrix: str, rows: bool) -> Scope:
    """Makes x_i the rows, or u_j the columns, of a matrix."""
    name = stem(factors(split(member, ",")[0])[0].args[0])
    if name is None:
        raise Unreadable("write the rows or columns of a matrix as a letter with an index")
    body = parse_text(f"({matrix})_{{i,:}}^\\top" if rows else f"({matrix})_{{:,i}}")
    return define(scope, read_head(scope, parse_text(name + "_i"), body), None)


def _is_new(scope: Scope, syntax: Node) -> bool:
    """Whether a name refers to nothing yet, not even to an entry of an array."""
    atom, scripts = factors(syntax)[0].args
    base = stem(atom) or ""
    found = resolve(scope, (), base, scripts)
    indexed = "_" in dict(scripts)
    if base in CONSTANTS or base == "I" or base.startswith((r"\mathbf{1}", r"\bar")):
        return False
    if found and not (indexed and "_" in dict(found.scripts)):
        return False
    return not (indexed and holder(scope, (), base, 2))


def _takes_value(scope: Scope, side: Node, value: Node) -> bool:
    first, *rest = factors(side)
    name = label(first)
    if name is None or (name in letters_in(value)):
        return False
    if rest:
        return len(rest) == 1 and inside(rest[0], "(") is not None and name not in scope and name in FUNCTION_LETTERS
    if name.endswith("^{2}"):
        return not is_array(scope, name[:-4])
    return name in scope or name in ("e", "i") or _is_new(scope, side)


def _names(scope: Scope, syntax: Node) -> dict[str, tuple[Node, Node] | None]:
    """The names that are listed, each with its first and last index if it is a list such as x_1, ..., x_n."""
    names: dict[str, tuple[Node, Node] | None] = {}
    items = split(syntax, ",")
    for at, item in enumerate(items):
        if bare(item).op == "dots" and at and label(items[at - 1]):
            base = stem(factors(items[at - 1])[0].args[0])
            run = [other for other in items if label(other) and stem(factors(other)[0].args[0]) == base]
            scripts = [dict(factors(other)[0].args[1]) for other in (run[0], run[-1])]
            mark = "_" if "_" in scripts[0] else "^"
            ends = [each.get("_") or inside(each.get("^"), "(") for each in scripts]
            if not (ends[0] and ends[1]):
                return {}
            endless = items.index(run[-1]) < at
            names[f"{base}{mark}"] = (ends[0], _usual_count(scope) if endless else ends[1])
        elif not (name := label(item)):
            return {}
        elif match := re.fullmatch(r"(.*_)\{[ij]\}", name):
            names[match[1]] = (node("digits", "1"), _usual_count(scope))
        else:
            names[name] = None
    return {
        name: span
        for name, span in names.items()
        if span or re.sub(r"([_^]).*", r"\1", name) not in names or not re.search("[_^]", name)
    }


def _usual_set(words: frozenset[str]) -> Node | None:
    return parse_text(r"\mathbb{Z}") if "integer" in words else None


def _usual_count(scope: Scope) -> Node:
    return parse_text("n" if "n" in scope else "6")


def _declare(scope: Scope, syntax: Node, entry: Declared) -> Scope:
    names = _names(scope, syntax)
    if not names:
        raise Unreadable(f"{spell(syntax)} is not a list of names")
    for name, span in names.items():
        if name.endswith("^{2}"):
            scope = scope.having(name[:-4], Declared(parse_text(r"(0, \infty)")))
            if entry.domain and spell(entry.domain) != r"(0,\infty)":
                scope = _constrain(scope, node("chain", parse_text(name), r"\in", entry.domain), frozenset())
        else:
            scope = scope.having(name, replace(entry, span=span, group=tuple(names)))
    return scope


def _describe(scope: Scope, syntax: Node, words: frozenset[str]) -> Scope:
    """Words about symbols, which need not have been declared."""
    names = _names(scope, syntax) if words else {}
    if words & FUNCTION_WORDS and not names and len(parts := factors(syntax)) == 2:
        names = _names(scope, parts[0])
    if words and not names:
        raise Unreadable(f"{' and '.join(sorted(words))} can only be said of a symbol; state it as a relation")
    for name, span in names.items():
        entry = scope.get(name)
        if isinstance(entry, Declared) and (entry.function or not words & FUNCTION_WORDS):
            scope = scope.amended(name, replace(entry, words=entry.words | words, group=tuple(names)))
        elif not isinstance(entry, Defined) or words & {*FUNCTION_WORDS, "unknown", "random", "events"}:
            function = bool(words & FUNCTION_WORDS)
            scope = scope.having(name, Declared(_usual_set(words), span, words, None, tuple(names), function=function))
    return scope


def _constrain(scope: Scope, chain: Node, words: frozenset[str]) -> Scope:
    sides = [split(side, ",") for side in chain.args[::2]]
    bounded = not set(chain.args[1::2]) & {"=", r"\succ", r"\succeq", r"\perp"}
    for side in sides if bounded else []:
        listed = node("sequence", *(item for part in side for item in (",", part)))
        names = _names(scope, node("sequence", *listed.args[1:]) if len(side) > 1 else side[0])
        for name, span in names.items():
            plain = name.removesuffix("^{2}")
            if name not in scope and _is_new(scope, side[0] if span else parse_text(plain)):
                entry = Declared(
                    parse_text(r"(0, \infty)") if plain != name else _usual_set(words), span, words, group=tuple(names)
                )
                scope = scope.having(plain, entry)
    for at, relation in enumerate(chain.args[1::2]):
        for left in _members(sides[at]):
            for right in _members(sides[at + 1]):
                scope = scope.assuming(
                    _condition(
                        scope, node("chain", left, relation, right), left not in sides[at] or right not in sides[at + 1]
                    )
                )
    return scope


def _members(side: list[Node]) -> list[Node]:
    """`x_1, ..., x_n > 0` says that x_i > 0."""
    if len(side) > 1 and any(bare(item).op == "dots" for item in side):
        return [parse_text(f"{stem(factors(side[0])[0].args[0])}_i")]
    return side


def _condition(scope: Scope, syntax: Node, of_list: bool) -> Condition:
    indices = "".join(letter for letter in "ijk" if letter not in scope or (of_list and letter == "i"))
    tree = Reader(scope).read_condition(syntax, indices)
    problem = Problem(replace(scope, conditions=()), [tree])
    problem.require_declared()
    return Condition(syntax, frozenset(problem.names_in(tree) & problem.declarations.keys()), indices)
