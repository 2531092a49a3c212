"""The project's own Python functions: loading them afresh, and calling them."""

import importlib
import inspect
import io
import os
import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.machinery import ModuleSpec, PathFinder
from operator import attrgetter, methodcaller
from pathlib import Path
from types import CodeType

from ...blocks.inputs import Inputs
from ...cache import file_digest
from ..numerics.refusals import Refusal, Undefined, Unreadable

INSTALLED = "snippets"
_loaded: dict[str, str | None] = {}  # the files that tied code has imported or opened, with their digests
_modules: set[str] = set()
# Code that reads what has no digest, such as a folder's listing, depends on a file that never matches.
_inputs = Inputs(
    "", lambda path: _loaded.update({path: file_digest(path)}), lambda: _loaded.update({os.devnull: "unseen"})
)


@dataclass(frozen=True)
class Target:
    name: str
    function: Callable[..., object]
    root: Path
    picks: tuple[int | str, ...] = ()  # the part of the result that is meant, such as [1] or .slope

    @cached_property
    def parameters(self) -> list[inspect.Parameter]:
        return list(inspect.signature(self.function).parameters.values())

    @cached_property
    def _annotated(self) -> dict[str, str]:
        return {parameter.name: str(parameter.annotation) for parameter in self.parameters}

    def annotations(self, keywords: tuple[str | None, ...]) -> list[str]:
        in_order = [*self._annotated.values(), *[""] * len(keywords)]
        return [self._annotated.get(keyword, "") if keyword else in_order[at] for at, keyword in enumerate(keywords)]

    def call(self, positional: list[object], named: dict[str, object]) -> object:
        try:
            with _running_in(self.root), warnings.catch_warnings(action="ignore"):
                result = self.function(*positional, **named)
                for pick in self.picks:
                    result = (methodcaller("__getitem__", pick) if isinstance(pick, int) else attrgetter(pick))(result)
                return result
        except Refusal:
            raise
        except (Exception, SystemExit) as error:
            raise Undefined(f"the code raised {type(error).__name__}: {error}") from error


def project_files() -> dict[str, str | None]:
    """What the functions loaded so far depend on."""
    return dict(_loaded)


def forget_project() -> None:
    """Makes the next tie import the project's code as it now is."""
    for name in _modules:
        sys.modules.pop(name, None)
    _modules.clear()
    _loaded.clear()
    _inputs.seen.clear()
    importlib.invalidate_caches()


def load(dotted: str, root: Path) -> Target:
    module_name, _, name = dotted.rpartition(".")
    top = module_name.partition(".")[0]
    if not top or (top != INSTALLED and not PathFinder.find_spec(top, [str(root)])):
        raise Unreadable(f"{dotted} is not in the {INSTALLED} package or in a module under the project's root")
    try:
        with _running_in(root):
            module = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        raise Unreadable(f"importing {module_name} raised {type(error).__name__}: {error}") from error
    function = getattr(module, name, None)
    if not callable(function) or not _is_project_file(module.__file__, module_name, root):
        raise Unreadable(f"the project's module {module_name} has no function {name}")
    return Target(dotted, function, root)


def _is_project_file(file: str | None, module: str, root: Path) -> bool:
    top = module.partition(".")[0]
    return top == INSTALLED or any(Path(file or "").is_relative_to(root / place) for place in (top, f"{top}.py"))


class _FromSource(importlib.machinery.SourceFileLoader):
    """A .pyc is trusted by the second and the size, so a quick edit could leave a stale one in use."""

    def get_code(self, fullname: str) -> CodeType:
        _loaded[self.path] = file_digest(self.path)
        _modules.add(fullname)
        return self.source_to_code(self.get_data(self.path), self.path)


@dataclass
class _Finder:
    root: Path

    def find_spec(self, name: str, path: Sequence[str] | None = None, _target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path)
        if spec and name.partition(".")[0] != "workings" and _is_project_file(spec.origin, name, self.root):
            if spec.origin and spec.origin.endswith(".py"):
                spec.loader = _FromSource(name, spec.origin)
            return spec
        if spec and spec.origin is None and (self.root / name.partition(".")[0]).is_dir():
            _modules.add(name)
        return None


@cache
def _start_listening() -> None:
    sys.addaudithook(_inputs.audit)


@contextmanager
def _running_in(root: Path) -> Iterator[None]:
    """Inside it the project's modules can be imported, what is printed is dropped, and what is read is noted."""
    _start_listening()
    sys.path.insert(0, str(root))
    sys.meta_path.insert(0, finder := _Finder(root))
    _inputs.listening = True
    try:
        with redirect_stdout(io.StringIO()):
            yield
    finally:
        _inputs.listening = False
        sys.meta_path.remove(finder)
        sys.path.remove(str(root))
