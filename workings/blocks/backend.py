"""The Matplotlib backend of blocks: `plt.show()` saves each open figure for the page."""

import os
from pathlib import Path

import matplotlib
from matplotlib.backend_bases import FigureManagerBase
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure


def next_figure_path() -> Path:
    folder = Path(os.environ["WORKINGS_FIGURES"])
    return folder / f"{len(list(folder.iterdir())):04}.svg"


def save(figure: Figure) -> None:
    metadata = dict.fromkeys(["Date", "Creator", "Format", "Type"])
    with matplotlib.rc_context({"svg.hashsalt": "workings"}):
        figure.savefig(next_figure_path(), transparent=True, metadata=metadata)


class FigureManager(FigureManagerBase):
    def show(self) -> None:
        from matplotlib import pyplot

        save(self.canvas.figure)
        pyplot.close(self.canvas.figure)


class FigureCanvas(FigureCanvasAgg):
    manager_class = FigureManager
