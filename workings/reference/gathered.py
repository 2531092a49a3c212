"""The parts that the build makes from all pages. A page asks for one with `<!-- gathered: name -->`."""

import re
from collections import Counter
from html import escape

from workings.reference.article import Article, by_chapter
from workings.reference.practice import markup
from workings.reference.practice import page as practice
from workings.reference.sheet import results
from workings.render import maths

COLUMNS = {
    "checked": "Claims checked",
    "unchecked": "Not checked",
    "in_passing": "Inline, not checked",
    "definitions": "Definitions",
    "tied": "Of these, tied to code",
    "assumptions": "Assumptions",
}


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
    return f'<ul class="wk-unchecked-list">{items}</ul>' if marked else "<p>No formula is marked unchecked.</p>"


def related(article: Article, articles: list[Article]) -> str:
    """The topics and labs that this page links to, and those that link to it."""
    others = (other for other in articles if other.name in article.links_to or article.name in other.links_to)
    items = "".join(f"<li>{other.link}</li>" for other in others if other.notebook_path)
    return items and f'<nav class="wk-related" aria-label="Related"><h2>Related</h2><ul>{items}</ul></nav>'


PARTS = {part.__name__: part for part in (results, totals, unchecked)}
SLOT = re.compile(rf"<!-- gathered: ({'|'.join(PARTS)}) -->")


def completed(html: str, article: Article, articles: list[Article]) -> str:
    """A page's HTML with all that it takes from the others."""
    html = markup.with_questions(html, article, {each.name: each for each in articles})
    if article.is_topic:
        return html + related(article, articles)
    if practice.SLOT in html:
        html = html.replace(practice.SLOT, practice.questions(article, articles))
    return SLOT.sub(lambda slot: PARTS[slot[1]](articles), html)
