"""Finds the links of a page that lead nowhere."""

import os
import re
from collections.abc import Callable, Iterator, Set
from pathlib import Path

from workings.page import Fault, Link, Page, is_markdown

CONTENTS = "<!-- contents -->"  # where a page lists others
ELSEWHERE = re.compile(r"[a-zA-Z][\w+.-]*:|/|\{\{")
ANCHOR = re.compile(r"""<[a-zA-Z][^<>]*?\s(?:id|name)=["']?([^"'\s>]+)""")
QUESTION_NAME = re.compile(r"<!--\s*name:\s*([\w-]+)\s*-->")  # it becomes an anchor after links are followed


def anchors_in(html: str, chapter_anchors: Set[str] = frozenset()) -> set[str]:
    questions = (f"q-{name}" for name in QUESTION_NAME.findall(html))
    return set(ANCHOR.findall(html)).union(questions, chapter_anchors if CONTENTS in html else ())


def broken_links(
    page: Page,
    exists: Callable[[Path], bool],
    anchors_of: Callable[[Path], set[str]],
    *,
    directory_urls: bool = True,
    rooted_at: Path | None = None,
) -> Iterator[Fault]:
    """`rooted_at` is the docs folder, on a site whose settings rewrite a Markdown link that starts with a slash."""
    for link in page.all(Link):
        from_root = link.target.startswith("/") and not link.target.startswith("//")
        if ELSEWHERE.match(link.target) and not from_root:
            continue
        address, _, anchor = link.target.partition("#")
        name = address.partition("?")[0]
        if not from_root:
            meanings = list(_meanings(page.path, name, link.raw, directory_urls)) if name else []
        elif rooted_at and not link.raw:
            meanings = [Path(os.path.normpath(rooted_at / name[1:]))]
        else:
            advice = "give the path from this page, or a full address"
            yield Fault(page.path, link.line, f"{name} starts with /, so it breaks on a site in a subfolder: {advice}")
            continue
        meanings = [] if "\\" in name else meanings  # only Windows would take it for a slash
        path = next(filter(exists, meanings), None) if name else page.path
        if not path:
            yield Fault(page.path, link.line, f"broken link to {name}: write [text](path), with a page's .md file")
        elif anchor and is_markdown(path) and anchor not in anchors_of(path):
            yield Fault(page.path, link.line, f"broken link: {name or 'this page'} has no anchor #{anchor}")


def _meanings(page: Path, name: str, raw: bool, directory_urls: bool) -> Iterator[Path]:
    """The files that a link can mean. A Markdown link to a file is rewritten; a browser follows any other as it is."""
    if not raw:
        yield Path(os.path.normpath(page.parent / name))
    folder = page.with_suffix("") if directory_urls and page.stem not in ("index", "README") else page.parent
    path = Path(os.path.normpath(folder / name))
    if not is_markdown(path):
        path = path.parent if path.name == "index.html" else path
        yield from (path, path / "index.md", path / "README.md", Path(f"{path}.md"))
    if path.suffix == ".html" and not directory_urls:
        yield path.with_suffix(".md")
