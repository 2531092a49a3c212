"""The mark of a formula: a few words on a button, and what `workings.js` shows when it is pressed."""

from html import escape
from typing import NamedTuple

from markdown import Markdown
from pymdownx.highlight import Highlight

from workings.equations.verdict import Story, Verdict
from workings.page import Formula

COPY = '<button class="wk-copy" aria-label="Copy LaTeX"></button>'
PLAYED = {
    "counting": "works the story out, case by case or from its equations,",
    "simulation": "plays the story many times at random",
}


class Grounds(NamedTuple):
    """The Given lines that a formula stands on."""

    keys: tuple[str, ...] = ()  # each is the `data-given` of an element
    html: str = ""  # templates for those that stand nowhere else


def has_mark(formula: Formula, verdict: Verdict) -> bool:
    return formula.display or bool(formula.unchecked or verdict.stories)


def mark_html(formula: Formula, verdict: Verdict, grounds: Grounds) -> str:
    """Under a display; after an inline formula, in brackets."""
    if not has_mark(formula, verdict):
        return ""
    says = " ".join(_account(formula, verdict))
    givens = f' data-givens="{" ".join(grounds.keys)}"' if grounds.keys else ""
    button = f'<button class="wk-why" aria-expanded="false" data-says="{escape(says)}"{givens}>'
    hidden = grounds.html + "".join(map(_story_html, verdict.stories))
    label, reason = _label(formula, verdict), f": {escape(formula.unchecked)}" if formula.unchecked else ""
    if not formula.display:  # a button cannot break across lines, so the reason stays outside it
        start, rest = (":", f"{reason[1:]})") if reason else (")", "")
        whole = f'<span class="wk-whole">({button}{label}</button>{start}</span>'
        return f' <small class="wk-note" data-search-exclude>{whole}{rest}{hidden}</small>'
    classes = "wk-mark wk-unchecked" if reason else "wk-mark"
    return f'<small class="{classes}">{button}{label}{reason}</button>{COPY}{hidden}</small>'


def _label(formula: Formula, verdict: Verdict) -> str:
    if formula.unchecked:
        return "not checked"
    if verdict.faults:
        return "fault"
    ties = "matches the code" if verdict.tied == verdict.definitions else "part matches the code"
    methods = " and ".join(sorted({story.method for story in verdict.stories}))
    said = {
        "assumption": verdict.assumptions,
        f"definition, {ties}" if verdict.tied else "definition": verdict.definitions,
        f"checked by {methods}" if methods else "checked": verdict.checked,
    }
    return " · ".join(word for word, count in said.items() if count) or "no claim"


def _account(formula: Formula, verdict: Verdict) -> list[str]:
    if formula.unchecked:
        return [f"This formula was not tested. Its author gives the reason: {formula.unchecked.rstrip('.')}."]
    if verdict.faults:
        return [f"Line {line}: {message}" for line, message in verdict.faults]
    sentences = []
    if verdict.assumptions:
        sentences.append("An assumption is imposed, not tested. What follows from it is tested.")
    if verdict.definitions:
        sentences.append("A definition gives something a name, and claims nothing.")
    if verdict.tied:
        which = "It" if verdict.definitions == 1 else f"Of the {verdict.definitions} here, {verdict.tied}"
        functions = dict.fromkeys(call.partition("(")[0].strip().rpartition(".")[2] for call in formula.code)
        sentences.append(f"{which} gave the same values as the Python code ({', '.join(functions)}).")
    if verdict.checked:
        claims = "The claim" if verdict.checked == 1 else f"Each of its {verdict.checked} claims"
        sentences.append(f"{claims} held when its two sides were computed and compared.")
    if verdict.points:
        several = verdict.checked + verdict.tied > 1
        points = f"{verdict.points:,} point{'s' * (verdict.points > 1)}"
        sentences.append(f"Each was tried at {points} or more." if several else f"It was tried at {points}.")
    return sentences or ["This is an expression with no relation in it, so there is nothing to check."]


def _story_html(story: Story) -> str:
    name = escape(story.function.rpartition(".")[2])
    block = Highlight(Markdown(), pygments_lang_class=True).highlight(story.source, "python")
    return (
        f'<template class="wk-story"><p>One side came from <code>{name}</code>, which {PLAYED[story.method]} '
        f"instead of using the formula:</p>{block}</template>"
    )
