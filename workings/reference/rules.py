"""What a topic's page must hold, so that the practice page and the formula sheet can be made from it."""

import re
from collections.abc import Iterator

from workings.page import Fault, Page
from workings.reference.outline import rows

GRADES = ("Easy", "Medium", "Hard")
TOPIC = re.compile(r"(?!labs/|contributing/)[^/]+/(?!index\.md$)[^/]+\.md")


def is_topic(name: str) -> bool:
    """`name` is a page's path under docs/."""
    return bool(TOPIC.fullmatch(name))


def faults_of_topic(page: Page) -> Iterator[Fault]:
    written = [line.strip("> ") for line in page.path.read_text("utf-8-sig", "replace").split("\n")]
    openings = [row.boxes[-1] for row in rows(page) if row.opens]
    line = results = 0
    for index, box in enumerate(openings):
        if box.opening in written[line:]:
            line = written.index(box.opening, line) + 1
        if box.kind == "result" and (results := results + 1) > 1:
            yield Fault(page.path, line or 1, "a topic has one result box, for the formula sheet, and this is another")
        if box.kind != "question":
            continue
        if box.title not in GRADES or not box.opening.startswith("!!!"):
            yield Fault(page.path, line or 1, 'grade this question: write !!! question "Easy", "Medium" or "Hard"')
        later = openings[index + 1 :]
        following = next((other for other in later if other.kind == "answer" or other.indent <= box.indent), box)
        if not (following.indent > box.indent and following.opening.startswith("???")):
            yield Fault(page.path, line or 1, "this question has no answer: indent a ??? answer box inside it")
    if not results:
        yield Fault(page.path, 1, "a topic needs its main result in a !!! result box, which the formula sheet gathers")
