"""Runs the mutants of the site on all cores, and sums up what became of them."""

import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from tqdm import tqdm

from benchmarks.mutation.recheck import REFUTED, SURVIVED, SYNTAX, UNDECIDED, Fate, fate_of, mutants_of
from workings.cache import digest
from workings.workers import CORES

ROOT = Path(__file__).parents[2]
HARMFUL = (REFUTED, UNDECIDED, SYNTAX, SURVIVED)
TARGET = 0.98


def site_pages() -> list[Path]:
    return sorted(path for path in (ROOT / "docs").rglob("*.md") if path.parent.name != "contributing")


def run(pages: list[Path], sample: int | None = None, seed: int = 0, jobs: int = CORES) -> list[Fate]:
    """A sample is drawn by the mutants' own text, so editing one formula leaves the rest of it as it was."""
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        mutants = [mutant for found in pool.map(partial(mutants_of, root=ROOT), pages) for mutant in found]
        if sample is not None:
            mutants = sorted(sorted(mutants, key=lambda mutant: digest(seed, mutant.text))[:sample])
        fates = pool.map(partial(fate_of, root=ROOT), mutants, chunksize=10)
        return list(tqdm(fates, total=len(mutants), unit=" mutants", mininterval=2))


def share_caught(fates: list[Fate]) -> float:
    """Among the mutants that change the meaning and can be read: a syntax error counts neither way."""
    counts = Counter(fate.outcome for fate in fates)
    caught = counts[REFUTED] + counts[UNDECIDED]
    return caught / max(caught + counts[SURVIVED], 1)


def report(fates: list[Fate], listed: tuple[str, ...] = (SURVIVED,)) -> str:
    lines = [
        f"{os.path.relpath(fate.mutant.path)}:{fate.line}: {fate.outcome}: {fate.excerpt}"
        for fate in fates
        if fate.outcome in listed
    ]
    counts = Counter((fate.outcome, kind) for fate in fates for kind in (fate.mutant.edit.kind, "all"))
    kinds = [*sorted({fate.mutant.edit.kind for fate in fates}), "all"]
    outcomes = [*HARMFUL, *sorted({fate.outcome for fate in fates}.difference(HARMFUL))]
    rows = [["Mutants", *kinds], ["---"] * (len(kinds) + 1)]
    rows += [[outcome, *(str(counts[outcome, kind]) for kind in kinds)] for outcome in outcomes]
    lines += ["", *(f"| {' | '.join(row)} |" for row in rows), ""]
    harmful = sum(counts[outcome, "all"] for outcome in HARMFUL)
    lines.append(f"{len(fates)} mutants, of which {harmful} are not shown to be harmless.")
    lines.append(f"Caught, leaving out syntax errors: {share_caught(fates):.2%}. The target is {TARGET:.0%}.")
    return "\n".join(lines)
