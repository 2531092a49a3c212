"""What a question's HTML gains: its address, a box for the reader's answer, and the page that teaches it."""

import re
from html import escape

from workings.reference.article import ROOT, Article, spans_of_boxes
from workings.reference.questions import MARKS, Question

FIRST_FOLD = re.compile(r'(?=<details class="(?:hint|answer)\b)|$', re.IGNORECASE)
MARK = rf"<!--\s*(?:{'|'.join(MARKS)})\b[^>]*-->\s*"
MARKED = re.compile(rf"<p>\s*(?:{MARK})+</p>|{MARK}", re.IGNORECASE)
ASSETS = f'<script type="module" src="{ROOT}assets/practice/start.js" fetchpriority="low"></script>'
# Outside a dialog, this method sends the form nowhere, even before the script has loaded.
ATTEMPT = (
    '<form class="wk-attempt" method="dialog"><input name="answer" aria-label="Your answer" placeholder="Your answer" '
    'autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="done"><button>Check</button></form>'
)
OWN_MARK = (
    '<p class="wk-own-mark"><button data-result="solved" aria-pressed="false">I had it</button>'
    '<button data-result="missed" aria-pressed="false">I missed it</button></p>'
)
STATUS = '<p class="wk-said" role="status"></p>'


def with_questions(html: str, article: Article, articles: dict[str, Article]) -> str:
    """A page's HTML, with each question ready to be answered."""
    spans = list(spans_of_boxes(html, "question"))
    if not spans or len(spans) != len(article.questions):
        return html
    parts: list[str] = []
    position = 0
    for span, question in zip(spans, article.questions, strict=True):
        parts += [html[position : span.start], ASSETS * (not parts)]
        teacher = articles.get(article.teacher_of(question))
        parts.append(question_html(question, span.html, article, None if teacher is article else teacher))
        position = span.end
    return "".join(parts) + html[position:]


def question_html(question: Question, html: str, article: Article, teacher: Article | None) -> str:
    statement, folds = parts_of(html)
    value, name = article.value_of(question), escape(question.name)
    title = escape(question.box.title) + " · follow-up" * bool(question.said("follows"))
    marks_by, body = (
        ("", folds + OWN_MARK + STATUS) if value is None else (f' data-value="{value!r}"', ATTEMPT + STATUS + folds)
    )
    taught = f'<p class="wk-taught">Taught in {teacher.link}</p>' if teacher else ""
    return (
        f'<div class="admonition question wk-question" id="q-{name}" data-name="{name}"{marks_by}>'
        f'<p class="admonition-title"><a href="#q-{name}">{title}</a><span class="wk-standing"></span>'
        f'<button class="wk-star" aria-label="Star" aria-pressed="false"></button></p>{statement}{body}{taught}</div>'
    )


def parts_of(html: str) -> list[str]:
    """The statement, and then the hints and the answer."""
    return FIRST_FOLD.split(MARKED.sub("", html), maxsplit=1)
