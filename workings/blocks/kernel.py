"""Prepares a lab's kernel, from inside it."""

import sys
import warnings
from pathlib import Path

import matplotlib
import matplotlib.font_manager  # it may say that it is building its cache, which no cell should print
from IPython.display import display

from workings.blocks.backend import STYLE
from workings.blocks.child import WARNING, is_a_fault
from workings.blocks.inputs import report_inputs

MACHINERY = {"debugpy", "ipykernel", "jupyter_client", "tornado", "zmq"}


def set_up(folder: str, root: str, beside: str) -> None:
    def warned(message: Warning | str, category: type[Warning], filename: str, *_: object) -> None:
        if is_a_fault(category) and MACHINERY.isdisjoint(Path(filename).parts):
            display({WARNING: f"{category.__name__}: {message}"}, raw=True)

    warnings.showwarning = warned  # type: ignore[assignment]
    report_inputs(Path(folder), root, "kernel")
    sys.path.append(beside)
    matplotlib.rcParams.update(STYLE)
    matplotlib.rcParams.update({"svg.hashsalt": "workings", "figure.facecolor": "none", "axes.facecolor": "none"})
