"""The equation numbers of one page. Each formula is typeset alone, so numbers and references are filled in here."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from workings.page import Formula

TAG = re.compile(r"\\tag\s*(?P<star>\*?)\s*\{(?P<tag>(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}")
LABEL = re.compile(r"\\label\s*\{(?P<label>[^{}]*)\}")
REFERENCE = re.compile(r"\\(eq)?ref\s*\{([^{}]*)\}")
TOKEN = re.compile(
    rf"{TAG.pattern}|{LABEL.pattern}|\\(?P<edge>begin|end)\s*\{{(?P<environment>\w+)\*?\}}|\\.|[{{}}&]", re.DOTALL
)
# The environments whose rows are equations. Those of a matrix, of cases or of \substack are not.
OF_EQUATIONS = re.compile(r"(fl|x+)?align(ed)?(at)?|[lr]?gather(ed)?|eqnarray|split|multline|(sub)?numcases")


@dataclass
class Equation:
    """A row that can have a number, or else a whole formula."""

    names: list[re.Match[str]] = field(default_factory=list)  # its \tag and \label commands
    slot: int | None = None  # where its first cell ends
    bare: bool = False  # a row that stands in no environment


class Numbering:
    def __init__(self, formulas: list[Formula]) -> None:
        self.faults: list[tuple[int, str]] = []
        self._numbers: dict[str, str] = {}
        tags = {found["tag"] for formula in formulas for found in TAG.finditer(formula.tex)}
        self._free = (str(number) for number in count(1) if str(number) not in tags)
        self._numbered = {f: self._with_numbers(f) for f in formulas if "\\label" in f.tex or "\\tag" in f.tex}

    def resolved(self, formula: Formula) -> str:
        def number(reference: re.Match[str]) -> str:
            if reference[2] not in self._numbers:
                self.faults.append((formula.line, f"no equation on this page has the label {reference[2]}"))
            text = self._numbers.get(reference[2], "?")
            return rf"\text{{({text})}}" if reference[1] else rf"\text{{{text}}}"

        return REFERENCE.sub(number, self._numbered.get(formula, formula.tex))

    def _with_numbers(self, formula: Formula) -> str:
        tex, equations = formula.tex, list(_equations(formula.tex))
        numbers = [(each.slot, self._number(each, formula)) for each in equations if each.names]
        for slot, number in reversed(numbers):
            tex = tex[:slot] + rf"\equationnumber{{\text{{{number}}}}}" + (tex[slot:] if slot is not None else "")
        tex = LABEL.sub("", TAG.sub("", tex))
        return rf"\begin{{gathered}}{tex}\end{{gathered}}" if any(each.bare for each in equations) else tex

    def _number(self, equation: Equation, formula: Formula) -> str:
        tags = [name for name in equation.names if name["tag"] is not None]
        for extra in tags[1:]:
            self.faults.append((formula.line_at(extra.start()), "an equation has one tag: give each a row of align"))
        number = tags[0]["tag"] if tags else next(self._free)
        for name in equation.names:
            if name["label"] in self._numbers:
                self.faults.append((formula.line_at(name.start()), f"the label {name['label']} is used twice"))
            elif name["label"] is not None:
                self._numbers[name["label"]] = number
        return number if tags and tags[0]["star"] else f"({number})"


def _equations(tex: str) -> Iterator[Equation]:
    """The rows of the outermost environment of equations, and then the formula as a whole."""
    whole, row = Equation(), None
    depth = 0  # of the braces and other environments around a token
    for token in TOKEN.finditer(tex):
        environment = token["environment"]
        if token["tag"] is not None or token["label"] is not None:
            (row or whole).names.append(token)
        elif environment == "equation":
            continue
        elif token["edge"] == "begin" and not (depth or row) and OF_EQUATIONS.fullmatch(environment):
            row = Equation()
        elif row and not depth and (token[0] in ("&", r"\\") or token["edge"] == "end"):
            row.slot = row.slot or token.start()
            if token[0] != "&":
                yield row
                row = None if token["edge"] else Equation()
        elif token[0] == r"\\" and not depth and r"\begin{equation" not in tex:
            yield Equation(whole.names, token.start(), bare=True)
            whole = Equation()
        else:
            depth += (token[0] == "{" or token["edge"] == "begin") - (token[0] == "}" or token["edge"] == "end")
    yield whole
