"""Takes pages through the one scan, then runs, checks and typesets them side by side."""

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from workings.blocks.limits import TIMEOUT_S
from workings.blocks.runner import Output, Runner
from workings.cache import Cache, digest, file_digest, unchanged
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

    @property
    def inputs(self) -> dict[str, str | None]:
        """The digests of the files that the page includes, and of those that its code read."""
        return {
            path: seen for output in self.outputs.values() for path, seen in output.read.items()
        } | self.page.includes


class Pipeline:
    """Keep one for as long as possible: its workers stay warm, and an unchanged page gives the same `Worked` again."""

    def __init__(self, root: Path, timeout: float = TIMEOUT_S) -> None:
        self.root, self.timeout = root, timeout
        cache = Cache(root / ".cache" / "workings")
        self.typesetter = Typesetter(cache)
        self._runner = Runner(root, timeout, cache)
        self._checker = Checker(root, cache)
        self._earlier: dict[tuple[Path, str | None], Worked] = {}

    def work(self, sources: Mapping[Path, str | None]) -> list[Worked]:
        """`sources` gives each page's text, or None to read it from its file."""
        keys = [(path, file_digest(path) if text is None else digest(text)) for path, text in sources.items()]
        kept = {key: worked for key in keys if (worked := self._earlier.get(key)) and self._still_holds(worked)}
        pools = [ThreadPoolExecutor(CORES) for _ in range(3)]
        try:
            new = [key for key in keys if key not in kept]
            started = {key: self._start(scan(key[0], self.root, sources[key[0]]), *pools) for key in new}
            progress = tqdm(new, "Running and checking", unit="page", delay=2, mininterval=1)
            self._earlier = kept | {key: started[key]() for key in progress}
        finally:
            for pool in pools:
                pool.shutdown(wait=False, cancel_futures=True)
        return [self._earlier[key] for key in keys]

    def close(self) -> None:
        for part in (self._runner, self.typesetter, self._checker):
            part.close()

    def _still_holds(self, worked: Worked) -> bool:
        if worked.faults or any(output.volatile for output in worked.outputs.values()) or not unchanged(worked.inputs):
            return False
        tied = any(formula.code for formula in worked.page.formulas)
        return not tied or self._checker.check(worked.page) == worked.verdicts

    def _start(self, page: Page, *pools: ThreadPoolExecutor) -> Callable[[], Worked]:
        """Returns a function that waits for the results."""
        running, typesetting, checking = pools
        lab = running.submit(self._runner.run_lab, page) if page.is_lab else None
        alone: list[Block | Figure] = [*([] if lab else page.all(Block)), *page.all(Figure)]
        runs = {item: running.submit(self._runner.run, page, item) for item in alone}
        drawings = typesetting.submit(self.typesetter.typeset, page)
        judgements = checking.submit(self._checker.check, page)

        def wait() -> Worked:
            outputs = {item: run.result() for item, run in runs.items()} | (lab.result() if lab else {})
            (typeset, typos), verdicts = drawings.result(), judgements.result()
            faults = [*page.faults, *typos, *(fault for output in outputs.values() for fault in output.faults)]
            for formula, verdict in verdicts.items():
                if formula in typeset:  # of a formula with a typo, the typo is the useful thing to say
                    faults += [Fault(page.path, line, message) for line, message in verdict.faults]
            return Worked(page, outputs, typeset, verdicts, sorted(set(faults)))

        return wait
