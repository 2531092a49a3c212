"""Gives a program in the browser the 64-bit integers that NumPy has elsewhere.

In WebAssembly, NumPy's default integer is C's long, of 32 bits, and that is compiled in. Arrays' methods and operators
cannot be replaced, so the program is rewritten: each call and each operation widens a default integer that it made.
NumPy's own code is left as it is. An int32 that the program asks for becomes C's int: as wide, but another type.
"""

import ast
import builtins
import sys
import warnings
from collections.abc import Callable
from typing import Any

import numpy as np

NARROW = np.dtype(int).type
ARRAYS = (np.ndarray, np.generic)
PLAIN = (list, tuple, range, int)
DTYPES = {int: np.int64, "int": np.int64, "int32": np.intc, "i4": np.intc}
TOTALS = {"sum", "prod", "cumsum", "cumprod", "nansum", "nanprod", "cumulative_sum", "cumulative_prod"}
# The functions that do arithmetic on plain lists, and how many of their first arguments are operands.
OPERANDS = {
    **dict.fromkeys([*TOTALS, "trace", "diff", "ptp", "vander", "matrix_power", "reduce", "accumulate"], 1),
    **dict.fromkeys(["dot", "vdot", "inner", "outer", "kron", "cross", "tensordot", "convolve", "correlate"], 2),
    **dict.fromkeys(["polyval", "polymul", "trapezoid"], 2),
    "poly1d": 1,
    "einsum": 9,
}
TAKE_A_FUNCTION = ("map", "reduce", "apply_along_axis")
GRIDS = ("r_", "c_", "mgrid", "ogrid")


def widened(value: Any) -> Any:
    return value.astype(np.int64) if isinstance(value, ARRAYS) and value.dtype.type is NARROW else value


def widening(function: Any) -> Any:
    """The function itself, unless it is NumPy's or `sum`."""
    module = getattr(function, "__module__", None) or type(getattr(function, "__self__", function)).__module__
    if function is sum:
        return lambda *arguments, **options: widened(sum(*arguments, **options))
    if module[:5] == "numpy" and callable(function):
        return lambda *arguments, **options: _all_widened(_call(function, arguments, options))
    return function


def _call(function: Callable[..., Any], given: tuple[Any, ...], options: dict[str, Any]) -> Any:
    name, owner = getattr(function, "__name__", ""), getattr(function, "__self__", None)
    count = function.nin if isinstance(function, np.ufunc) else OPERANDS.get(name, 0) - isinstance(owner, ARRAYS)
    operands, rest = given[: max(count, 0)], given[max(count, 0) :]
    # A plain number takes the type of an array beside it.
    beside_array = isinstance(function, np.ufunc) and any(isinstance(each, ARRAYS) for each in operands)
    arguments = [each if beside_array and isinstance(each, int) else _operand(each) for each in operands]
    arguments += map(_dtype, rest)
    options = {key: _operand(value) if count and key in ("a", "b") else _dtype(value) for key, value in options.items()}
    if name == "randint" and len(rest) < 4 and "dtype" not in options:
        drawn = function(*arguments, **options, dtype=np.int64)
        return int(drawn) if isinstance(drawn, np.generic) else drawn  # one draw is a plain integer
    if name in TOTALS and len(rest) < 2:
        kind = getattr(getattr(arguments[0] if operands else owner, "dtype", None), "kind", "")
        options.setdefault("dtype", {"i": np.int64, "u": np.uint64}.get(kind))
    try:
        return function(*arguments, **options)
    except TypeError as error:
        if "dtype('int64') to dtype('int32')" not in str(error):
            raise
    # It takes counts or positions, which have 32 bits here.
    return function(*map(_narrowed, arguments), **{key: _narrowed(value) for key, value in options.items()})


def _operand(value: Any) -> Any:
    return widened(np.asarray(value)) if isinstance(value, PLAIN) else value


def _dtype(value: Any) -> Any:
    return DTYPES.get(value, value) if type(value) in (type, str) else value


def _narrowed(value: Any) -> Any:
    is_wide = isinstance(value, ARRAYS) and value.dtype == np.int64
    return value.astype(NARROW) if is_wide and (value.astype(NARROW) == value).all() else value


def _all_widened(result: Any) -> Any:
    if isinstance(result, tuple | list) and result and isinstance(result[0], ARRAYS):
        return getattr(result, "_make", type(result))(map(widened, result))
    return widened(result)


class Rewriter(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
        if name in TAKE_A_FUNCTION and node.args and not isinstance(node.args[0], ast.Starred):
            node.args[0] = _through("__widening__", node.args[0])
        node.func = _through("__widening__", node.func)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        """Booleans and a plain integer make a default integer."""
        self.generic_visit(node)
        return node if isinstance(node.op, ast.Div) else _through("__widened__", node)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt | list[ast.stmt]:
        self.generic_visit(node)
        if not isinstance(node.target, ast.Name):
            return node
        value = _through("__widened__", ast.copy_location(ast.Name(node.target.id, ast.Load()), node))
        return [node, ast.copy_location(ast.Assign([node.target], value), node)]

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        self.generic_visit(node)
        return _through("__widened__", node) if getattr(node.value, "attr", "") in GRIDS else node

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        if getattr(node.left, "attr", "") == "dtype":
            node.comparators = [_through("__dtype__", each) for each in node.comparators]
        return node

    def visit_MatchValue(self, node: ast.MatchValue) -> ast.pattern:
        return node


def _through(function: str, node: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(function, ast.Load()), [node], []), node)


def rewritten(tree: ast.AST) -> ast.AST:
    return ast.fix_missing_locations(Rewriter().visit(tree))


def _show_warning(message: Warning | str, category: type[Warning], filename: str, line: int, *_: object) -> None:
    """A warning names the program's line, and not the one here that passed its call on."""
    if filename == __file__:
        frame = sys._getframe(1)
        while frame.f_back and frame.f_globals["__name__"] in (__name__, "warnings", "_py_warnings"):
            frame = frame.f_back
        filename, line = frame.f_code.co_filename, frame.f_lineno
    sys.stderr.write(warnings.formatwarning(message, category, filename, line))


vars(builtins).update(__widened__=widened, __widening__=widening, __dtype__=_dtype)
vars(np).update(int_=np.int64, uint=np.uint64, int32=np.intc)
vars(warnings).update(showwarning=_show_warning)
# The types that an array's repr does not name.
vars(sys.modules["numpy._core.arrayprint"]).update(_typelessdata=[np.int64, np.float64, np.complex128, np.bool])
