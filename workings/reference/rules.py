"""What topics and problem sets must hold, so that practice and the formula sheet can be made from them."""

import math
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path

from workings.equations.verdict import Verdict
from workings.page import Fault, Formula, Page
from workings.reference.questions import MARKS, Question, comments_of, question_around, questions_of

GRADES = ("Easy", "Medium", "Hard")
MOST_HINTS = 2
NAME = re.compile(r"(?=.{3,60}$)[a-z0-9]+(-[a-z0-9]+)*")
OPENING = re.compile(r'[!?+] ?[\w -]+( ".*")?$')
TOPIC = re.compile(r"(?!labs/|contributing/)[^/]+/(?!index\.md$)[^/]+\.md")
PROBLEM_SET = re.compile(r"[^/]+/problems/[^/]+\.md")


def is_topic(name: str) -> bool:
    """`name` is a page's path under docs/."""
    return bool(TOPIC.fullmatch(name))


def is_problem_set(name: str) -> bool:
    return bool(PROBLEM_SET.fullmatch(name))


def is_in_bank(name: str) -> bool:
    return is_topic(name) or is_problem_set(name)


def faults_of(name: str, page: Page, verdicts: Mapping[Formula, Verdict]) -> Iterator[Fault]:
    """Of a topic or a problem set, all that can be told from the page alone."""
    yield from faults_of_topic(page) if is_topic(name) else _faults_of_problem_set(page)
    docs = page.path.parents[name.count("/")]
    for question in questions_of(page):
        if (final := question.final) and (mistake := _mistake_in_final(verdicts.get(final, Verdict()))):
            yield Fault(page.path, final.line, mistake)
        if taught := question.said("taught"):
            path = Path(os.path.normpath(page.path.parent / taught))
            if not (path.is_relative_to(docs) and is_topic(path.relative_to(docs).as_posix()) and path.is_file()):
                message = f"'taught: {taught}' names no topic: give the path from this file to a topic's .md file"
                yield Fault(page.path, question.box.line, message)


def faults_of_topic(page: Page) -> Iterator[Fault]:
    results = [box for box in page.boxes if box.kind == "result"]
    if not results:
        yield Fault(page.path, 1, "a topic needs its main result in a !!! result box, which the formula sheet gathers")
    for box in results[1:]:
        yield Fault(page.path, box.line, "a topic has one result box, for the formula sheet, and this is another")
    yield from _faults_of_questions(page, named=False)


def repeated_names(pages: Iterable[tuple[Path, list[Question]]]) -> Iterator[Fault]:
    """A fault at each of the questions that share a name."""
    places: dict[str, list[Fault]] = {}
    for path, questions in pages:
        for question in questions:
            if name := question.said("name"):
                places.setdefault(name, []).append(Fault(path, question.box.line, ""))
    for name, shared in places.items():
        for here, other in zip(shared, shared[1:] + shared[:1], strict=True):
            if here is not other:
                message = f"the question at {other.file}:{other.line} is also named {name}: rename the newer one"
                yield Fault(here.path, here.line, message)


def _faults_of_problem_set(page: Page) -> Iterator[Fault]:
    if not questions_of(page):
        yield Fault(page.path, 1, "a problem set needs a !!! question box")
    for box in page.boxes:
        if box.kind == "result":
            yield Fault(page.path, box.line, "a problem set holds only questions: put this result on a topic's page")
    yield from _faults_of_questions(page, named=True)


def _faults_of_questions(page: Page, *, named: bool) -> Iterator[Fault]:
    earlier: set[str] = set()
    for row in page.rows:
        opening = "".join(map(str, row.pieces)).strip()
        if (
            row.role == "box title"
            and row.boxes[-1].kind in ("question", "hint", "answer")
            and not OPENING.search(opening)
        ):
            yield Fault(
                page.path, row.boxes[-1].line, "write only the box's kind here, and any title in straight quotes"
            )
    for question in questions_of(page):
        for message in (*_mistakes_in_marks(question, earlier, named=named), *_mistakes_in_whole(question)):
            yield Fault(page.path, question.box.line, message)
        for line, message in _mistakes_in_boxes(question):
            yield Fault(page.path, line, message)
        earlier.add(question.name)
    for box, around in page.boxes.items():
        if box.kind == "question" and question_around(around):
            message = "a question cannot stand in another: put it after, with <!-- follows: name -->"
            yield Fault(page.path, box.line, message)
    for comment in comments_of(page):
        if comment.word in MARKS and not question_around(comment.boxes):
            place = comment.formula or next(reversed(comment.boxes), None)
            mark = f"{comment.word}: {comment.text}" if comment.text else comment.word
            message = f"<!-- {mark} --> is outside any question: indent it inside a !!! question box"
            yield Fault(page.path, place.line if place else 1, message)


