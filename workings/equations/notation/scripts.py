"""What a superscript, a subscript or a closing mark does to the value before it."""

from collections.abc import Callable

from ..core.env import Env, Form, operate
from ..core.names import is_array
from ..core.nodes import ONE, ZERO, Literal, Node, Symbol
from ..core.parts import bare, inside, spell
from ..core.readings import other_way
from ..core.registry import USAGES, Reader, Usage
from ..core.syntax import Digits, Name, Scripts, Syntax
from ..core.values import Value
from ..numerics.matrix import Matrix, Unsized
from ..numerics.refusals import Unreadable
from ..numerics.shapes import transpose
from .arithmetic import DIVIDE, EULER, EXP, NEGATIVE, PI, POWER, TIMES
from .arrays import LIST, STACK, subscripted
from .brackets import MAXIMUM
from .derivatives import primed
from .functions import DOUBLE_FACTORIAL, FACTORIAL
from .logic import NOT
from .matrices import ADJOINT, PSEUDOINVERSE, TRANSPOSE, is_real_number


class TransposeOrPower(Form):
    """x^T, where T is a number. What has been an array at one point is still one where its size is 1."""

    base: Node
    exponent: Node

    def value(self, env: Env) -> Value:
        if isinstance(base := env.quantity(self.base), Matrix | Unsized):
            env.problem.notes[self.identity, "array"] = True
        if (self.identity, "array") in env.problem.notes:
            return transpose(base) if isinstance(base, Matrix | Unsized) else base
        return operate(POWER, base, env.quantity(self.exponent))

    on_random = value


SUPERSCRIPTS = {"T": TRANSPOSE, r"\top": TRANSPOSE, "*": ADJOINT, "H": ADJOINT, r"\dagger": PSEUDOINVERSE}
SUPERSCRIPTS |= {"+": PSEUDOINVERSE, "c": NOT, r"\complement": NOT}
MARKS: dict[str, Callable[[Node], Node]] = {"!": FACTORIAL, "!!": DOUBLE_FACTORIAL}
MARKS[r"\%"] = lambda tree: DIVIDE(tree, Literal(100))
READ_AS_TRANSPOSE = "A^T is read as a transpose; for a power, give the exponent another letter"
WRITTEN = r"A^T A' A^* A^H A^{-1} A^{-T} A^+ A^{1/2}"
USAGES.append(Usage("Matrices", WRITTEN, "Transpose, adjoint, inverse, pseudoinverse, root", "A A^+ A = A"))
SQUARES = r"\mathbf{u}^2 = \mathbf{u} \odot \mathbf{u}"
USAGES.append(Usage("Arrays", r"\mathbf{g}^2 \sqrt{\mathbf{v}} 1-\mathbf{a}", "Of a vector, by entries", SQUARES))
USAGES.append(Usage("Numbers", r"30^\circ", "Degrees", r"\sin 30^\circ = 1/2"))


def scripted(reader: Reader, tree: Node, scripts: Scripts) -> Node:
    """Applies scripts in order, except that an index goes before an ordinary power: x^2_i is x_i^2."""
    ordered = list(scripts)
    if [kind for kind, _ in ordered[:2]] == ["^", "_"] and spell(ordered[0].atom) not in (*SUPERSCRIPTS, "-1"):
        ordered[:2] = ordered[1::-1]
    for kind, atom in ordered:
        if atom is None:
            tree = primed(reader, tree) if kind == "'" else MARKS[kind](tree)
        elif kind == "_":
            tree = MAXIMUM(tree, ZERO) if spell(atom) == "+" else subscripted(reader, tree, atom)
        else:
            tree = _raised(reader, tree, atom)
    return tree


def _raised(reader: Reader, tree: Node, exponent: Syntax) -> Node:
    text, t_is_number = spell(exponent), reader.knows("T") and not is_array(reader.scope, "T")
    if text == r"\odot":
        return DIVIDE(TIMES(tree, PI), Literal(180))
    if text in ("T", r"\top") and LIST.of(tree):
        return tree
    arrays = any(map(STACK.of, tree.parts)) or any(is_array(reader.scope, name) for name in tree.symbols)
    if text in ("+", "-") and not arrays:
        return MAXIMUM(tree if text == "+" else NEGATIVE(tree), ZERO)
    step = inside(exponent, "(")
    labelled = tree.symbols and step and isinstance(bare(step), Name | Digits)
    if labelled or (text in ("*", "H") and not reader.knows(text) and is_real_number(reader, tree)):
        raise Unreadable(f"nothing in force here declares a name with the superscript {text}")
    domains = (spell(own.domain) for own in map(reader.scope.declaration, tree.symbols) if own)
    if text == r"\dagger" and any(r"\mathbb{C}" in domain for domain in domains):
        raise Unreadable("on a complex matrix, † may be the adjoint or the pseudoinverse; write A^* or A^+")
    if text in SUPERSCRIPTS and not reader.knows(text):
        return SUPERSCRIPTS[text](tree)
    if text == "T" and not (t_is_number and other_way(READ_AS_TRANSPOSE)):
        return TransposeOrPower(tree, Symbol("T")) if t_is_number else TRANSPOSE(tree)
    if text == r"-\top" or (text == "-T" and not t_is_number):
        return TRANSPOSE(POWER(tree, NEGATIVE(ONE)))
    return EXP(reader.read(exponent)) if tree == EULER else POWER(tree, reader.read(exponent))
