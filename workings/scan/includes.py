"""`--8<-- "file"`, spelled as in pymdownx.snippets, but every way of going wrong is a fault."""

import re
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from workings.cache import file_digest
from workings.page import Line, Page

MARKER = re.compile(r"[ \t]*(?P<escape>;*)-+8<-+(?P<target>.*)")
QUOTED = re.compile(r"""[ \t]+(?P<quote>["'])(?P<target>.+)(?P=quote)""")
TARGET = re.compile(r"(?P<file>[^:]+)(?::(?P<section>[A-Za-z][\w-]*)|:(?P<first>\d*)(?::(?P<last>\d*))?)?")
SECTION = re.compile(r"(?<!;)-+8<-+[ \t]+\[[ \t]*(start|end)[ \t]*:[ \t]*([\w-]+)[ \t]*\]")
MAX_INCLUDED_BYTES = 1_000_000


class BadInclude(Exception):
    pass


class Includes:
    def __init__(self, page: Page, root: Path) -> None:
        self._page = page
        self._root = root.resolve()
        self._budget = MAX_INCLUDED_BYTES
        self._list: Line | None = None  # a bare marker, which opens a list of files

    def expand(self, line: Line) -> list[Line] | None:
        """The lines that an include stands for, which may hold includes in turn; None for any other line."""
        marker = MARKER.fullmatch(line.text.rstrip())
        if self._list and line.origin == self._list.origin and not marker:
            target = line.text.strip()
        elif not marker or marker["escape"]:
            return None
        elif not marker["target"]:
            self._list = None if self._list else line
            return []
        elif quoted := QUOTED.fullmatch(marker["target"]):
            target = quoted["target"]
        else:
            self._page.fault(line.number, 'write an include as --8<-- "path/to/file", in straight quotes')
            return []
        try:
            name, lines = self._read(target, line.origin) if target and target[0] != ";" else ("", [])
        except BadInclude as error:
            self._page.fault(line.number, f"{error} (in {line.origin})" if line.origin else str(error))
            return []
        indent, via = line.text.removesuffix(line.text.lstrip()), f" < {line.origin}" if line.origin else ""
        return [Line(line.number, indent + text, f"{name}:{number}{via}") for number, text in lines]

    @contextmanager
    def apart(self) -> Iterator[None]:
        """For a fence or a display, which has its own lists even in a file that a list includes."""
        around, self._list = self._list, None
        yield
        self.finish()
        self._list = around

    def finish(self) -> None:
        if self._list:
            self._page.fault(self._list.number, "this list of includes is never closed: end it with --8<--")
        self._list = None

    def _read(self, target: str, origin: str) -> tuple[str, list[tuple[int, str]]]:
        parts = TARGET.fullmatch(target)
        if not parts:
            raise BadInclude(f"cannot include {target}: give a file, file:section or file:first:last, in this project")
        name = parts["file"].replace("\\", "/")
        named = self._root / name  # the page depends on this name, wherever a symbolic link may lead later
        path = named.resolve()
        if not path.is_relative_to(self._root):
            raise BadInclude(f"cannot include {name}: it is outside the project")
        if any(part.startswith(".") for part in path.relative_to(self._root).parts if part != ".github"):
            raise BadInclude(f"cannot include {name}: hidden files may hold secrets, and are never published")
        if any(step.startswith(f"{name}:") for step in origin.split(" < ")):
            raise BadInclude(f"{name} includes itself")
        if not path.is_file():
            self._page.includes[str(named)] = None
            raise BadInclude(f"cannot include {name}: no such file (paths start at the folder of mkdocs.yml)")
        self._budget -= path.stat().st_size
        if self._budget < 0:
            raise BadInclude(f"cannot include {name}: a page may include at most {MAX_INCLUDED_BYTES:,} bytes")
        self._page.includes[str(named)] = file_digest(path)
        try:
            lines = list(enumerate(path.read_text("utf-8-sig").removesuffix("\n").split("\n"), 1))
        except (OSError, UnicodeDecodeError) as error:
            raise BadInclude(f"cannot include {name}: it is not readable UTF-8 text ({error})") from None
        if parts["section"]:
            lines = _section(lines, parts["section"], name)
        elif parts["first"] is not None:
            first, last = int(parts["first"] or 1), int(parts["last"] or len(lines))
            if not 1 <= first <= last <= len(lines):
                raise BadInclude(f"cannot include lines {first} to {last} of {name}, which has {len(lines)}")
            lines = lines[first - 1 : last]
        lines = [(number, text) for number, text in lines if not SECTION.search(text)]
        if not any(text.strip() for _, text in lines):
            raise BadInclude(f"cannot include {target}: it is empty")
        return name, lines


def unescaped(text: str) -> str:
    """`;--8<--` shows the marker itself."""
    marker = MARKER.fullmatch(text)
    return text.replace(";", "", 1) if marker and marker["escape"] else text


def _section(lines: list[tuple[int, str]], section: str, name: str) -> list[tuple[int, str]]:
    marks = [(mark[1], number) for number, text in lines if (mark := SECTION.search(text)) and mark[2] == section]
    if [end for end, _ in marks] != ["start", "end"]:
        raise BadInclude(f"{name} must have one [start:{section}] marker and, below it, one [end:{section}]")
    inside = lines[marks[0][1] : marks[1][1] - 1]
    texts = textwrap.dedent("\n".join(text for _, text in inside)).split("\n")
    return [(number, text) for (number, _), text in zip(inside, texts, strict=False)]
