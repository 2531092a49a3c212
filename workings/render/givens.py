"""Lets a mark show the Given lines that its formula stands on, without repeating them in each mark.

A printed line is tagged where it stands. A quiet one leaves the page, and becomes a template in the first mark that
uses it. Results and questions are also shown on other pages, so each has templates for what it uses from outside.
"""

import re
from collections.abc import Callable, Iterator, Mapping

from workings.cache import digest
from workings.equations.verdict import Verdict
from workings.page import Box, Formula, Given, Page
from workings.render.marks import Grounds, has_mark
from workings.scan.inline import QUIET_CLOSING, QUIET_OPENING

SHOWN_ELSEWHERE = ("result", "question")
QUIET = re.compile(rf"{QUIET_OPENING}(.*?){QUIET_CLOSING}", re.DOTALL)
PRINTED = re.compile(
    r"(<strong>Given:?</strong>:?\s*)(.*?)(?=\s*</?(?:p|li|[uo]l|div|blockquote|t[dh])\b|$)", re.DOTALL
)
LEFT_EMPTY = re.compile(r"<blockquote>\s*(?:<p>\0[\0\s]*</p>\s*)+</blockquote>|<p>\0[\0\s]*</p>|\0")

Finder = Callable[[str], Iterator[tuple[int, Formula]]]  # the formulas in some HTML, each after its position


def grounded(
    html: str, page: Page, verdicts: Mapping[Formula, Verdict], formulas_in: Finder
) -> tuple[str, dict[Formula, Grounds]]:
    """`html` has tokens in place of its formulas, and so have the HTML and the templates that come back."""
    givens = page.all(Given)
    uses = {
        formula: [givens[position] for position in verdict.givens]
        for formula in page.formulas
        if (verdict := verdicts.get(formula)) and has_mark(formula, verdict)
    }
    firsts = {given: first for used in uses.values() for given in used if (first := _first_formula(given))}
    html, lines = _tagged(html, {first: given for given, first in firsts.items()}, formulas_in)
    homes = _homes(page)
    held = {(homes.get(firsts[given]), given) for given in lines if not given.quiet}
    grounds = {}
    for formula, used in uses.items():
        home, shown = homes.get(formula), [given for given in used if given in lines]
        missing = [given for given in shown if (home, given) not in held and (home or given.quiet)]
        held |= {(home, given) for given in missing}
        templates = "".join(f'<template data-given="{_key(given)}">{lines[given]}</template>' for given in missing)
        grounds[formula] = Grounds(tuple(dict.fromkeys(map(_key, shown))), templates)
    return html, grounds


def _tagged(html: str, wanted: dict[Formula, Given], formulas_in: Finder) -> tuple[str, dict[Given, str]]:
    """The HTML without its quiet lines, and the HTML of each wanted line, which is known by its first formula."""
    lines: dict[Given, str] = {}

    def keep(line: str) -> Given | None:
        given = next((wanted[formula] for _, formula in formulas_in(line) if formula in wanted), None)
        if given:
            lines[given] = line
        return given

    def quiet(found: re.Match[str]) -> str:
        keep(found[1])
        return "\0"

    def printed(found: re.Match[str]) -> str:
        label, text = found.groups()
        end = next((position for position, formula in formulas_in(text) if formula.display), len(text))
        given = keep(text[:end])
        return f'{label}<span data-given="{_key(given)}">{text[:end]}</span>{text[end:]}' if given else found[0]

    return PRINTED.sub(printed, LEFT_EMPTY.sub("", QUIET.sub(quiet, html))), lines


def _first_formula(given: Given) -> Formula | None:
    return next((part for part in given.parts if isinstance(part, Formula)), None)


def _homes(page: Page) -> dict[Formula, Box]:
    """The innermost result or question around each formula that has one."""
    return {
        piece: box
        for row in page.rows
        for box in row.boxes
        if box.kind in SHOWN_ELSEWHERE
        for piece in row.pieces
        if isinstance(piece, Formula)
    }


def _key(given: Given) -> str:
    """By its text, so that lines from several pages can share one."""
    return digest([part.tex if isinstance(part, Formula) else part for part in given.parts])[:8]
