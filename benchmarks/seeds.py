"""Checks the whole site under other seeds. Prints each false alarm, and the CPU time that a claim takes.

python -m benchmarks.seeds [--seeds 20] [PAGE ...]
"""

import argparse
import os
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from multiprocessing import get_context
from pathlib import Path

from tqdm import tqdm

from benchmarks.mutation.run import ROOT, site_pages
from workings.equations.document.pages import check_page
from workings.equations.document.trials import Trials
from workings.page import Fault
from workings.scan import scan
from workings.workers import CORES


def check(job: tuple[Path, int]) -> tuple[list[str], list[tuple[float, str]]]:
    """The faults of one page under one seed, and the seconds of each claim."""
    path, seed = job
    trials = Trials(seed)
    verdicts = check_page(scan(path, ROOT), ROOT, trials=trials)
    faults = [f"seed {seed}: {Fault(path, *fault)}" for verdict in verdicts.values() for fault in verdict.faults]
    return faults, [(seconds, os.path.relpath(path)) for seconds in trials.seconds]


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", type=Path, help="the whole site if none is given")
    parser.add_argument("--seeds", type=int, default=20, help="how many, from 1 on; the build uses 0")
    parser.add_argument("--jobs", type=int, default=CORES)
    options = parser.parse_args()
    jobs = list(product([page.resolve() for page in options.pages] or site_pages(), range(1, options.seeds + 1)))
    alarms = 0
    times: list[tuple[float, str]] = []
    with ProcessPoolExecutor(options.jobs, get_context("spawn")) as pool:
        for faults, seconds in tqdm(pool.map(check, jobs), total=len(jobs), unit=" pages", mininterval=2):
            for fault in faults:
                tqdm.write(fault)
            alarms, times = alarms + len(faults), times + seconds
    print(f"{alarms} false alarms in {len(times)} checks of a claim, under {options.seeds} seeds.")
    if times:
        median, (slowest, page) = statistics.median(seconds for seconds, _ in times), max(times)
        print(f"CPU time of a claim: median {median * 1000:.1f} ms, slowest {slowest * 1000:.0f} ms (in {page}).")
    return alarms > 0


if __name__ == "__main__":
    sys.exit(main())
