"""The Matplotlib backend of blocks: `plt.show()` saves each open figure for the page. Also the style of figures."""

from typing import TYPE_CHECKING

import matplotlib
from cycler import cycler
from matplotlib.backend_bases import FigureManagerBase
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from workings.blocks.child import next_figure_path

if TYPE_CHECKING:
    from matplotlib.typing import RcKeyType

# Small, so that the lettering stays legible on a phone. Dark mode inverts the lightness and keeps the hues.
STYLE: "dict[RcKeyType, object]" = {
    "figure.figsize": (4.8, 3.2),
    "figure.subplot.left": 0.15,
    "figure.subplot.right": 0.97,
    "figure.subplot.bottom": 0.16,
    "figure.subplot.top": 0.95,
    "font.size": 11,
    "axes.prop_cycle": cycler(color=["#1f62b8", "#d1570f", "#1a8553", "#9446b0", "#b3263c", "#6b6b6b"]),
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#555555",
    "legend.frameon": False,
    "legend.fontsize": 10,
    "lines.linewidth": 2,
    "lines.markersize": 5,
}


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
