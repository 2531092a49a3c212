"""What a topic's page must hold, so that the practice page and the formula sheet can be made from it."""

import re
from collections.abc import Iterator

from workings.page import Fault, Page

GRADES = ("Easy", "Medium", "Hard")
TOPIC = re.compile(r"(?!labs/|contributing/)[^/]+/(?!index\.md$)[^/]+\.md")


def is_topic(name: str) -> bool:
    """`name` is a page's path under docs/."""
    return bool(TOPIC.fullmatch(name))


def faults_of_topic(page: Page) -> Iterator[Fault]:
    boxes = page.boxes
    results = [box for box in boxes if box.kind == "result"]
    if not results:
        yield Fault(page.path, 1, "a topic needs its main result in a !!! result box, which the formula sheet gathers")
    for box in results[1:]:
        yield Fault(page.path, box.line, "a topic has one result box, for the formula sheet, and this is another")
    answered = {outer for box, around in boxes.items() if box.kind == "answer" and box.folded for outer in around}
    for box in boxes:
        if box.kind == "question" and (box.title not in GRADES or box.folded):
            yield Fault(page.path, box.line, 'grade this question: write !!! question "Easy", "Medium" or "Hard"')
        if box.kind == "question" and box not in answered:
            yield Fault(page.path, box.line, "this question has no answer: indent a ??? answer box inside it")
