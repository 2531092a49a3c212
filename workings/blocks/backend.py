"""The Matplotlib backend of blocks: `plt.show()` saves each open figure for the page."""

import matplotlib
from matplotlib.backend_bases import FigureManagerBase
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from workings.blocks.child import next_figure_path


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
