"""The formula sheet: every topic's result, by chapter, under a list of contents."""

import re
from html import escape

from markdown.extensions.toc import slugify_unicode

from workings.reference.article import Article, by_chapter


def results(articles: list[Article]) -> str:
    chapters = by_chapter([article for article in articles if article.is_topic])
    contents = "".join(_contents(chapter, topics) for chapter, topics in chapters.items())
    return (
        f'<nav class="wk-contents" id="contents" aria-label="Contents" data-search-exclude>{contents}</nav>'
        f'<div class="wk-sheet">{"".join(_chapter(chapter, topics) for chapter, topics in chapters.items())}</div>'
    )


def _contents(chapter: str, topics: list[Article]) -> str:
    links = "&nbsp;· ".join(f'<a href="#{_anchor(topic)}">{topic.title}</a>' for topic in topics)
    return f'<p><a href="#{_chapter_anchor(chapter)}">{escape(chapter)}</a> {links}</p>'


def _chapter(chapter: str, topics: list[Article]) -> str:
    """The anchor is inside the fold, so that a link to it opens the fold."""
    return (
        f"<details open><summary><h2>{escape(chapter)}</h2></summary>"
        f'<div data-chapter="{escape(chapter)}" id="{_chapter_anchor(chapter)}">{"".join(map(_results, topics))}</div>'
        '<a class="wk-to-contents" href="#contents">Back to the contents</a></details>'
    )


def _results(topic: Article) -> str:
    anchor = _anchor(topic)
    title = f'<h3>{topic.link}<a class="headerlink" href="#{anchor}" title="Permanent link">&para;</a></h3>'
    return f'<div class="admonition result" id="{anchor}">{title}{"".join(box.html for box in topic.results)}</div>'


def _chapter_anchor(chapter: str) -> str:
    return f"chapter-{slugify_unicode(chapter, '-')}"


def _anchor(topic: Article) -> str:
    """By the page's address, which is kept when its title changes."""
    return re.sub(r"\W+", "-", topic.name.rpartition(".")[0])
