"""A rendered page, and the parts of it that other pages gather."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urljoin

from workings.links import ELSEWHERE
from workings.page import Fault, Link
from workings.pipeline import Worked
from workings.reference import lab, rules, search
from workings.reference.notebook import Notebook
from workings.reference.questions import Question, questions_of

ADDRESS = re.compile(r'(<(?:a|img)\b[^>]*? (?:href|src)=")([^"]*)')
ROOT = "\ue004"  # in gathered HTML, stands for the way from the gathering page to the site's root


@dataclass(frozen=True)
class Site:
    url: str
    root: Path  # the folder of mkdocs.yml
    pages: dict[str, str]  # each page's address, by its path under docs/


@dataclass(eq=False)
class Article:
    """It lasts until its page changes, so whatever is worked out from it is worked out once."""

    site: Site
    name: str  # the path under docs/
    title: str  # HTML
    chapter: str
    meta: dict[str, object]
    html: str
    worked: Worked | None

    @property
    def url(self) -> str:
        return self.site.pages[self.name]

    @property
    def folder(self) -> str:
        return self.name.partition("/")[0]

    @cached_property
    def is_topic(self) -> bool:
        return bool(self.worked) and rules.is_topic(self.name)

    @property
    def is_lab(self) -> bool:
        return self.worked is not None and self.worked.page.is_lab

    @cached_property
    def is_in_bank(self) -> bool:
        """Whether its questions go into practice."""
        return bool(self.worked) and rules.is_in_bank(self.name)

    @property
    def link(self) -> str:
        return f'<a href="{ROOT}{escape(self.url)}">{self.title}</a>'

    def resolved(self, target: str) -> str:
        """The path under docs/ that a link on this page names."""
        path = target.partition("#")[0]
        return posixpath.normpath(posixpath.join(posixpath.dirname(self.name), path)) if path else self.name

    def absolute(self, target: str) -> str:
        if ELSEWHERE.match(target):
            return target
        name = self.resolved(target)
        return self.site.url + self.site.pages.get(name, name) + "".join(target.partition("#")[1:])

    @cached_property
    def notebook_path(self) -> str | None:
        if self.name.endswith(".ipynb"):  # mkdocs-jupyter copies it to the folder of its page
            return posixpath.join(posixpath.dirname(unquote(self.url)), posixpath.basename(self.name))
        return self.name.rpartition(".")[0] + ".ipynb" if self.is_topic or self.is_lab else None

    @cached_property
    def notebook(self) -> Notebook:
        assert self.worked
        return Notebook(self.worked, self.absolute, self.site.root)

    @cached_property
    def downloads(self) -> dict[str, bytes]:
        """Each file by its path in the site."""
        if not self.notebook_path:
            return {}
        files = {} if self.name.endswith(".ipynb") else {self.notebook_path: self.notebook.json().encode()}
        if self.is_lab:
            files[lab.archive_path(self.notebook_path)] = lab.archive(self.notebook)
        return files

    @property
    def shown(self) -> str:
        """The HTML of its own page."""
        return lab.with_needs(self.html, self.notebook, f"{ROOT}{self.notebook_path}") if self.is_lab else self.html

    @cached_property
    def links_to(self) -> set[str]:
        links = self.worked.page.all(Link) if self.worked else []
        return {self.resolved(link.target) for link in links} - {self.name}

    @cached_property
    def faults(self) -> list[Fault]:
        if not (self.worked and self.is_in_bank):
            return []
        page = self.worked.page
        faults = list(rules.faults_of(self.name, page, self.worked.verdicts))
        if not faults and len(self.questions) != len(self.question_boxes):
            faults.append(
                Fault(page.path, 1, 'open every question on this page with !!! question "Grade", not with HTML')
            )
        return faults

    @cached_property
    def search_entry(self) -> search.Entry:
        return search.entry(self.url, self.title, self.meta, self.html, self.worked)

    @cached_property
    def results(self) -> list["Excerpt"]:
        return list(self._boxes("result"))

    @cached_property
    def questions(self) -> list[Question]:
        return questions_of(self.worked.page) if self.worked else []

    @cached_property
    def question_boxes(self) -> list["Excerpt"]:
        return list(self._boxes("question"))

    def value_of(self, question: Question) -> float | None:
        """What a reader's answer is marked by."""
        verdict = self.worked.verdicts.get(question.final) if self.worked and question.final else None
        return float(verdict.value) if verdict and verdict.checked and verdict.value is not None else None

    def teacher_of(self, question: Question) -> str:
        """The path under docs/ of the page that teaches it."""
        return self.resolved(question.said("taught"))

    def _boxes(self, kind: str) -> Iterator["Excerpt"]:
        def from_root(found: re.Match[str]) -> str:
            return found[0] if ELSEWHERE.match(found[2]) else found[1] + ROOT + urljoin(f"/{self.url}", found[2])[1:]

        for box in spans_of_boxes(self.html, kind):
            yield Excerpt(box.title, ADDRESS.sub(from_root, box.html))


@dataclass(frozen=True)
class Excerpt:
    title: str
    html: str


def by_chapter(articles: list[Article]) -> dict[str, list[Article]]:
    chapters: dict[str, list[Article]] = {}
    for article in articles:
        chapters.setdefault(article.chapter or "Other pages", []).append(article)
    return chapters


class Span(NamedTuple):
    start: int
    end: int
    title: str
    html: str  # what is inside, below the title


def spans_of_boxes(html: str, kind: str) -> Iterator[Span]:
    title = r'(?:\s*<p class="admonition-title">(.*?)</p>)?'
    for box in re.finditer(rf'<div class="admonition {kind}(?: [^"]*)?">{title}', html):
        inside = _until_closed(html[box.end() :])
        yield Span(box.start(), box.end() + len(inside) + len("</div>"), box[1] or "", inside)


def _until_closed(html: str) -> str:
    """The contents of a div whose opening tag came just before `html`."""
    depth = 1
    for tag in re.finditer(r"<(/?)div\b", html):
        depth += -1 if tag[1] else 1
        if not depth:
            return html[: tag.start()]
    return html
