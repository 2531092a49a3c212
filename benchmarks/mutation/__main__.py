"""Mutates the formulas of the site, and prints the survivors and a table. Exits with 1 below the target.

python -m benchmarks.mutation [--sample N --seed S] [--all] [PAGE ...]
"""

import argparse
import sys
from pathlib import Path

from benchmarks.mutation.recheck import REFUTED, SURVIVED
from benchmarks.mutation.run import TARGET, report, run, share_caught, site_pages
from workings.workers import CORES

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", type=Path, help="the whole site if none is given")
    parser.add_argument("--sample", type=int, help="run only this many mutants, chosen at random")
    parser.add_argument("--seed", type=int, default=0, help="of the sample")
    parser.add_argument("--jobs", type=int, default=CORES)
    parser.add_argument("--all", action="store_true", help="list every mutant that evaluation did not refute")
    options = parser.parse_args()
    fates = run([page.resolve() for page in options.pages] or site_pages(), options.sample, options.seed, options.jobs)
    print(report(fates, tuple({fate.outcome for fate in fates} - {REFUTED}) if options.all else (SURVIVED,)))
    sys.exit(share_caught(fates) < TARGET)
