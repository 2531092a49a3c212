"""Checks pages in warm worker processes, and answers from the cache what has not changed. It imports nothing heavy."""

import sys
from functools import cached_property
from pathlib import Path
from typing import cast

from ..cache import Cache, digest, unchanged, version_of
from ..page import Formula, Page
from ..workers import WorkerLost, Workers
from .service import wire
from .verdict import Verdict

PATIENCE_S = 120  # only a backstop: the work that a claim may take is counted, and ends well before


class Checker:
    def __init__(self, root: Path, cache: Cache, seed: int = 0) -> None:
        self._root, self._cache, self._seed = root.resolve(), cache, seed
        self._workers = Workers([sys.executable, "-P", "-m", "workings.equations.service.worker"])
        self.tied_files: set[str] = set()  # all that tied code has been seen to read

    @cached_property
    def _version(self) -> str:
        return digest(version_of([Path(__file__).parent]), str(self._root), self._seed)

    def check(self, page: Page) -> dict[Formula, Verdict]:
        """A verdict for every formula of the page. It may be called from several threads."""
        formulas, items = wire.formulas_of(page), wire.encode(page)
        if not formulas:
            return {}
        key = digest("equations", self._version, items)
        answer = cast(wire.Answer | None, self._cache.get(key))
        known = answer if answer and unchanged(answer["files"]) else None
        try:
            answer = known or self._ask(page, items)
        except WorkerLost as error:
            message = f"checking this page's equations ended early ({error}) or took over {PATIENCE_S} s"
            return {**dict.fromkeys(formulas, Verdict()), formulas[0]: Verdict(faults=((formulas[0].line, message),))}
        self.tied_files.update(answer["files"])
        verdicts = dict(zip(formulas, map(wire.verdict_of, formulas, answer["verdicts"]), strict=True))
        if not known and not any(formula.code and verdict.faults for formula, verdict in verdicts.items()):
            self._cache.put(key, answer)  # a failed tie may be mended by a file that does not exist yet
        return verdicts

    def _ask(self, page: Page, items: list[object]) -> wire.Answer:
        key = digest("claims", self._version, str(page.path))
        request = {"items": items, "root": str(self._root), "seed": self._seed, "known": self._cache.get(key) or {}}
        answer = cast(dict[str, object], self._workers.ask(request, PATIENCE_S))
        self._cache.put(key, answer.pop("outcomes"))
        return cast(wire.Answer, answer)

    def close(self) -> None:
        self._workers.close()
