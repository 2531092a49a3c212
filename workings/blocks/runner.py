"""Gives the output of a block or a figure, from the cache when nothing that it read has changed."""

import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from workings.cache import Cache, digest, unchanged, version_of
from workings.page import Block, Fault, Figure, Page
from workings.workers import WorkerLost, Workers

TERMINAL_CODES = re.compile(r"\x1b\[[0-9;?]*[a-zA-Z]|[\x00-\x08\x0b-\x1f]")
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
    """With `fresh`, each block gets a new interpreter, and nothing is cached."""

    def __init__(self, root: Path, cache: Cache, timeout: float, *, fresh: bool = False) -> None:
        self._settings = {"root": str(root), "timeout": timeout, "fresh": fresh}
        self._cache = None if fresh else cache
        self._version = version_of([Path(__file__).parent, Path(__file__).parent.parent / "drawing.py"])
        self._workers = Workers([sys.executable, "-P", "-m", "workings.blocks.supervisor"])

    def run(self, page: Page, item: Block | Figure) -> Output:
        if isinstance(item, Block):
            result = self._result(item.code, item.session)
        else:
            result = self._result(f"from workings.drawing import draw\ndraw({item.function!r})\n", False)
        faults = [_located(page, item, line, message) for line, message in result["faults"]]
        return Output(TERMINAL_CODES.sub("", result["text"]), result["figures"], result["read"], faults, result["volatile"])

    def close(self) -> None:
        self._workers.close()

    def _result(self, code: str, session: bool) -> dict[str, Any]:
        job = {"code": code, "session": session, **self._settings}
        key = digest(self._version, job)
        result = self._cache and self._cache.get(key)
        if result and unchanged(result["read"]):
            return result
        try:
            result = self._workers.ask(job)
        except WorkerLost as error:
            faults = [(0, f"the process that was running this block died ({error})")]
            return {"text": "", "figures": [], "read": {}, "faults": faults, "volatile": True}
        if self._cache and not result["faults"] and not result["volatile"]:
            self._cache.put(key, result)
        return result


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
