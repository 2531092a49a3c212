"""The practice page: its controls, an index of the bank, and the list of pages that hold the questions."""

import json
import re
from collections.abc import Iterator
from html import escape, unescape

from workings.page import Fault
from workings.reference.article import ROOT, Article
from workings.reference.practice.bank import Entry, entries
from workings.reference.practice.markup import ASSETS
from workings.reference.rules import GRADES

SLOT = "<!-- gathered: questions -->"
POOLS = {
    "": "All questions",
    "new": "Not yet tried",
    "due": "Due for review",
    "missed": "Missed",
    "starred": "Starred",
}
APP = """\
<link rel="stylesheet" href="{root}assets/practice/page.css">{assets}
<div class="wk-practice">
<p class="wk-unkept" role="status"></p>
<section data-view="choose">
<form class="wk-choice" method="dialog">{choices}
<p class="wk-buttons"><button class="wk-main" value="round">Start a round</button>
<button value="mock">Mock interview</button><span role="status">{count} questions</span></p></form>
<h2>Your progress</h2>
<table class="wk-progress"><thead><tr><th>Chapter</th><th>Solved</th><th>Missed</th><th>Due</th><th>Starred</th></tr>
</thead><tbody>{rows}</tbody></table>
<p class="wk-buttons"><button data-do="export">Export</button><button data-do="import">Import</button>
<button data-do="erase">Erase</button><input type="file" accept=".json,application/json" hidden></p>
<p class="wk-filed" role="status"></p>
</section>
<section data-view="ask" hidden>
<div class="wk-bar"><h2 tabindex="-1"></h2><span role="timer"></span><button data-do="leave">End</button></div>
<div class="wk-stage"></div>
<p class="wk-buttons"><button class="wk-main" data-do="next"></button></p>
</section>
<section data-view="end" hidden>
<h2 tabindex="-1"></h2><div class="wk-report"></div>
<p class="wk-buttons"><button class="wk-main" data-do="choose">Back to practice</button></p>
</section>
<script type="application/json">{index}</script>
</div>
<script type="module" src="{root}assets/practice/page.js"></script>
<div class="wk-bank"><h2>Every question, by page</h2>{listing}</div>"""


def questions(page: Article, articles: list[Article]) -> str:
    bank, tracks = list(entries(articles)), _tracks(page)
    titles = {article.folder: article.chapter for article in articles if article.chapter}
    used = {each.folder for entry in bank for each in (entry.reading, entry.article)}
    chapters = {each.folder: titles.get(each.folder, each.folder) for each in articles if each.folder in used}
    choices = (
        _choice("Track", "track", "radio", {"": "Any"} | {name: name for name in tracks}) * bool(tracks)
        + _choice("Chapters", "chapter", "checkbox", chapters)
        + _choice("Difficulty", "grade", "checkbox", {grade.lower(): grade for grade in GRADES})
        + _choice("Ask", "pool", "radio", POOLS)
    )
    rows = "".join(
        f'<tr data-folder="{escape(folder)}"><th scope="row">{escape(title)}</th>{"<td></td>" * 4}</tr>'
        for folder, title in chapters.items()
    )
    listing = "".join(_pages_of(folder, title, bank) for folder, title in chapters.items())
    index = _index(bank, tracks)
    return APP.format(
        root=ROOT, assets=ASSETS, choices=choices, count=len(bank), rows=rows, index=index, listing=listing
    )


def faults_of_tracks(page: Article, articles: list[Article]) -> Iterator[Fault]:
    if not (page.worked and SLOT in page.html and "tracks" in page.meta):
        return
    if not (tracks := _tracks(page)):
        yield Fault(page.worked.page.path, 1, "under tracks, write each track as Name: [folder, folder]")
        return
    covered = {folder for folders in tracks.values() for folder in folders}
    for folder in {each.folder for each in articles if each.is_in_bank and each.questions} - covered:
        yield Fault(page.worked.page.path, 1, f"the chapter {folder} is in no track: add it to one under tracks")


def _tracks(page: Article) -> dict[str, list[str]]:
    tracks = page.meta.get("tracks")
    if isinstance(tracks, dict) and all(isinstance(folders, list) for folders in tracks.values()):
        return {str(name): [str(folder) for folder in folders] for name, folders in tracks.items()}
    return {}


def _choice(legend: str, name: str, kind: str, labels: dict[str, str]) -> str:
    boxes = "".join(
        f'<label><input type="{kind}" name="{name}" value="{escape(value)}"{" checked" * (not value)}>'
        f"{escape(label)}</label>"
        for value, label in labels.items()
    )
    return f"<fieldset><legend>{legend}</legend>{boxes}</fieldset>"


def _index(bank: list[Entry], tracks: dict[str, list[str]]) -> str:
    """A question is its name, its grade, the page to read, and the question that it follows."""
    numbers = {page: number for number, page in enumerate(dict.fromkeys(entry.reading for entry in bank))}
    index = {
        "tracks": tracks,
        "pages": [[page.url, unescape(re.sub("<[^>]*>", "", page.title)), page.folder] for page in numbers],
        "questions": [
            [each.question.name, each.question.box.title.lower(), numbers[each.reading], each.question.said("follows")]
            for each in bank
        ],
    }
    return json.dumps(index, separators=(",", ":")).replace("<", "\\u003c")


def _pages_of(folder: str, title: str, bank: list[Entry]) -> str:
    firsts = {entry.article: entry for entry in reversed(bank) if entry.article.folder == folder}
    links = " · ".join(
        f'<a href="{ROOT}{escape(page.url)}#q-{escape(entry.question.name)}">{page.title}</a>'
        + " (problem set)" * (not page.is_topic)
        for page, entry in reversed(firsts.items())
    )
    return links and f"<p><b>{escape(title)}.</b> {links}</p>"
