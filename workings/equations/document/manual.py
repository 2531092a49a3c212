"""Writes the manual's tables of notation from the registry: python -m workings.equations.document.manual FILE."""

import re
import sys
from pathlib import Path

from ..core.registry import USAGES, Usage
from ..sampling.words import FILLERS, WORDS
from . import posing as posing  # for all the entries that it brings in

# The declarations under which every example is true.
SETTING = r"""$a, b, x, y \in \mathbb{R}$, $t > 0$, $n \in \mathbb{N}$, $\mathbf{u}, \mathbf{v} \in \mathbb{R}^n$,
> $A, B \in \mathbb{R}^{n \times n}$, $f$ smooth, $X, Y \in \mathbb{R}$ random"""
SECTIONS = (
    "Symbols Numbers Functions Choices Sets Sums Calculus Arrays Matrices Probability Distributions Densities Processes"
)
GENERATED = re.compile(r"(<!-- from the registry: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def _row(usage: Usage) -> str:
    written = ", ".join(f"`{each.replace('{}', ' ')}`" for each in usage.written.split())
    cells = written, usage.meaning, f"`{usage.example}`" + f" given `{usage.given}`" * bool(usage.given)
    return (
        "| " + " | ".join(re.sub(r"(?<!\\)\|", r"\\vert ", cell.replace(r"\|", r"\Vert ")) for cell in cells) + " |\n"
    )


def _notation() -> str:
    head = "| Written | Meaning | Example |\n| --- | --- | --- |\n"
    rows = {name: sorted(map(_row, {each for each in USAGES if each.section == name})) for name in SECTIONS.split()}
    tables = "".join(f"\n### {name}\n\n{head}{''.join(own)}" for name, own in rows.items())
    tables = f'\n<div class="wk-stacked" markdown>\n{tables}\n</div>\n'
    return f"\n```markdown\n> **Given** {SETTING}.\n```\n{tables}\n"


def _words() -> str:
    kinds = {word.of: [name for name, other in WORDS.items() if other.of == word.of] for word in WORDS.values()}
    rows = "".join(
        f"| {', '.join(of.split()).capitalize()} | {', '.join(f'`{name}`' for name in names)} |\n"
        for of, names in kinds.items()
    )
    fillers = f"These may stand among them, and mean nothing: {', '.join(FILLERS.split())}."
    return f"\n| Said of a | Words |\n| --- | --- |\n{rows}\n{fillers}\n\n"


def completed(text: str) -> str:
    return GENERATED.sub(lambda found: found[1] + {"notation": _notation, "words": _words}[found[2]]() + found[3], text)


if __name__ == "__main__":
    page = Path(sys.argv[1])
    page.write_text(completed(page.read_text("utf-8")), "utf-8")
