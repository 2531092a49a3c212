"""Gives the output of a page's code, from the cache when nothing that it read has changed."""

import json
import re
import sys
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from workings.blocks import limits
from workings.cache import Cache, digest, unchanged, version_of
from workings.page import Block, Fault, Figure, Page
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
        self._settings = {"root": str(root), "timeout": timeout, "fresh": not cache, "session": False}
        self._lab_timeout = timeout * limits.LAB_TIMEOUTS
        self._cache = cache
        self._version = version_of([Path(__file__).parent, Path(__file__).parent.parent / "drawing.py"])
        self._workers = Workers([sys.executable, "-P", "-m", "workings.blocks.supervisor"])

    def run(self, page: Page, item: Block | Figure) -> Output:
        if isinstance(item, Block):
            result = self._result(code=item.code, session=item.session)
        else:
            result = self._result(code=f"from workings.drawing import draw\ndraw({item.function!r})\n")
        faults = [_located(page, item, line, message) for line, message in result["faults"]]
        return Output(_plain(result["text"]), result["figures"], result["read"], faults, result["volatile"])

    def run_lab(self, page: Page) -> dict[Block | Figure, Output]:
        cells = page.all(Block)
        code = f"from workings.blocks.notebook import execute\nexecute({[cell.code for cell in cells]!r})\n"
        result = self._result(code=code, timeout=self._lab_timeout, kernel=True)
        if result["faults"]:
            faults = [Fault(page.path, 1, message) for _, message in result["faults"]]
            return {cell: Output("", [], result["read"], faults) for cell in cells}
        figures, failed = iter(result["figures"]), False
        outputs: dict[Block | Figure, Output] = {}
        for cell, (text, count, fault) in zip(cells, json.loads(result["text"].splitlines()[-1]), strict=True):
            faults = [Fault(page.path, cell.line, fault)] if fault and not failed else []  # later ones only follow
            outputs[cell] = Output(_plain(text), list(islice(figures, count)), result["read"], faults)
            failed = failed or bool(fault)
        return outputs

    def close(self) -> None:
        self._workers.close()

    def _result(self, *, kernel: bool = False, **job: Any) -> dict[str, Any]:
        job = self._settings | job
        key = digest(self._version, job)
        result = self._cache and self._cache.get(key)
        if result and unchanged(result["read"]):
            return result
        try:
            result = self._workers.ask(job)
        except WorkerLost as error:
            faults = [(0, f"the process that was running this block died ({error})")]
            return {"text": "", "figures": [], "read": {}, "faults": faults, "volatile": True}
        # A kernel is another program, but it reports what it reads.
        if self._cache and not result["faults"] and (kernel or not result["volatile"]):
            self._cache.put(key, result)
        return result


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
