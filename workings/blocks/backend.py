"""The Matplotlib backend of blocks: `plt.show()` saves each open figure for the page."""

import os
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.backends.backend_agg import FigureCanvasAgg as FigureCanvas
from matplotlib.figure import Figure

__all__ = ["FigureCanvas", "save", "show"]


def save(figure: Figure) -> None:
    folder = Path(os.environ["WORKINGS_FIGURES"])
    with matplotlib.rc_context({"svg.hashsalt": "workings"}):
        path = folder / f"{len(list(folder.iterdir())):04}.svg"
        figure.savefig(path, transparent=True, metadata={"Date": None, "Creator": None, "Format": None, "Type": None})


def show(*_: Any, **__: Any) -> None:
    from matplotlib import pyplot

    for number in pyplot.get_fignums():
        save(pyplot.figure(number))
    pyplot.close("all")
