"""Takes pages through the one scan, then runs, checks and typesets them side by side."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from workings.blocks.limits import TIMEOUT_S
from workings.blocks.runner import Output, Runner
from workings.cache import Cache, Latest, digest, file_digest, unchanged, version_of
from workings.equations.checker import Checker
from workings.equations.verdict import Verdict
from workings.page import Block, Fault, Figure, Formula, Page
from workings.scan import scan
from workings.typeset import Typeset, Typesetter
from workings.workers import CORES

HERE = Path(__file__).parent
Source = tuple[Path, str | None]  # a page, and the digest of its text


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
        self.cache = Cache(root / ".cache" / "workings")
        self.typesetter = Typesetter(self.cache)
        self.data_files: Mapping[Path, Sequence[str]] = {}  # what each lab needs besides the files next to it
        self._runner = Runner(root, timeout, self.cache)
        self.checker = Checker(root, self.cache)
        self._earlier: dict[Source, Worked] = {}
        version = digest("scans", str(root), version_of([HERE / "page.py", HERE / "scan", HERE / "typeset"]))
        self._scans: Latest[tuple[Page, dict[Formula, Typeset]]] = Latest(self.cache, version)

    def work(self, sources: Mapping[Path, str | None]) -> list[Worked]:
        """`sources` gives each page's text, or None to read it from its file."""
        keys = [(path, file_digest(path) if text is None else digest(text)) for path, text in sources.items()]
        kept = {key: worked for key in keys if (worked := self._earlier.get(key)) and self._still_holds(worked)}
        pools = [ThreadPoolExecutor(CORES) for _ in range(3)]
        try:
            new = [key for key in keys if key not in kept]
            started = {key: self._start(key, sources[key[0]], *pools) for key in new}
            progress = tqdm(new, "Running and checking", unit="page", delay=2, mininterval=1)
            self._earlier = kept | {key: started[key]() for key in progress}
        finally:
            for pool in pools:
                pool.shutdown(wait=False, cancel_futures=True)
        return [self._earlier[key] for key in keys]

    def formulas_alone(self, page: Page) -> Worked:
        """Check and typeset the page's formulas, and run none of its code."""
        return _worked(page, {}, *self.typesetter.typeset(page), self.checker.check(page))

    def close(self) -> None:
        for part in (self._runner, self.typesetter, self.checker):
            part.close()

    def _still_holds(self, worked: Worked) -> bool:
        if worked.faults or any(output.volatile for output in worked.outputs.values()) or not unchanged(worked.inputs):
            return False
        if worked.page.is_lab and self._run_lab(worked.page) != worked.outputs:  # its folder may have a new file
            return False
        tied = any(formula.code for formula in worked.page.formulas)
        return not tied or self.checker.check(worked.page) == worked.verdicts

    def _run_lab(self, page: Page) -> dict[Block | Figure, Output]:
        cells = self._runner.run_lab(page, self.data_files.get(page.path, ()))
        alone: list[Block | Figure] = [*(block for block in page.all(Block) if block.session), *page.all(Figure)]
        return cells | {item: self._runner.run(page, item) for item in alone}

    def _start(self, source: Source, text: str | None, *pools: ThreadPoolExecutor) -> Callable[[], Worked]:
        """Returns a function that waits for the results.

        The scan and the drawings depend on the page and its includes alone, so they are kept whole. The runner and the
        checker are always asked, since only they know what else their answers depend on.
        """
        running, typesetting, checking = pools
        path, stamp = source
        kept = self._scans.get(str(path), str(stamp))
        kept = kept if kept and unchanged(kept[0].includes) else None
        page = kept[0] if kept else scan(path, self.root, text)
        lab = running.submit(self._run_lab, page) if page.is_lab else None
        alone: list[Block | Figure] = [] if lab else [*page.all(Block), *page.all(Figure)]
        runs = {item: running.submit(self._runner.run, page, item) for item in alone}
        judgements = checking.submit(self.checker.check, page)

        def draw() -> tuple[dict[Formula, Typeset], list[Fault]]:
            if kept:
                return kept[1], []
            typeset, typos = self.typesetter.typeset(page)
            saved_since = text is None and file_digest(path) != stamp
            if not (typos or page.faults or saved_since):
                self._scans.put(str(path), str(stamp), (page, typeset))
            return typeset, typos

        drawings = typesetting.submit(draw)

        def wait() -> Worked:
            outputs = lab.result() if lab else {item: run.result() for item, run in runs.items()}
            return _worked(page, outputs, *drawings.result(), judgements.result())

        return wait


def _worked(
    page: Page,
    outputs: dict[Block | Figure, Output],
    typeset: dict[Formula, Typeset],
    typos: list[Fault],
    verdicts: dict[Formula, Verdict],
) -> Worked:
    faults = [*page.faults, *typos, *(fault for output in outputs.values() for fault in output.faults)]
    for formula, verdict in verdicts.items():
        if formula in typeset:  # of a formula with a typo, the typo is the useful thing to say
            faults += [Fault(page.path, line, message) for line, message in verdict.faults]
    return Worked(page, outputs, typeset, verdicts, sorted(set(faults)))
