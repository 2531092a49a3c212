"""Finds out, from inside the process that runs a block or tied code, what its result depends on."""

import json
import os
import site
import sys
import sysconfig
from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path

from workings.cache import file_digest

# Their versions are in every key. Windows counts the whole environment as a site folder, and it may hold the project.
LIBRARIES = (
    Path(__file__).parent.parent,
    Path(os.__file__).parent,
    *(folder for folder in site.getsitepackages() if folder != sys.prefix),
    site.getusersitepackages(),
    sysconfig.get_path("scripts"),
    "/proc",
    "/dev",
)
UNSEEN = {"subprocess.Popen", "os.system", "os.exec", "os.posix_spawn", "socket.connect"}
LOOKING = [(os, "stat"), (os.path, "exists"), (os.path, "isfile"), (os.path, "isdir")]  # these raise no audit event


def report(folder: Path, *event: object) -> None:
    with (folder / "report").open("a", encoding="utf-8") as events:
        events.write(json.dumps(event) + "\n")


class Inputs:
    """Tells of each file that the code reads or looks for, other than the libraries' and those in its `own` folders."""

    def __init__(self, root: str, read: Callable[[str], object], unseen: Callable[[], object], *own: Path) -> None:
        self._root, self._read, self._unseen = root, read, unseen
        self._ignored = tuple(f"{each}{os.sep}" for each in (*LIBRARIES, *own))
        self.seen: set[str] = set()
        self.listening = True

    def watch(self) -> None:
        """For the rest of the process. Also lets the code import from the root."""
        sys.dont_write_bytecode = True
        sys.path.insert(0, self._root)
        sys.meta_path.insert(0, self)
        sys.addaudithook(self.audit)
        for module, name in LOOKING:
            setattr(module, name, self._noting(getattr(module, name)))

    def find_spec(self, name: str, path: Sequence[str] | None = None, target: object = None) -> None:
        """An import also depends on the files that would take its place, were they there."""
        if name not in sys.stdlib_module_names:
            for folder in filter(self._outside, list(sys.path if path is None else path)):
                stem = Path(folder, name.rpartition(".")[2])
                for candidate in (stem, f"{stem}.py", stem / "__init__.py"):
                    self._note(self._outside(candidate))

    def audit(self, event: str, arguments: tuple[object, ...]) -> None:
        if not self.listening:
            return
        if event == "open" and (path := self._outside(arguments[0])):
            if path.endswith(".pyc"):
                raise OSError("read the source: bytecode can be stale for a second after an edit")
            self._note(path)
        elif self._is_untraceable(event, arguments):
            self._unseen()

    def _is_untraceable(self, event: str, arguments: tuple[object, ...]) -> bool:
        """What another program or SQLite reads is unseen, and a folder's listing has no digest."""
        if event == "sqlite3.connect":
            return bool(self._outside(arguments[0])) or str(arguments[0]).startswith("file:")
        if event in ("os.listdir", "os.scandir"):
            importing = sys._getframe(2).f_globals.get("__name__", "").startswith(("importlib", "_frozen_importlib"))
            return not importing and bool(self._outside(arguments[0] or "."))
        return event in UNSEEN

    def _noting(self, look: Callable[..., object]) -> Callable[..., object]:
        @wraps(look)
        def noted(*arguments: object, **options: object) -> object:
            if arguments and (path := self._outside(arguments[0])) and path.startswith(self._root + os.sep):
                self._note(path)
            return look(*arguments, **options)

        return noted

    def _outside(self, name: object) -> str | None:
        """The absolute path, if this names a file that is neither the block's own nor a library's."""
        if not isinstance(name, str | bytes | os.PathLike):
            return None
        path = os.path.abspath(os.fsdecode(name))  # noqa: PTH100
        return None if (path + os.sep).startswith(self._ignored) else path

    def _note(self, path: str | None) -> None:
        if path and path not in self.seen:
            self.seen.add(path)
            self._read(path)


def report_inputs(folder: Path, root: str, watcher: str) -> None:
    def read(path: str) -> None:
        report(folder, "read", path, file_digest(path))

    report(folder, "watcher", watcher)
    Inputs(root, read, lambda: report(folder, "volatile", watcher), folder).watch()
