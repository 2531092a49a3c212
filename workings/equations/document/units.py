"""The unit at the end of a side, as in `42 \\text{ days}`."""

import re
from dataclasses import replace

from ..core.registry import ENTRIES
from ..core.scope import Scope
from ..latex.layout import Clause, Side, outermost
from ..latex.tokens import ENDS_OPERAND, Token, tokenise
from ..latex.vocabulary import SPELLINGS
from ..numerics.refusals import Unreadable

SCALES = {"thousand": "10^3", "million": "10^6", "billion": "10^9", "trillion": "10^{12}", "dozen": "12"}
SCALES |= {"percent": "10^{-2}", "per cent": "10^{-2}", "basis points": "10^{-4}", "bp": "10^{-4}"}
SCALE = re.compile(rf"({'|'.join(SCALES)})\b ?(.*)")
# Whether these scale the number is not plain, and the other words are no units.
DOUBTFUL = re.compile(r"^[kKMGTPBm](i?B|[mgsWb]|FLOPs?)?$|^(kilo|mega|giga|tera|milli|micro|cent|hundred|degree)")
NO_UNIT = re.compile(
    r"\b(squared|cubed|approximately|roughly|about|or|not|more|less|least|most|if|for|when|unless)\b|[^\w /.-]"
)


def _is_unit(scope: Scope, before: Token, token: Token) -> bool:
    worded = token.kind == "TEXT" or (
        token.spaced
        and re.fullmatch(r"\\[A-Za-z]+", token.text)
        and token.text not in SPELLINGS
        and token.kind == "NAME"
    )
    own = token.text in ENTRIES or any(name.startswith(token.text) for name in scope.entries)
    return bool(worded and before.kind in ENDS_OPERAND and (token.spaced or before.kind == "NUMBER") and not own)


def without_units(scope: Scope, link: Clause) -> Clause:
    """A unit changes nothing, if the sides do not have different ones. A word such as `million` multiplies."""
    sides, units = [], set()
    for side in link.sides:
        items = outermost(list(side.tokens))
        found = [at for at in range(1, len(items)) if _is_unit(scope, items[at - 1][-1], items[at][0])]
        words = items[found[0]][0].text.removeprefix("\\").strip(" .,") if found else ""
        scale = SCALE.fullmatch(words)
        if found and (found != [len(items) - 1] or (DOUBTFUL.search(words) and not scale) or NO_UNIT.search(words)):
            raise Unreadable(f'"{words}" is not read as a unit here; put it in the sentence, outside the formula')
        factor = (
            [token._replace(start=side.tokens[-1].start) for token in tokenise(rf"\cdot {SCALES[scale[1]]}")]
            if scale
            else []
        )
        sides.append(Side((*side.tokens[:-1], *factor), side.text) if found else side)
        units.add((scale[2] if scale else words).removesuffix("s"))
    if len(units - {""}) > 1:
        raise Unreadable("its sides have different units, which are not converted")
    return replace(link, sides=sides)
