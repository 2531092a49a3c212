"""Takes pages through the one scan, then runs, checks and typesets them side by side."""

from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tqdm import tqdm

from workings.blocks.limits import TIMEOUT_S
from workings.blocks.runner import Output, Runner
from workings.cache import Cache
from workings.equations.checker import Checker
from workings.equations.verdict import Verdict
from workings.page import Block, Fault, Figure, Formula, Page
from workings.scan import scan
from workings.typeset import Typeset, Typesetter
from workings.workers import CORES


@dataclass(eq=False)
class Worked:
    """A page, and everything that was worked out from it."""

    page: Page
    outputs: dict[Block | Figure, Output]
    typeset: dict[Formula, Typeset]
    verdicts: dict[Formula, Verdict]
    faults: list[Fault]


def cache_of(root: Path) -> Cache:
    return Cache(root / ".cache" / "workings")


class Pipeline:
    """Keep one for as long as possible: its workers stay warm."""

    def __init__(self, root: Path, timeout: float = TIMEOUT_S) -> None:
        self.root, self.timeout = root, timeout
        cache = cache_of(root)
        self._runner = Runner(root, cache, timeout)
        self.typesetter = Typesetter(cache)
        self._checker = Checker(root, cache)

    def work(self, sources: Mapping[Path, str | None]) -> list[Worked]:
        """`sources` gives each page's text, or None to read it from its file."""
        pages = [scan(path, self.root, text) for path, text in sources.items()]
        running, typesetting, checking = pools = [ThreadPoolExecutor(CORES) for _ in range(3)]
        try:
            started = [
                (
                    {item: running.submit(self._runner.run, page, item) for item in page.all(Block) + page.all(Figure)},
                    typesetting.submit(self.typesetter.typeset, page),
                    checking.submit(self._checker.check, page),
                )
                for page in pages
            ]
            progress = tqdm(pages, "Running and checking", unit="page", delay=2, mininterval=1, leave=False)
            return [_gathered(page, *futures) for page, futures in zip(progress, started, strict=True)]
        finally:
            for pool in pools:
                pool.shutdown(wait=False, cancel_futures=True)

    def close(self) -> None:
        for part in (self._runner, self.typesetter, self._checker):
            part.close()


def _gathered(page: Page, running: dict[Any, Future[Output]], typesetting: Future[Any], checking: Future[Any]) -> Worked:
    outputs = {item: future.result() for item, future in running.items()}
    typeset, typos = typesetting.result()
    verdicts: dict[Formula, Verdict] = checking.result()
    faults = [*page.faults, *typos, *(fault for output in outputs.values() for fault in output.faults)]
    for formula, verdict in verdicts.items():
        if formula in typeset:  # of a formula with a typo, the typo is the useful thing to say
            faults += [Fault(page.path, line, message) for line, message in verdict.faults]
    return Worked(page, outputs, typeset, verdicts, sorted(set(faults)))
