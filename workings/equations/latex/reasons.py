"""Sorts the relations among the words of a reason, or under a brace, into claims and conditions."""

import re
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from .tokens import Aside, Token, Worded, is_relation

# These are matched against the words, with a $ in place of each relation.
LIMITING = r"(valid |only )?(for|if|when|whenever|provided|assuming|unless|except|as long as|at)\b"
OPENS_A_CONDITION = re.compile(rf"(^|[,;:(])\s*{LIMITING}", re.I)
ENDS_IN_A_CONDITION = re.compile(
    rf"{OPENS_A_CONDITION.pattern}(?<!unless)(?<!except)( that| all| every)? \$((,| and|, and) \$)*[ .)]*$", re.I
)
NARROWS = re.compile(r"\$,? (for|for all|if|when|whenever) $")
SETS_A_VALUE = re.compile(
    r"\b(put|set|let|tak|substitut|writ|(at|iff?|for|when|until|unless)\b|(minimi|maximi|attain)\w+ by)", re.I
)
BECAUSE = re.compile(r"\b(as|since|because|by|using|recall)\b", re.I)
MAY_SET_A_VALUE = re.compile(r"\b(where|with)\b", re.I)


class Reason(NamedTuple):
    claims: list[Aside]
    provisos: list[Aside]  # the conditions under which its row holds
    hedges: bool  # it may limit its row in words that are not read, as `for large n` and a bare `(x > 0)` may


def read_reason(worded: Worded) -> Reason:
    """`as $a = b$` claims it, `if $x > 0$` is a proviso, and `put $u = x^2$` only sets a symbol."""
    relations = [part for part in worded if not isinstance(part, str)]
    text = " ".join("".join(part if isinstance(part, str) else " $ " for part in worded).split()).replace(" ,", ",")
    proviso = ENDS_IN_A_CONDITION.search(text)
    words = text[: proviso.start()] if proviso else text
    claims: list[Aside] = []
    last, hedges = None, bool(OPENS_A_CONDITION.search(words))
    for relation, place in zip(relations, re.finditer(r"\$", words), strict=False):
        lead, first = words[: place.start()], relation[0]
        if claims and claims[-1] is last and NARROWS.search(lead):
            claims[-1] += (first._replace(kind="SEPARATOR", text="for"), *relation)
        elif not (SETS_A_VALUE.search(lead) or (MAY_SET_A_VALUE.search(lead) and _names_a_symbol(relation))):
            claims.append(last := relation)
            hedges |= not BECAUSE.search(lead) and (is_bound(relation) or _names_a_symbol(relation))
        else:
            hedges |= is_bound(relation)
    return Reason(claims, relations[words.count("$") :], hedges)


def is_bound(tokens: Iterable[Token]) -> bool:
    return any(token.text in ("<", ">", r"\leq", r"\geq", r"\neq") for token in tokens)


def _names_a_symbol(relation: Aside) -> bool:
    """True of `u = x^2`, `du = 2x dx` and `f(x) = x`, but not of `A^T A = I`."""
    left: list[Token] = list(takewhile(lambda token: not is_relation(token) and token.text != "(", relation))
    kinds = [token.kind for token in takewhile(lambda token: token.text != "_", left) if token.text != "d"]
    return bool(left) and kinds.count("NAME") <= 1 and {"SIGN", "TIMES", "OPEN", "NUMBER"}.isdisjoint(kinds)
