"""Every question of the site, and the files from which the practice page fetches them."""

import json
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from workings.node import node_modules
from workings.reference.article import Article, Excerpt
from workings.reference.practice.markup import parts_of, question_html
from workings.reference.questions import Question
from workings.reference.rules import NAME


@dataclass(frozen=True)
class Entry:
    question: Question
    box: Excerpt
    article: Article  # where it stands
    teacher: Article | None
    follows: "Entry | None"

    @property
    def reading(self) -> Article:
        return self.teacher or self.article

    @property
    def lead_up(self) -> list["Entry"]:
        return [*self.follows.lead_up, self.follows] if self.follows else []

    @property
    def html(self) -> str:
        """All that is needed to show it on another page."""
        earlier = "".join(parts_of(entry.box.html)[0] for entry in self.lead_up)
        html = earlier and f'<div class="wk-earlier"><p class="wk-label">Earlier</p>{earlier}</div>'
        return html + question_html(self.question, self.box.html, self.article, self.reading)


def entries(articles: list[Article]) -> Iterator[Entry]:
    by_name = {article.name: article for article in articles}
    for article in articles:
        if article.is_in_bank and len(article.questions) == len(article.question_boxes):
            above: dict[str, Entry] = {}
            for question, box in zip(article.questions, article.question_boxes, strict=True):
                teacher, follows = by_name.get(article.teacher_of(question)), above.get(question.said("follows"))
                above[question.name] = Entry(question, box, article, teacher, follows)
            yield from (entry for name, entry in above.items() if NAME.fullmatch(name))  # a name is a file's name


def publish(site: Path, articles: list[Article]) -> None:
    """A file for each question, and the library that reads typed expressions."""
    for name in ("questions", "vendor"):
        (site / "assets" / name).mkdir(parents=True, exist_ok=True)
    for entry in entries(articles):
        text = json.dumps({"html": entry.html}, ensure_ascii=False)
        (site / "assets" / "questions" / f"{entry.question.name}.json").write_text(text, "utf-8")
    for name in ("math.js", "math.js.LICENSE.txt"):
        source = node_modules(Path(__file__).parent) / "mathjs" / "lib" / "browser" / name
        shutil.copyfile(source, site / "assets" / "vendor" / name)
