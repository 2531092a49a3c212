"""The project's own Python functions: loading them afresh, calling them, and passing values to and fro."""

import importlib
import inspect
import io
import numbers
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from fractions import Fraction
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any

from gmpy2 import mpc, mpfr, mpq

from workings.cache import file_digest
from workings.equations.errors import Refusal, Refuted, Unreadable
from workings.equations.numerics.matrix import Elastic, Matrix, from_rows, vector
from workings.equations.numerics.numbers import is_exact, is_whole

INSTALLED = "snippets"
_loaded: dict[str, str | None] = {}  # the project's files that this process has imported, with their digests
_modules: set[str] = set()


@dataclass(frozen=True)
class Target:
    name: str
    function: Callable[..., Any]

    @property
    def parameters(self) -> list[inspect.Parameter]:
        return list(inspect.signature(self.function).parameters.values())

    def annotations(self, keywords: tuple[str | None, ...]) -> list[str]:
        named = {parameter.name: str(parameter.annotation) for parameter in self.parameters}
        in_order = [*named.values(), *[""] * len(keywords)]
        return [named.get(keyword, "") if keyword else in_order[at] for at, keyword in enumerate(keywords)]

    def call(self, positional: list[Any], named: dict[str, Any], picks: tuple[int | str, ...]) -> Any:
        try:
            with redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
                result = self.function(*positional, **named)
                for pick in picks:
                    result = result[pick] if isinstance(pick, int) else getattr(result, pick)
                return result
        except Refusal:
            raise
        except (Exception, SystemExit) as error:
            raise Refuted(f"the code raised {type(error).__name__}: {error}") from error


def project_files() -> dict[str, str | None]:
    """What the functions loaded so far depend on."""
    return dict(_loaded)


def forget_project() -> None:
    """Makes the next tie import the project's code as it now is."""
    for name in _modules:
        sys.modules.pop(name, None)
    _modules.clear()
    _loaded.clear()
    importlib.invalidate_caches()


def load(dotted: str, root: Path) -> Target:
    module_name, _, name = dotted.rpartition(".")
    top = module_name.partition(".")[0]
    if not top or (top != INSTALLED and not PathFinder.find_spec(top, [str(root)])):
        raise Unreadable(f"{dotted} is not in the {INSTALLED} package or in a module under the project's root")
    try:
        with _importing_from(root), redirect_stdout(io.StringIO()):
            module = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        raise Unreadable(f"importing {module_name} raised {type(error).__name__}: {error}") from error
    function = getattr(module, name, None)
    if not callable(function) or not _is_project_file(module.__file__, module_name, root):
        raise Unreadable(f"the project's module {module_name} has no function {name}")
    return Target(dotted, function)


def _is_project_file(file: str | None, module: str, root: Path) -> bool:
    top = module.partition(".")[0]
    return top == INSTALLED or any(Path(file or "").is_relative_to(root / place) for place in (top, f"{top}.py"))


class _FromSource(importlib.machinery.SourceFileLoader):
    """A .pyc is trusted by the second and the size, so a quick edit could leave a stale one in use."""

    def get_code(self, fullname: str) -> Any:
        _loaded[self.path] = file_digest(self.path)
        _modules.add(fullname)
        return self.source_to_code(self.get_data(self.path), self.path)


@contextmanager
def _importing_from(root: Path) -> Iterator[None]:
    class Finder:
        @staticmethod
        def find_spec(name: str, path: Any = None, _target: Any = None) -> Any:
            spec = PathFinder.find_spec(name, path)
            if spec and name.partition(".")[0] != "workings" and _is_project_file(spec.origin, name, root):
                if spec.origin and spec.origin.endswith(".py"):
                    spec.loader = _FromSource(name, spec.origin)
                return spec
            if spec and spec.origin is None:
                _modules.update([name] if (root / name.partition(".")[0]).is_dir() else [])
            return None

    sys.path.insert(0, str(root))
    sys.meta_path.insert(0, Finder)
    try:
        yield
    finally:
        sys.meta_path.remove(Finder)
        sys.path.remove(str(root))


def to_python(value: Any, annotation: str = "") -> Any:
    if isinstance(value, Elastic):
        value = value.settled()
    if callable(value):
        return lambda *arguments: to_python(value(*map(from_python, arguments)))
    exact = "Fraction" in annotation and "float" not in annotation and "ndarray" not in annotation.lower()
    if isinstance(value, Matrix | tuple):
        lines = value if isinstance(value, tuple) else value.rows if value.width > 1 else value.entries
        listed = [_nested(line, annotation if exact or "int" in annotation else "float") for line in lines]
        plain = exact or (
            any(kind in annotation for kind in ("list", "tuple", "Sequence")) and "darray" not in annotation.lower()
        )
        return listed if plain else importlib.import_module("numpy").array(listed)
    if type(value) is mpc:
        return complex(value)
    if exact:
        return Fraction(*map(int, value.as_integer_ratio()))
    stays_whole = is_whole(value) and (is_exact(value) or "'int'" in annotation or annotation == "int")
    return int(value) if stays_whole and ("float" not in annotation or "int" in annotation) else float(value)


def _nested(value: Any, annotation: str) -> Any:
    if isinstance(value, Matrix):
        value = value.rows if value.width > 1 else value.entries
    return [_nested(inner, annotation) for inner in value] if isinstance(value, list) else to_python(value, annotation)


def from_python(value: Any) -> Any:
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, list | tuple) and value:
        rows = [row.tolist() if hasattr(row, "tolist") else row for row in value]
        if not any(isinstance(row, list | tuple) for row in rows):
            return vector(map(from_python, rows))
        if all(isinstance(row, list | tuple) and len(row) == len(rows[0]) for row in rows):
            return from_rows([[from_python(entry) for entry in row] for row in rows])
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, numbers.Rational):
        return mpq(int(value.numerator), int(value.denominator))
    try:
        number = complex(value)
    except (TypeError, ValueError):
        raise Refuted(
            f"the code gives a {type(value).__name__}, not a number or an array; pick a part with [0]"
        ) from None
    if number != number:
        raise Refuted("the code gives nan")
    return mpc(number) if number.imag else mpfr(number.real)
