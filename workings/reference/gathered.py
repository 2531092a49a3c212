"""The parts that the build makes from all pages. A page asks for one with `<!-- gathered: name -->`."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from html import escape

from workings.reference.article import Article, Excerpt, by_chapter
from workings.reference.rules import GRADES
from workings.reference.sheet import results
from workings.render import maths

ANSWER = re.compile(r'(<details class="answer"[^>]*>\s*<summary>.*?</summary>)(.*)(</details>)', re.DOTALL)
COLUMNS = {
    "checked": "Claims checked",
    "unchecked": "Not checked",
    "in_passing": "Inline, not checked",
    "definitions": "Definitions",
    "tied": "Of these, tied to code",
    "assumptions": "Assumptions",
}


def questions(articles: list[Article]) -> str:
    """An answer stands in <noscript>, which a browser that runs scripts skips until the answer is opened."""

    def question(article: Article, box: Excerpt) -> str:
        html = ANSWER.sub(r"\1<noscript>\2</noscript>\3", box.html)
        return (
            f'<div class="admonition question" data-grade="{escape(box.title)}">'
            f'<p class="admonition-title">{box.title}</p>{html}<p class="wk-taught">Taught in {article.link}</p></div>'
        )

    boxes = [box for article in _topics(articles) for box in article.questions]
    return (
        f'<form class="wk-filters">{_menu("chapter", by_chapter(_topics(articles)))}{_menu("difficulty", GRADES)}'
        '<button type="button">Random question</button><button type="reset">Show all</button>'
        f'<p role="status">{len(boxes)} questions</p></form>{_glyphs(boxes)}'
    ) + _by_chapter(articles, lambda article: (question(article, box) for box in article.questions))


def totals(articles: list[Article]) -> str:
    def counts(group: list[Article]) -> Counter[str]:
        verdicts = [verdict for each in group if each.worked for verdict in each.worked.verdicts.values()]
        return Counter({name: sum(getattr(verdict, name) for verdict in verdicts) for name in COLUMNS})

    groups = {escape(chapter): counts(group) for chapter, group in by_chapter(articles).items()}
    whole = groups["<b>Whole site</b>"] = counts(articles)
    head = "".join(f"<th>{label}</th>" for label in COLUMNS.values())
    body = "".join(
        f"<tr><td>{label}</td>{''.join(f'<td>{row[name]:,}</td>' for name in COLUMNS)}</tr>"
        for label, row in groups.items()
        if row.total()
    )
    runs = sum(len(article.worked.outputs) for article in articles if article.worked)
    return (
        f"<p>This build checked {whole['checked']:,} of {whole['checked'] + whole['unchecked']:,} claims, "
        f"and ran {runs:,} blocks of code and figures.</p>"
        f'<div class="wk-totals"><table><thead><tr><th>Chapter</th>{head}</tr></thead>'
        f"<tbody>{body}</tbody></table></div>"
    )


def unchecked(articles: list[Article]) -> str:
    marked = [
        (article, formula, typeset)
        for article in articles
        if article.worked
        for formula, typeset in article.worked.typeset.items()
        if formula.unchecked
    ]
    items = "".join(
        f"<li>{article.link}: {maths.formula_html(formula, typeset, None)}</li>" for article, formula, typeset in marked
    )
    glyphs = maths.glyphs_html(typeset for *_, typeset in marked)
    return f'{glyphs}<ul class="wk-unchecked-list">{items}</ul>' if marked else "<p>No formula is marked unchecked.</p>"


def related(article: Article, articles: list[Article]) -> str:
    """The topics and labs that this page links to, and those that link to it."""
    others = (other for other in articles if other.name in article.links_to or article.name in other.links_to)
    items = "".join(f"<li>{other.link}</li>" for other in others if other.notebook_path)
    return items and f'<nav class="wk-related" aria-label="Related"><h2>Related</h2><ul>{items}</ul></nav>'


PARTS = {part.__name__: part for part in (questions, results, totals, unchecked)}
SLOT = re.compile(rf"<!-- gathered: ({'|'.join(PARTS)}) -->")


def completed(html: str, article: Article, articles: list[Article]) -> str:
    """A page's HTML with all that it takes from the others."""
    if article.is_topic:
        return html + related(article, articles)
    return SLOT.sub(lambda slot: PARTS[slot[1]](articles), html)


def _topics(articles: list[Article]) -> list[Article]:
    return [article for article in articles if article.is_topic]


def _by_chapter(articles: list[Article], boxes_of: Callable[[Article], Iterable[str]]) -> str:
    return "".join(
        f'<section data-chapter="{escape(chapter)}"><h2>{escape(chapter)}</h2>'
        f"{''.join(box for article in group for box in boxes_of(article))}</section>"
        for chapter, group in by_chapter(_topics(articles)).items()
    )


def _menu(name: str, choices: Iterable[str]) -> str:
    options = "".join(f"<option>{escape(choice)}</option>" for choice in choices)
    return f'<label>{name.capitalize()} <select name="{name}"><option value="">Any</option>{options}</select></label>'


def _glyphs(boxes: Iterable[Excerpt]) -> str:
    return maths.outlines_html({name: outline for box in boxes for name, outline in box.glyphs.items()})
