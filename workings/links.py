"""Finds the links of a page that lead nowhere."""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from workings.page import Fault, Link, Page

ELSEWHERE = re.compile(r"[a-zA-Z][\w+.-]*:|/")
ANCHOR = re.compile(r"""<[a-zA-Z][^<>]*?\s(?:id|name)=["']?([^"'\s>]+)""")


def anchors_in(html: str) -> set[str]:
    return set(ANCHOR.findall(html))


def broken_links(page: Page, exists: Callable[[Path], bool], anchors_of: Callable[[Path], set[str]]) -> Iterator[Fault]:
    for link in page.all(Link):
        if ELSEWHERE.match(link.target):
            continue
        address, _, anchor = link.target.partition("#")
        name = address.partition("?")[0]
        path = Path(os.path.normpath(page.path.parent / name)) if name else page.path
        if not exists(path):
            yield Fault(page.path, link.line, f"broken link: the site has no file {name} (link to a page's .md file)")
        elif anchor and path.suffix == ".md" and anchor not in anchors_of(path):
            yield Fault(page.path, link.line, f"broken link: {name or 'this page'} has no anchor #{anchor}")
