"""Finds the links of a page that lead nowhere."""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from workings.page import Fault, Link, Page

ELSEWHERE = re.compile(r"[a-zA-Z][\w+.-]*:|/|\{\{")
ANCHOR = re.compile(r"""<[a-zA-Z][^<>]*?\s(?:id|name)=["']?([^"'\s>]+)""")


def anchors_in(html: str) -> set[str]:
    return set(ANCHOR.findall(html))


def broken_links(
    page: Page, exists: Callable[[Path], bool], anchors_of: Callable[[Path], set[str]], *, directory_urls: bool = True
) -> Iterator[Fault]:
    for link in page.all(Link):
        if ELSEWHERE.match(link.target):
            continue
        address, _, anchor = link.target.partition("#")
        name = address.partition("?")[0]
        path = next(filter(exists, _meanings(page.path, name, link.raw, directory_urls)), None) if name else page.path
        if not path:
            yield Fault(page.path, link.line, f"broken link to {name}: write [text](path), with a page's .md file")
        elif anchor and path.suffix == ".md" and anchor not in anchors_of(path):
            yield Fault(page.path, link.line, f"broken link: {name or 'this page'} has no anchor #{anchor}")


def _meanings(page: Path, name: str, raw: bool, directory_urls: bool) -> Iterator[Path]:
    """The files that a link can mean. A Markdown link to a file is rewritten; a browser follows any other as it is."""
    if not raw:
        yield Path(os.path.normpath(page.parent / name))
    folder = page.with_suffix("") if directory_urls and page.stem not in ("index", "README") else page.parent
    path = Path(os.path.normpath(folder / name))
    if path.suffix != ".md":
        path = path.parent if path.name == "index.html" else path
        yield from (path, path / "index.md", path / "README.md", Path(f"{path}.md"))
    if path.suffix == ".html" and not directory_urls:
        yield path.with_suffix(".md")
