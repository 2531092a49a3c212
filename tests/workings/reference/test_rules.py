import pytest

from workings.reference.rules import faults_of_topic, is_topic
from workings.scan import scan

RESULT = "# Title\n\n!!! result\n\n    It holds.\n\n"
ANSWERED = "\n\n    Why?\n\n    ??? answer\n\n        Because.\n\n"
GOOD = f'!!! question "Easy"{ANSWERED}'


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (RESULT + GOOD + GOOD, []),
        (RESULT + "````markdown\n!!! question\n\n!!! result\n````\n", []),
        ("# Title\n\n" + GOOD, [(1, "needs its main result")]),
        ("# Title\n\n```text\n!!! result\n```\n", [(1, "needs its main result")]),
        (RESULT + "!!! result\n\n    Again.\n", [(7, "this is another")]),
        (RESULT + f"!!! question{ANSWERED}", [(7, "grade")]),
        (RESULT + GOOD + f'!!! question "Tricky"{ANSWERED}', [(15, "grade")]),
        (RESULT + f'??? question "Easy"{ANSWERED}', [(7, "grade")]),
        (RESULT + GOOD + '!!! question "Easy"\n\n    Why?\n\n' + GOOD, [(15, "no answer")]),
        (RESULT + '!!! question "Hard"\n\n    Why?\n\n??? answer\n\n    Not inside.\n', [(7, "no answer")]),
        (RESULT + '!!! question "Hard"\n\n    Why?\n\n    !!! answer\n\n        Not folded.\n', [(7, "no answer")]),
        ("---\ndescription: D.\n---\n" + RESULT + '!!! question "Hard"\n\n    Why?\n', [(10, "no answer")]),
    ],
)
def test_faults_name_their_line(tmp_path, text, expected):
    (tmp_path / "page.md").write_text(text)
    faults = list(faults_of_topic(scan(tmp_path / "page.md", tmp_path)))
    assert [fault.line for fault in faults] == [line for line, _ in expected]
    assert all(words in fault.message for fault, (_, words) in zip(faults, expected, strict=True))


def test_which_pages_are_topics():
    names = ["index.md", "notation.md", "puzzles/index.md", "puzzles/dice.md", "labs/a.py", "contributing/tests.md"]
    assert [name for name in names if is_topic(name)] == ["puzzles/dice.md"]
