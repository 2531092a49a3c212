"""A process that checks one page for each line of JSON that it reads."""

import json
import os
import sys
from dataclasses import asdict
from pathlib import Path

from ..document.pages import check_page
from ..document.trials import Record, Trials
from ..ties.project import project_files
from . import wire


def main() -> None:
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # whatever tied code prints must not be taken for an answer
    requests, sys.stdin = sys.stdin, Path(os.devnull).open()  # noqa: SIM115
    for line in requests:
        request = json.loads(line)
        known = {key: Record(*record) for key, record in request["known"].items()}
        page, trials = wire.decode(request["items"]), Trials(request["seed"], known)
        verdicts = check_page(page, Path(request["root"]), trials=trials)
        read = {path: seen for record in trials.records.values() for path, seen in record.files.items()}
        answer = {
            "verdicts": [asdict(verdicts[formula]) for formula in wire.formulas_of(page)],
            "outcomes": trials.records,
            "files": read | project_files(),
        }
        print(json.dumps(answer), file=answers, flush=True)


if __name__ == "__main__":
    main()
