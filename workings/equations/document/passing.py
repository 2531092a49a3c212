"""Tells an inline formula that is only a condition in passing from a claim, when it cannot be read."""

import re
from contextlib import suppress

from ..core.registry import ENTRIES
from ..core.scope import Scope
from ..latex.tokens import is_relation, letters_of, tokenise
from ..latex.vocabulary import GREEK
from ..numerics.refusals import Refusal

NEVER_FREE = {"T", r"\top", "P", "e", "i", r"\pi"}


def is_only_a_condition(tex: str, scope: Scope) -> bool:
    """Whether it has a free symbol, or is only a part of a sentence."""
    if ":=" in tex or r"\text{as }" in tex:
        return False
    with suppress(Refusal):
        tokens = tokenise(tex)
        if not any(map(is_relation, tokens)) or is_relation(tokens[0]):
            return True
        spelled = " ".join(token.text for token in tokens)
        bound = set(re.findall(r"_ \{ (\S+) (?:=|\\to) ", spelled))
        bound.update(*re.findall(r"\\int .*?(?<= )(d) (\S+)", spelled))
        defined = {each for name in filter(scope.definition, scope.entries) for each in letters_of(name.rstrip("_^"))}
        free = {token.text for token in tokens if token.kind == "NAME"} - NEVER_FREE - bound - defined
        return not is_relation(tokens[-1]) and any(n not in ENTRIES or len(n) == 1 or n in GREEK.split() for n in free)
    return False
