"""Draws the figure functions that pages name, in one style. This runs inside a block's process."""

import importlib
import inspect
import json
from collections.abc import Callable, Iterable
from typing import TypeVar

import matplotlib
from matplotlib.figure import Figure

from workings.blocks.backend import STYLE, save

Draw = TypeVar("Draw", bound=Callable[..., None])


def slider(label: str, values: Iterable[float], start: float) -> Callable[[Draw], Draw]:
    """Give a figure a slider. The function is called once for each value, as its second argument."""
    stops = [int(value) if value == int(value) else float(value) for value in values]
    if start not in stops:
        raise ValueError(f"the slider's start, {start}, is not one of its values")

    def mark(function: Draw) -> Draw:
        function.slider = {"label": label, "values": stops, "start": stops.index(start)}  # type: ignore[attr-defined]
        return function

    return mark


def draw(name: str) -> None:
    """Save the frames, and print what the page needs to know of them."""
    module, _, attribute = name.rpartition(".")
    function = getattr(importlib.import_module(module), attribute)
    description = inspect.getdoc(function)
    if not description:
        raise ValueError("give the function a docstring: it describes the figure to those who cannot see it")
    control = getattr(function, "slider", None)
    with matplotlib.rc_context(STYLE):
        for arguments in [[value] for value in control["values"]] if control else [[]]:
            figure = Figure()
            function(figure.subplots(), *arguments)
            save(figure)
    print("\n" + json.dumps({"description": " ".join(description.split()), "slider": control}))
