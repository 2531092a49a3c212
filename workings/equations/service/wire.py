"""A page's mathematics and its verdicts as plain JSON data, to pass to and from a worker and to key the cache on."""

from dataclasses import replace
from pathlib import Path
from typing import Any, TypedDict

from ...page import Formula, Given, Heading, Page
from ..approaches import with_approaches
from ..verdict import Story, Verdict

FIELDS = ("tex", "display", "in_table", "unchecked", "code", "assumed")


class Answer(TypedDict):
    verdicts: list[dict[str, Any]]
    files: dict[str, str | None]  # those that tied code was read from


def formulas_of(page: Page) -> list[Formula]:
    parts = (part for item in page.items for part in (item.parts if isinstance(item, Given) else [item]))
    return [part for part in parts if isinstance(part, Formula)]


def encode(page: Page) -> list[object]:
    """A formula's line is left at 0, and a fault's is counted from it, so that edits above it change nothing."""
    completed = with_approaches(page)

    def encoded(item: str | Formula | Given | Heading) -> object:
        if isinstance(item, Formula):
            return {name: getattr(completed.get(item, item), name) for name in FIELDS}
        if isinstance(item, Given):
            return [item.quiet, *map(encoded, item.parts)]
        return item.level if isinstance(item, Heading) else item

    return [encoded(item) for item in page.items if isinstance(item, Formula | Given | Heading)]


def decode(items: list[Any]) -> Page:
    def decoded(item: Any) -> Any:
        if isinstance(item, dict):
            return Formula(line=0, **{**item, "code": tuple(item["code"])})
        if isinstance(item, list):
            return Given(0, tuple(map(decoded, item[1:])), quiet=item[0])
        return Heading(0, item) if isinstance(item, int) else item

    return Page(Path(), [decoded(item) for item in items])


def verdict_of(formula: Formula, fields: dict[str, Any]) -> Verdict:
    verdict, stories = Verdict(**fields), tuple(Story(**story) for story in fields["stories"])
    faults = tuple((formula.line + offset, message) for offset, message in verdict.faults)
    return replace(
        verdict, givens=tuple(verdict.givens), stories=stories, faults=faults, findings=tuple(verdict.findings)
    )
