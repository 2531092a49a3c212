"""Gives the output of a page's code, from the cache when nothing that it read has changed."""

import json
import os
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import cast

from workings.blocks import limits
from workings.blocks.job import Job, Result
from workings.cache import Cache, digest, file_digest, unchanged, version_of
from workings.page import Block, Fault, Figure, Page, is_page
from workings.workers import WorkerLost, Workers

TERMINAL_CODES = re.compile(r"\x1b\[[0-9;?]*[a-zA-Z]|(?<![^\n])[^\n]*\r(?=[^\r\n])|[\x00-\x08\x0b-\x1f]")
HINTS = {
    "NameError": "each block runs alone, so it must define and import all that it uses",
    "EOFError": "a block gets no input",
}


@dataclass(frozen=True)
class Output:
    text: str
    figures: list[str]  # SVG
    read: dict[str, str | None]  # the digests of the files that it depends on
    faults: list[Fault]
    volatile: bool = False  # it depends on something that has no digest


class Runner:
    """Without a cache, nothing at all is reused: each block gets a new interpreter."""

    def __init__(self, root: Path, timeout: float, cache: Cache | None) -> None:
        self._root, self._timeout = root, timeout
        self._cache = cache
        self._version = version_of([Path(__file__).parent, Path(__file__).parent.parent / "drawing.py"])
        self._workers = Workers([sys.executable, "-P", "-m", "workings.blocks.supervisor"])

    def run(self, page: Page, item: Block | Figure) -> Output:
        if isinstance(item, Block):
            result = self._result(item.code, session=item.session)
        else:
            result = self._result(f"from workings.drawing import draw\ndraw({item.function!r})\n")
        faults = [_located(page, item, line, message) for line, message in result["faults"]]
        return Output(_plain(result["text"]), result["figures"], result["read"], faults, result["volatile"])

    def run_lab(self, page: Page, data_files: Sequence[str] = ()) -> dict[Block | Figure, Output]:
        """The lab runs on copies of the files beside it, and of `data_files`, which are named from the root."""
        cells = [block for block in page.all(Block) if not block.session]
        data = _files_beside(page.path) | {name: self._root / name for name in data_files}
        if not cells:
            return {}
        if objection := _objection_to(data):
            awaited: dict[str, str | None] = {str(path): None for path in data.values()}
            return {cell: Output("", [], awaited, [Fault(page.path, 1, objection)]) for cell in cells}
        read = {str(path): file_digest(path) for path in data.values()}
        arguments = [cell.code for cell in cells], str(page.path.parent), {name: str(data[name]) for name in data}
        code = f"from workings.blocks.notebook import execute\nexecute{arguments!r}  # {digest(read)}\n"
        result = self._result(code, kernel=True)
        read |= result["read"]
        if result["faults"]:
            faults = [Fault(page.path, 1, message) for _, message in result["faults"]]
            return {cell: Output("", [], read, faults) for cell in cells}
        figures, failed = iter(result["figures"]), False
        outputs: dict[Block | Figure, Output] = {}
        results = json.loads(result["text"].rstrip().rpartition("\n")[2])
        for cell, (text, count, fault) in zip(cells, results, strict=True):
            faults = [Fault(page.path, cell.line, fault[:1000])] if fault and not failed else []
            outputs[cell] = Output(_plain(text), list(islice(figures, count)), read, faults, result["volatile"])
            failed = failed or bool(fault)  # later errors only follow from it
        return outputs

    def close(self) -> None:
        self._workers.close()

    def _result(self, code: str, *, session: bool = False, kernel: bool = False) -> Result:
        timeout = self._timeout * (limits.LAB_TIMEOUTS if kernel else 1)
        job = Job(code=code, root=str(self._root), timeout=timeout, session=session, fresh=not self._cache)
        key = digest(self._version, job)
        result = cast(Result | None, self._cache.get(key) if self._cache else None)
        if result and unchanged(result["read"]):
            return result
        try:
            result = cast(Result, self._workers.ask(job))
        except WorkerLost as error:
            faults = [(0, f"the process that was running this block died ({error})")]
            return {"text": "", "figures": [], "read": {}, "faults": faults, "volatile": True}
        if self._cache and not result["faults"] and not result["volatile"]:
            self._cache.put(key, result)
        return result


def _files_beside(lab: Path) -> dict[str, Path]:
    """All in the lab's folder and below it, other than pages and hidden files."""
    found = {}
    for folder, below, names in os.walk(lab.parent):
        below[:] = sorted(name for name in below if not name.startswith((".", "__pycache__")))
        for path in (Path(folder, name) for name in sorted(names) if not name.startswith(".")):
            if path.is_file() and not is_page(path):
                found[path.relative_to(lab.parent).as_posix()] = path
    return found


def _objection_to(data: dict[str, Path]) -> str | None:
    for name, path in data.items():
        if Path(name).is_absolute() or ".." in Path(name).parts or not path.is_file():
            return f"the data file {name} is not in this project: give its path from the folder of mkdocs.yml"
    if sum(path.stat().st_size for path in data.values()) > limits.DISK_BYTES:
        return f"the files beside a lab may hold {limits.DISK_BYTES:,} bytes: give it a folder of its own"
    return None


def _plain(text: str) -> str:
    """What a terminal would be left showing."""
    return TERMINAL_CODES.sub("", text)


def _located(page: Page, item: Block | Figure, line: int, message: str) -> Fault:
    message = message[:1000]
    if isinstance(item, Figure):
        return Fault(page.path, item.line, f"{item.function}: {message}")
    if hint := HINTS.get(message.partition(":")[0]):
        message += f" ({hint})"
    if not 1 <= line <= len(item.lines):
        return Fault(page.path, item.line, message)
    number, _, origin = item.lines[line - 1]
    return Fault(page.path, number, f"{message} (at {origin})" if origin else message)
