"""`<!-- contents -->`: lists of pages, derived from the navigation so that a page is listed once."""

from html import escape

from markdown.extensions.toc import slugify
from mkdocs.structure import StructureItem
from mkdocs.structure.nav import Navigation, Section
from mkdocs.structure.pages import Page


def listing(page: Page, nav: Navigation) -> str:
    """In a section, its other pages with their descriptions. Outside one, every chapter with its pages."""
    if page.parent:
        others = (other for other in _pages_in(page.parent) if other is not page)
        items = "".join(f"<li>{_link(other, page)}<br>{_description(other)}</li>" for other in others)
        return f"<ul>{items}</ul>"
    return f'<div class="wk-chapters">{"".join(_chapter(section, page) for section in _chapters(nav))}</div>'


def chapter_anchors(nav: Navigation) -> set[str]:
    return {slugify(section.title, "-") for section in _chapters(nav)}


def _chapters(nav: Navigation) -> list[Section]:
    return [item for item in nav if isinstance(item, Section)]


def _chapter(section: Section, here: Page) -> str:
    pages = _pages_in(section)
    index = pages.pop(0) if pages and pages[0].is_index else None
    if index and "contents" in index.meta.get("hide", ()):
        return ""
    title = _link(index, here, escape(section.title)) if index else escape(section.title)
    items = "".join(f"<li>{_link(page, here)}</li>" for page in pages)
    return f'<section><h3 id="{slugify(section.title, "-")}">{title}</h3><ul>{items}</ul></section>'


def _pages_in(item: StructureItem) -> list[Page]:
    if isinstance(item, Section):
        return [page for child in item.children for page in _pages_in(child)]
    return [item] if isinstance(item, Page) else []


def _link(page: Page, here: Page, text: str | None = None) -> str:
    return f'<a href="{escape(page.file.url_relative_to(here.file))}">{text or page.title}</a>'


def _description(page: Page) -> str:
    return escape(str(page.meta.get("description") or ""))
