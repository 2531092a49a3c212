"""The Matplotlib backend of blocks: `plt.show()` saves each open figure for the page."""

import os
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.backends.backend_agg import FigureCanvasAgg as FigureCanvas
from matplotlib.figure import Figure

__all__ = ["FigureCanvas", "next_figure_path", "save", "show"]


def next_figure_path() -> Path:
    folder = Path(os.environ["WORKINGS_FIGURES"])
    return folder / f"{len(list(folder.iterdir())):04}.svg"


def save(figure: Figure) -> None:
    metadata = dict.fromkeys(["Date", "Creator", "Format", "Type"])
    with matplotlib.rc_context({"svg.hashsalt": "workings"}):
        figure.savefig(next_figure_path(), transparent=True, metadata=metadata)


def show(*_: Any, **__: Any) -> None:
    from matplotlib import pyplot

    for number in pyplot.get_fignums():
        save(pyplot.figure(number))
    pyplot.close("all")