def _mistakes_in_whole(question: Question) -> Iterator[str]:
    if question.box.title not in GRADES or question.box.folded:
        yield 'grade this question: write !!! question "Easy", "Medium" or "Hard"'
    if not question.statement:
        yield "this question asks nothing: write it above its hints and answer"
    parts = [row.boxes[-1] for row in question.rows if row.role == "box title" and row.boxes[-2] is question.box]
    if not any(box.kind == "answer" and box.folded for box in parts):
        yield "this question has no answer: indent a ??? answer box inside it"
    if question.said("name") and not any(box.kind == "hint" for box in parts):
        yield "this question has no hint: indent a ??? hint box inside it, above the answer"


def _mistakes_in_boxes(question: Question) -> Iterator[tuple[int, str]]:
    above: list[str] = []
    for row in question.rows:
        if row.role != "box title":
            continue
        box, opening = row.boxes[-1], "".join(map(str, row.pieces)).strip()
        if box.kind == "final":
            yield box.line, "there is no final box: write <!-- final --> before the formula"
        elif box.kind not in ("hint", "answer"):
            for meant in get_close_matches(box.kind, ("hint", "answer"), cutoff=0.7):
                yield box.line, f"a question has no '{box.kind}' box: write ??? {meant}"
        elif row.boxes[-2] is not question.box:
            yield box.line, f"this {box.kind} is inside another box: indent it four spaces more than its question"
        elif opening.startswith("???+") or (box.kind == "hint" and not box.folded):
            yield box.line, f"this {box.kind} would show at once: write ??? {box.kind}"
        elif "answer" in above:
            yield box.line, f"this {box.kind} is below the answer: a question ends with its one answer"
        elif box.kind == "hint" and len(above) >= MOST_HINTS:
            yield box.line, f"a question has at most {MOST_HINTS} hints"
        else:
            above.append(box.kind)


def _mistakes_in_marks(question: Question, earlier: set[str], *, named: bool) -> Iterator[str]:
    for word, text, boxes, formula in question.comments:
        if word not in MARKS:
            for meant in get_close_matches(word, MARKS, n=1, cutoff=0.7):
                yield f"a question has no '{word}' mark: write '{meant}'"
        elif word != "final" and not text:
            yield f"this question's '{word}:' is empty"
        elif word == "final" and not any(box.kind == "answer" for box in boxes):
            yield "<!-- final --> belongs in the answer box"
        elif word == "final" and (text or not formula):
            yield "write <!-- final -->, with nothing else in it, straight before the formula of the final answer"
    for word in MARKS:
        if len(question.marks(word)) > 1:
            yield f"a question has one '{word}' mark, and this one has {len(question.marks(word))}"
    name, follows = question.said("name"), question.said("follows")
    if name and not NAME.fullmatch(name):
        yield f"'{name}' cannot be a name: use 3 to 60 lower-case letters and digits, with single hyphens between words"
    if not question.marks("name") and (named or any(map(question.marks, MARKS))):
        yield "name this question: start it with <!-- name: a-few-words -->"
    if follows and follows not in earlier:
        yield f"'follows: {follows}' must name a question above this one, on the same page"


def _mistake_in_final(verdict: Verdict) -> str | None:
    if verdict.faults:  # the checker's own message says more
        return None
    if not verdict.checked:
        return "this final answer is not checked: write it as a claim, such as a story or a calculation = its value"
    if verdict.value is None or not math.isfinite(verdict.value):
        return "this final answer has no value to mark by: end it in a number, with no free symbol, or drop the mark"
    return None
