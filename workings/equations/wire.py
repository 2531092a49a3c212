"""A page's mathematics as plain JSON data, to send to a worker and to key the cache on."""

from pathlib import Path
from typing import Any

from workings.page import Formula, Given, Heading, Page


def formulas_of(page: Page) -> list[Formula]:
    parts = (part for item in page.items for part in (item.parts if isinstance(item, Given) else [item]))
    return [part for part in parts if isinstance(part, Formula)]


def encode(page: Page) -> list[Any]:
    """A formula's line is left at 0, and a fault's is counted from it, so that edits above it change nothing."""
    return [_encode(item) for item in page.items if isinstance(item, Formula | Given | Heading)]


def _encode(item: str | Formula | Given | Heading) -> Any:
    if isinstance(item, Formula):
        return {name: getattr(item, name) for name in ("tex", "display", "in_table", "unchecked", "code")}
    if isinstance(item, Given):
        return [_encode(part) for part in item.parts]
    return item.level if isinstance(item, Heading) else item


def decode(items: list[Any]) -> Page:
    return Page(Path(), [_decode(item) for item in items])


def _decode(item: Any) -> Any:
    if isinstance(item, dict):
        return Formula(line=0, **{**item, "code": tuple(item["code"])})
    if isinstance(item, list):
        return Given(0, tuple(map(_decode, item)))
    return Heading(0, item) if isinstance(item, int) else item
