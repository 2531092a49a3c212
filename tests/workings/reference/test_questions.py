import pytest

from workings.equations.verdict import Verdict
from workings.reference.questions import questions_of
from workings.reference.rules import faults_of, repeated_names
from workings.scan import scan

SET = "dice/problems/set.md"
HINT = "    ??? hint\n\n        Count.\n\n"
FINAL = "<!-- final -->\n        <!-- code: stories.roll -->\n        $$\n        3 + 3 = 6\n        $$"
GOOD = (
    '!!! question "Easy"\n\n    <!-- name: one-six -->\n    <!-- taught: ../rolls.md -->\n    How many?\n\n'
    f"{HINT}    ??? answer\n\n        First $1 + 1 = 2$.\n\n        {FINAL}\n\n"
)
CHECKED = Verdict(checked=1, value=6)


@pytest.fixture
def page_of(tmp_path):
    (tmp_path / "dice/problems").mkdir(parents=True)
    (tmp_path / "dice/rolls.md").touch()
    return lambda text, name=SET: scan(tmp_path / name, tmp_path, text)


def said(page, verdict=CHECKED):
    return [(fault.line, fault.message) for fault in faults_of(SET, page, dict.fromkeys(page.formulas, verdict))]


@pytest.mark.parametrize(
    "final", [FINAL, "So <!--final--> $3 + 3 = 6$, not $7$.", "<!-- Final -->\n\n        $$3 + 3 = 6$$"]
)
def test_the_final_answer_is_the_formula_after_the_mark(page_of, final):
    page = page_of(GOOD.replace(FINAL, final).replace("How many?", "Is `<!-- name: x -->` <!-- TODO: ask --> read?"))
    [question] = questions_of(page)
    assert (question.name, question.final.tex, said(page)) == ("one-six", "3 + 3 = 6", [])


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("<!-- name: one-six -->", "", 1, "name this question"),
        ("one-six", "One six", 1, "cannot be a name"),
        ("one-six", "", 1, "is empty"),
        ("taught: ../rolls.md", "name: other", 1, "one 'name' mark"),
        ("taught:", "tuaght:", 1, "write 'taught'"),
        ("../rolls.md", "rolls.md", 1, "names no topic"),
        ("taught: ../rolls.md", "follows: one-six", 1, "a question above"),
        ("How many?", "", 1, "asks nothing"),
        ("How many?", "<!-- final --> $1$?", 1, "belongs in the answer"),
        ('"Easy"', '#six "Easy"', 1, "only the box's kind"),
        (HINT, "", 1, "no hint"),
        (HINT, HINT * 3, 15, "at most 2"),
        ("??? hint", "!!! hint", 7, "show at once"),
        ("??? answer", "???+ answer", 11, "show at once"),
        ("??? hint", "??? hints", 7, "write ??? hint"),
        (FINAL, f"{FINAL}\n\n{HINT}", 21, "below the answer"),
        (FINAL, "??? hint", 15, "inside another box"),
        (FINAL, "!!! final", 15, "no final box"),
        (FINAL, '!!! question "Hard"', 15, "cannot stand in another"),
        (FINAL, "<!-- final --> It is $6$.", 1, "straight before"),
        (FINAL, "<!-- final: 6 -->", 1, "nothing else in it"),
        (FINAL, f"{FINAL}\n\n<!-- name: lost -->", 1, "outside any question"),
        (FINAL, f"{FINAL}\n\n!!! result", 21, "holds only questions"),
        (GOOD, "# Empty\n", 1, "needs a !!! question"),
    ],
)
def test_each_mistake_is_named(page_of, old, new, line, words):
    assert line in [at for at, message in said(page_of(GOOD.replace(old, new))) if words in message]


@pytest.mark.parametrize(
    ("verdict", "words"), [(Verdict(value=6), "is not checked"), (Verdict(checked=1), "no value to mark by")]
)
def test_a_final_answer_must_be_a_checked_number(page_of, verdict, words):
    [(line, message)] = said(page_of(GOOD), verdict)
    assert line == 18
    assert words in message


def test_a_repeated_name_is_a_fault_at_both_places(page_of):
    pages = [page_of(GOOD + GOOD.replace("one-six", "other")), page_of("\n" + GOOD, "dice/rolls.md")]
    first, second = repeated_names((page.path, questions_of(page)) for page in pages)
    assert [(fault.path.name, fault.line) for fault in (first, second)] == [("set.md", 1), ("rolls.md", 2)]
    assert "rolls.md:2 is also named one-six" in first.message
