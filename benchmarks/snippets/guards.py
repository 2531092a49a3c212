"""Counts the lines of the snippets' function bodies that are guards.

python -m benchmarks.snippets.guards
"""

import ast
from pathlib import Path

SNIPPETS = Path(__file__).resolve().parents[2] / "snippets"


def count(source: str) -> tuple[int, int]:
    """The lines of each `raise` and its `if`, and all lines. Blanks, comments and docstrings are left out."""
    code = {number for number, line in enumerate(source.splitlines(), 1) if line.strip()[:1] not in ("", "#")}

    def lines(first: ast.stmt, last: ast.stmt) -> set[int]:
        return code.intersection(range(first.lineno, (last.end_lineno or last.lineno) + 1))

    guards: set[int] = set()
    bodies: set[int] = set()
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.FunctionDef():
                bodies |= lines(node.body[1 if ast.get_docstring(node) else 0], node)
            case ast.If(body=[ast.Raise() as refusal]) | (ast.Raise() as refusal):
                guards |= lines(node, refusal)
    return len(guards & bodies), len(bodies)


if __name__ == "__main__":
    guards, bodies = map(sum, zip(*(count(path.read_text("utf-8")) for path in SNIPPETS.rglob("*.py")), strict=True))
    print(f"{guards:,} of {bodies:,} lines: {guards / bodies:.1%}")
