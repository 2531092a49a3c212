"""The rules of topics and problem sets, for `workings check`, which works on only some of a site's pages."""

from pathlib import Path

from workings.page import Fault
from workings.pipeline import Worked
from workings.reference.questions import questions_of
from workings.reference.rules import faults_of, repeated_names
from workings.scan import scan


def faults_in_bank(results: list[Worked], bank: dict[Path, str], root: Path) -> list[Fault]:
    """`bank` has every topic and problem set, with its path under docs/."""
    checked = {each.page.path: each for each in results if each.page.path in bank}
    faults = [fault for path, each in checked.items() for fault in faults_of(bank[path], each.page, each.verdicts)]
    questions = {path: questions_of(each.page) for path, each in checked.items()}
    names = {question.name.encode() for group in questions.values() for question in group}
    for path in sorted(bank.keys() - checked.keys()):
        if any(map(path.read_bytes().__contains__, names)):  # most pages need no scan
            questions[path] = questions_of(scan(path, root))
    return faults + [fault for fault in repeated_names(questions.items()) if fault.path in checked]
