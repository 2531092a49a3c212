"""A process that checks one page for each line of JSON that it reads."""

import json
import os
import sys
from dataclasses import astuple
from pathlib import Path

from workings.equations import wire
from workings.equations.judging import python
from workings.equations.pages import check_page
from workings.equations.trials import Trials


def main() -> None:
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # whatever tied code prints must not be taken for an answer
    requests, sys.stdin = sys.stdin, Path(os.devnull).open()  # noqa: SIM115
    for line in requests:
        request = json.loads(line)
        page, trials = wire.decode(request["items"]), Trials(request["seed"], request["known"])
        verdicts = check_page(page, Path(request["root"]), trials=trials)
        answer = {
            "verdicts": [astuple(verdicts[formula]) for formula in wire.formulas_of(page)],
            "outcomes": trials.outcomes,
            "files": python.project_files(),
        }
        print(json.dumps(answer), file=answers, flush=True)


if __name__ == "__main__":
    main()
