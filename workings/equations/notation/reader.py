"""Reads lists, chains, sums and products, and hands each factor to the entry that claims it."""

import re
from functools import reduce

from ..core.names import stem_of
from ..core.nodes import ONE, ZERO, Literal, Node, Symbol
from ..core.parts import bare, factors, letters_in, spell, split
from ..core.readings import other_way
from ..core.registry import INFIXES, Phrase, Reader, claimant
from ..core.syntax import EMPTY, Bracket, Chain, Digits, Factor, Group, Item, Scripts, Sequence, Syntax, Term, Terms
from ..numerics.refusals import Unreadable
from . import optima, symbols
from .arithmetic import DIVIDE, IMAGINARY, NEGATIVE, times
from .arrays import SLICE, listed
from .dots import GAP, Series
from .functions import BINOMIAL, NORMAL_CDF
from .integrals import whole_integrand
from .limits import evaluated
from .logic import NOT, RELATIONS, AllOf, OneOf, Relation
from .scripts import scripted
from .sets import read_set
from .sums import with_dots

__all__ = ["FormulaReader", "optima", "symbols"]  # those two are imported for the entries that they register
CONNECTIVES = {r"\cap": AllOf, r"\cup": OneOf}
BINDERS = [r"\max", r"\min", r"\sup", r"\inf", r"\argmax", r"\argmin", r"\lim"]
LAST_TERM = "an evaluation bar is read as acting on the last term alone; add brackets"
ENDS_EARLY = "an optimum or a limit is read as ending at the next plus or minus; add brackets"


class FormulaReader(Reader):
    def read(self, syntax: Syntax) -> Node:
        match bare(syntax):
            case Sequence() as sequence:
                return self._sequence(sequence)
            case Chain(sides, relations) if relations:
                if any(item in (*CONNECTIVES, r"\wedge", r"\vee") for side in sides[1:-1] for item in factors(side)):
                    raise Unreadable("put brackets round each relation that ∩ or ∪ joins, or use a comma")
                links = tuple(self.relation(sides[at], kind, sides[at + 1]) for at, kind in enumerate(relations))
                return links[0] if len(links) == 1 else AllOf(links)
            case Chain(sides):
                return self.read(sides[0])
            case Terms(signs, terms):
                *last, bar = factors(terms[-1])
                if last and terms[1:] and stem_of(bar) == "|" and other_way(LAST_TERM):
                    return self.product([*factors(Terms(signs, (*terms[:-1], Term(tuple(last))))), bar])
                return self._terms(list(zip(signs, terms, strict=True)))
        return self.product(factors(syntax))

    def _sequence(self, syntax: Sequence) -> Node:
        for separator, connective in (("or", OneOf), ("and", AllOf)):
            if separator in syntax.items:
                return connective(tuple(map(self.read, split(syntax, separator))))
        for separator, operator in ((r"\choose", BINOMIAL), (r"\over", DIVIDE)):
            if syntax.items.count(separator) == 1:
                return operator(*map(self.read, split(syntax, separator)))
        parts = split(syntax, ",", r"\\")
        if len(parts) == 1 and isinstance(bare(parts[0]), Sequence):
            raise Unreadable(f"{spell(syntax) or 'an empty bracket'} is not an expression")
        items = [self.read(part) for part in parts]
        if len(items) == 1:
            return items[0]
        return (
            with_dots("intersection", items) if any(isinstance(i, Relation | AllOf) for i in items) else listed(items)
        )

    def relation(self, left: Syntax, kind: str, right: Syntax) -> Node:
        if kind in (r"\in", r"\notin"):
            member = Relation(r"\in", self.read(left), read_set(self, right))
            return member if kind == r"\in" else NOT(member)
        if kind not in RELATIONS:
            raise Unreadable(f"the relation {kind} cannot be checked here")
        return Relation(kind, self.read(left), self.read(right))

    def _terms(self, later: list[tuple[str, Syntax]]) -> Node:
        terms: list[Node] = []
        while later:
            sign, syntax = later.pop(0)
            if sign not in "+-":
                raise Unreadable(f"{sign} cannot be used here")
            term = self.product(whole_integrand(_reaching(factors(syntax), later), later))
            if term == GAP and terms:
                _require_sign_of_dots(sign, terms, later)
                if not later:
                    return Series(tuple(terms), sign)
            terms.append(NEGATIVE(term) if sign == "-" and term != GAP else term)
        if len(terms) == 2 and terms[0] == ONE and (place := NORMAL_CDF.of([*NEGATIVE.of(terms[1]), None][0])):
            return NORMAL_CDF(NEGATIVE(*place))  # 1 - Φ(x), with no digits lost in the tail
        return with_dots("sum", terms)

    def product(self, items: list[Item]) -> Node:
        """Writing factors side by side binds more tightly than a sign between them."""
        runs: list[list[Node]] = [[]]
        signs: list[str] = []
        while items:
            if isinstance(item := items[0], str) and not runs[-1]:
                raise Unreadable(f"{item} has nothing before it")
            if item == "/":
                runs[-1] = [DIVIDE(reduce(times, runs[-1]), self._signed_unit(items))]
                if items and isinstance(items[0], Factor) and stem_of(items[0]) != "|":
                    raise Unreadable("it is unclear how far the divisor after / reaches; add brackets or use \\frac")
            elif isinstance(item, str):
                if item not in INFIXES and item not in CONNECTIVES:
                    raise Unreadable(f"{item} cannot be used here")
                signs, runs = [*signs, item], [*runs, [self._signed_unit(items)]]
            elif stem_of(item) == "|" and runs[-1]:
                del items[0]
                runs, signs = [[evaluated(self, _joined(runs, signs), item)]], []
            else:
                if runs[-1] and isinstance(runs[-1][-1], Literal):
                    _require_apart(item)
                runs[-1].append(self.unit(items))
        if not runs[-1]:
            raise Unreadable("an operator has nothing to act on")
        return _joined(runs, signs)

    def _signed_unit(self, items: list[Item]) -> Node:
        """What follows the sign at the start of the list."""
        del items[0]
        sign = items.pop(0) if items and items[0] in ("+", "-") else "+"
        return NEGATIVE(self.unit(items)) if sign == "-" else self.unit(items)

    def unit(self, items: list[Item]) -> Node:
        if not items or isinstance(head := items.pop(0), str):
            raise Unreadable("a sign has nothing after it")
        if not isinstance(head.atom, Group):
            phrase = Phrase(self, head, items)
            return claimant(phrase).read(phrase)
        *before, last = factors(head.atom)
        if isinstance(last, str) or isinstance(bare(head.atom), Terms) or (before and head.scripts):
            raise Unreadable(f"the braces around {spell(head.atom)} do not print; use brackets")
        if head.scripts and last.scripts:
            return self.scripted(self.product([last]), head.scripts)
        items[:0] = [*before, Factor(last.atom, last.scripts + head.scripts)]
        return self.unit(items)

    def scripted(self, tree: Node, scripts: Scripts) -> Node:
        return scripted(self, tree, scripts) if scripts else tree

    def index(self, syntax: Syntax) -> Node:
        ends = [EMPTY, EMPTY] if spell(syntax) in (":", r"\cdot", "*") else split(syntax, ":")
        if len(ends) == 2:
            return SLICE(*(ZERO if end == EMPTY else self.index(end) for end in ends))
        tree = self.read(syntax)
        return (
            tree.rewritten(lambda part: Symbol("i") if part == IMAGINARY else None) if IMAGINARY in tree.parts else tree
        )


