"""Refuses the wording of a Given line where it says more than would be checked, or than the reader would see."""

import re

from ..core.names import holder
from ..core.parts import first_factor, letters_in, spell
from ..core.scope import Scope
from ..latex.layout import Clause
from ..notation.sets import sizes_in
from ..numerics.refusals import Unreadable
from .hypotheses import Words
from .sharing import Said

QUIET_WORDS = {"random", "events", "unknown", "integer", "rows of", "columns of"}
QUIET_SET = re.compile(r"(\\mathbb\{[RCNZ]\}(_\{0\})?|\\\{[^:]*\\\})(\^\{(?!\+).*\})?")
BOTH_OR_ALL = re.compile(r"(?<!for )(?<!not )\b(both|all)\b")
SHAPED = re.compile(r"\b(vectors?|matri(x|ces))\b")
# At the end of the text, these lead up to the next formula.
CONSTANT, REAL = re.compile(r"(?<!not )(?<!non-)\bconstant\b(?!\s+$)"), re.compile(r"\breal\b(?![a-z ]*\s$)")


def require_several(scope: Scope, said: Said, new: list[str]) -> None:
    entries = [entry for entry in map(scope.declaration, new) if entry and entry.words]
    single = len(entries) == 1 and not entries[0].span and not (entries[0].array and "positive" in said.text)
    if single and (word := BOTH_OR_ALL.search(said.text)):
        raise Unreadable(f'words do not reach back to an earlier formula; in place of "{word[0]}", say them of each')


def require_fitting(scope: Scope, said: Said, new: list[str]) -> None:
    """A word such as `real` or `vector` means nothing only where the declaration says as much."""
    for name, entry in ((name, entry) for name in new if (entry := scope.declaration(name))):
        sized = entry.domain or entry.distribution or entry.function or entry.span
        if not sized and (word := SHAPED.search(said.text)):
            raise Unreadable(f'"{word[0]}" needs a size, as in {name} \\in \\mathbb{{R}}^n')
        if (entry.function or entry.random) and CONSTANT.search(said.text):
            raise Unreadable(f"if {name} is constant, declare it as a number")
        if r"\mathbb{C}" in spell(entry.domain).rpartition(r"\to")[2] and REAL.search(said.text):
            raise Unreadable(f"if {name} is real, declare it with \\mathbb{{R}}")
        alone = not (entry.span or entry.array or entry.distribution or entry.group[1:])
        if alone and "i.i.d." in entry.words:
            raise Unreadable('say "i.i.d." of variables that are listed together, as in X, Y')


def require_whole_sets(scope: Scope, clause: Clause, earlier: list[str]) -> None:
    """In `y ∈ ℝⁿ, y_i ∈ {0, 1}`, the second part would declare a list that has nothing to do with y."""
    entry = re.fullmatch(r"([^,]+)_\{(i|j|i,?j)\}", spell(clause.sides[0].syntax))
    if entry and clause.syntax.relations == (r"\in",) and not sizes_in(first_factor(clause.sides[1].syntax)):
        array = holder(scope, (), entry[1], 1 + (len(entry[2]) > 1))
        if array in earlier and scope.declaration(array):
            raise Unreadable(f"put the set of the entries in the declaration of {array}, as in \\{{0, 1\\}}^n")


def require_bare(scope: Scope, clauses: list[Clause], words: Words) -> None:
    """A comment may declare kinds, sizes and ranges of indices. The reader must see every other hypothesis."""
    for clause in clauses:
        kinds, last = [relation.text for relation in clause.relations], spell(clause.sides[-1].syntax)
        domains = [entry.domain for name in letters_in(clause.syntax) if (entry := scope.declaration(name))]
        whole = domains and all(re.match(r"\\mathbb\{[NZ]\}[^^]*$|\\\{.*\\\}$", spell(domain)) for domain in domains)
        is_order = whole and set(kinds) <= {"<", ">", r"\leq", r"\geq", r"\neq"}
        is_range = kinds == ["="] and r",\dots" in last
        is_kind = kinds in ([r"\in"], [r"\to"]) and QUIET_SET.fullmatch(last) and "setminus" not in last
        if not words <= QUIET_WORDS or (kinds and not (is_kind or is_order or is_range)):
            what = f'"{min(words - QUIET_WORDS)}"' if words - QUIET_WORDS else clause.text
            raise Unreadable(f"{what} is a hypothesis, which the reader must see: move it to a Given line")
