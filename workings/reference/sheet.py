"""The formula sheet: every topic's result, by chapter."""

from html import escape

from workings.reference.article import Article, by_chapter
from workings.render import maths


def results(articles: list[Article]) -> str:
    topics = [article for article in articles if article.is_topic]
    glyphs = {name: outline for topic in topics for box in topic.results for name, outline in box.glyphs.items()}
    sections = "".join(
        f'<section data-chapter="{escape(chapter)}"><h2>{escape(chapter)}</h2>{"".join(map(_result, group))}</section>'
        for chapter, group in by_chapter(topics).items()
    )
    return f'{maths.outlines_html(glyphs)}<div class="wk-sheet">{sections}</div>'


def _result(topic: Article) -> str:
    return "".join(f'<div class="admonition result"><h3>{topic.link}</h3>{box.html}</div>' for box in topic.results)