def _reaching(items: list[Item], later: list[tuple[str, Syntax]]) -> list[Item]:
    """In the other way to read `\\min_x f(x) + g(x)`, the `later` terms are bracketed with the first."""
    for at, item in enumerate(items[:-1] if later else (), 1):
        own = letters_in(item.script("_")) if isinstance(item, Factor) and stem_of(item) in BINDERS else None
        if own and any(own & letters_in(term) for _, term in later) and other_way(ENDS_EARLY):
            terms = Terms(*zip(("", Term(tuple(items[at:]))), *later, strict=True))
            later.clear()
            return [*items[:at], Factor(Bracket("(", terms, ")"))]
    return items


def _require_apart(after_number: Factor) -> None:
    if isinstance(bare(after_number.atom), Digits):
        raise Unreadable("two numbers side by side print as one; add \\cdot")
    if re.fullmatch(r"\\frac(\{\d+\}){2}", spell(after_number)):
        raise Unreadable("a number before a fraction prints as a mixed number; add + or \\cdot")


def _require_sign_of_dots(sign: str, before: list[Node], later: list[tuple[str, Syntax]]) -> None:
    """The sign before dots goes on with the signs of the terms. Closing dots may always have a plus."""
    signs = ["-" if NEGATIVE.of(term) else "+" for term in before if term != GAP][-2:]
    hidden = bool(later) and "(-1)^" in spell(later[0][1])
    alternates = (hidden or len(set(signs)) > 1) and [sign] != signs[-1:]
    steady = [sign] == signs[-1:] and (not later or later[0][0] == sign)
    if not (alternates or steady or (sign == "+" and (hidden or not later))):
        raise Unreadable(f"the {sign} before the dots does not go on with the signs of the terms")


def _joined(runs: list[list[Node]], signs: list[str]) -> Node:
    units = [unit for run in runs for unit in run]
    if GAP in units and len(units) > 1:
        if len(set(signs)) > 1 or not set(signs) <= {r"\cap", r"\cup", r"\cdot", r"\times", "*"}:
            raise Unreadable("dots stand among factors that are joined in different ways")
        return with_dots("intersection" if r"\cap" in signs else "union" if r"\cup" in signs else "product", units)
    if r"\cup" in signs and r"\cap" in signs:  # AB ∪ AC
        at = signs.index(r"\cup")
        return OneOf((_joined(runs[: at + 1], signs[:at]), _joined(runs[at + 1 :], signs[at + 1 :])))
    tree = reduce(times, runs[0])
    for sign, run in zip(signs, runs[1:], strict=True):
        right = reduce(times, run)
        tree = CONNECTIVES[sign]((tree, right)) if sign in CONNECTIVES else INFIXES[sign](tree, right)
    return tree
