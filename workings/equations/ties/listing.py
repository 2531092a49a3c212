"""A story's function as a program that a reader can run."""

import ast
import inspect
from pathlib import Path

from ..core.problem import Problem
from ..sampling.points import points
from .project import Target
from .stories import GENERATOR, SmallPoint, is_simulation
from .values import Keywords, arguments_at


def _defined_by(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return {(each.asname or each.name).partition(".")[0] for each in statement.names}
    return {part.id for part in ast.walk(statement) if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)}


def example_program(problem: Problem, seed: int, target: Target, keywords: Keywords) -> str:
    """The function, all of its module that it needs, and a call at one of the points that it is tried at."""
    positional, named = arguments_at(
        list(points(problem, seed, most=4, effort=20, kind=SmallPoint))[-1], target, keywords
    )
    text = Path(inspect.getfile(inspect.unwrap(target.function))).read_text("utf-8-sig")
    statements = [each for each in ast.parse(text).body if not isinstance(each, ast.If | ast.Expr)]
    name = target.name.rpartition(".")[2]
    needed, kept = {name}, []
    while more := [each for each in statements if each not in kept and _defined_by(each) & needed]:
        kept += more
        needed.update(part.id for each in more for part in ast.walk(each) if isinstance(part, ast.Name))
    source = ""
    for each in sorted(kept, key=lambda each: each.lineno):
        first = min([each.lineno, *(mark.lineno for mark in getattr(each, "decorator_list", []))])
        code = "\n".join(text.splitlines()[first - 1 : each.end_lineno]) + "\n"
        source += f"\n\n{code}" if isinstance(each, ast.FunctionDef | ast.ClassDef) else code
    shown = [*map(_literal, positional), *(f"{key}={_literal(value)}" for key, value in named.items())]
    picks = "".join(f"[{pick}]" if isinstance(pick, int) else f".{pick}" for pick in target.picks)
    call = f"{name}({', '.join(shown + [f'{GENERATOR}=rng'] * is_simulation(target))}){picks}"
    if is_simulation(target):
        gathering = f"outcomes = []\nwhile len(outcomes) < 10_000:\n    outcomes.extend(np.ravel({call}))\n"
        ending = f"rng = np.random.default_rng(0)\n{gathering}print(np.mean(outcomes))\n"
    else:
        ending = f"print({call})\n"
    wanted = {"np.": "import numpy as np\n", "Fraction(": "from fractions import Fraction\n"}
    imports = "".join(line for use, line in wanted.items() if use in ending and line not in source)
    return f"{imports}{source}\n\n{ending}".lstrip()


def _literal(value: object) -> str:
    return f"np.array({value.tolist()})" if hasattr(value, "tolist") else repr(value)
