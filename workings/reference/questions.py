"""The questions of a page as their author wrote them. docs/contributing/practice.md describes the form."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from workings.cache import digest
from workings.page import Box, Formula, Page, Row

TOKEN = re.compile(r"(`+).+?\1|<!--\s*(?P<word>\w+)\s*:?(?P<text>.*?)-->|[^\s<`]+|\S", re.DOTALL)
MARKS = ("name", "taught", "follows", "final")


class Comment(NamedTuple):
    """`<!-- word: text -->`"""

    word: str
    text: str
    boxes: tuple[Box, ...]
    formula: Formula | None  # the one that comes straight after it


@dataclass(eq=False)
class Question:
    box: Box
    rows: list[Row] = field(default_factory=list)
    comments: list[Comment] = field(default_factory=list)

    def marks(self, word: str) -> list[Comment]:
        return [comment for comment in self.comments if comment.word == word]

    def said(self, word: str) -> str:
        return next((mark.text for mark in self.marks(word)), "")

    @property
    def statement(self) -> str:
        pieces = (piece for row in self.rows if row.boxes[-1] is self.box for piece in row.pieces)
        text = "".join(piece if isinstance(piece, str) else getattr(piece, "tex", "") for piece in pieces)
        return " ".join(re.sub(r"<!--.*?-->", "", text, flags=re.DOTALL).split())

    @property
    def name(self) -> str:
        """A question with no name goes by its wording."""
        return self.said("name") or f"unnamed-{digest(self.statement)[:10]}"

    @property
    def final(self) -> Formula | None:
        return next((mark.formula for mark in self.marks("final")), None)


def questions_of(page: Page) -> list[Question]:
    questions = {box: Question(box) for box in page.boxes if box.kind == "question"}
    for row in page.rows:
        if (box := question_around(row.boxes)) and not (row.role == "box title" and row.boxes[-1] is box):
            questions[box].rows.append(row)
    for comment in comments_of(page):
        if box := question_around(comment.boxes):
            questions[box].comments.append(comment)
    return list(questions.values())


def question_around(boxes: tuple[Box, ...]) -> Box | None:
    return next((box for box in reversed(boxes) if box.kind == "question"), None)


def comments_of(page: Page) -> Iterator[Comment]:
    """Read from the end, so that what comes after each comment is already known."""
    following: dict[tuple[Box, ...], Formula] = {}  # by its boxes, the formula that nothing yet stands before
    comments = []
    for row in reversed(page.rows):
        for piece in reversed(row.pieces):
            if isinstance(piece, Formula):
                following = {row.boxes: piece}
            elif isinstance(piece, str) and row.role == "prose":
                for token in reversed([*TOKEN.finditer(piece)]):
                    if word := token["word"]:
                        comments.append(
                            Comment(word.lower(), token["text"].strip(), row.boxes, following.get(row.boxes))
                        )
                    else:
                        following = {}
            else:
                following = {}
    return reversed(comments)
