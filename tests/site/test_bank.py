"""The site's own questions can all be practised, and most mark the reader's answer."""

from pathlib import Path

from workings.reference.questions import questions_of
from workings.reference.rules import is_in_bank
from workings.scan import scan

DOCS = Path(__file__).resolve().parents[2] / "docs"


def test_every_question_has_a_name_and_two_in_three_a_final_answer():
    pages = [path for path in DOCS.rglob("*.md") if is_in_bank(path.relative_to(DOCS).as_posix())]
    questions = [question for path in pages for question in questions_of(scan(path, DOCS.parent))]
    assert [question.statement for question in questions if not question.said("name")] == []
    assert 3 * sum(bool(question.final) for question in questions) >= 2 * len(questions) > 0
