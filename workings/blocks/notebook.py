"""Executes a lab's cells in a Jupyter kernel, through mkdocs-jupyter. This runs inside a block's process."""

import json
import os
import sys
import tempfile
from pathlib import Path

import nbformat
from mkdocs_jupyter.nbconvert2 import get_nbconvert_app
from nbconvert.preprocessors import ExecutePreprocessor

from workings.blocks.backend import next_figure_path

SET_UP = """\
from pathlib import Path
import matplotlib
from workings.blocks.child import note_what_is_read
from workings.drawing import STYLE
note_what_is_read(Path({folder!r}), {root!r})
matplotlib.rcParams.update(STYLE)
matplotlib.rcParams.update({{"svg.hashsalt": "workings", "figure.facecolor": "none", "axes.facecolor": "none"}})
%config InlineBackend.figure_formats = ["svg"]
%config InlineBackend.print_figure_kwargs = {{"bbox_inches": "tight", "metadata": {{"Date": None, "Creator": None}}}}
%reset -f
"""


def execute(cells: list[str]) -> None:
    """Save the figures, and print for each cell its text, its number of figures, and its error or warning."""
    for setting in ("IPYTHONDIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR"):
        os.environ[setting] = tempfile.mkdtemp()  # the author's own Jupyter settings must not change the page
    del os.environ["MPLBACKEND"]
    set_up = SET_UP.format(root=sys.path[0], folder=str(Path.cwd().parent))
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code) for code in [set_up, *cells]])
    app = get_nbconvert_app(execute=True, kernel_name="python3")
    executed, _ = ExecutePreprocessor(**app.config["ExecutePreprocessor"]).preprocess(notebook)
    results = []
    for cell in executed.cells:
        text, figures, fault = "", 0, None
        for output in cell.outputs:
            if output.output_type == "error":
                fault = f"{output.ename}: {output.evalue}"
            elif output.get("name") == "stderr":
                fault = output.text.strip()
            elif "image/svg+xml" in output.get("data", {}):
                next_figure_path().write_text(output.data["image/svg+xml"], "utf-8")
                figures += 1
            else:
                text += output.text if output.output_type == "stream" else output.data.get("text/plain", "") + "\n"
        results.append((text, figures, fault))
    if results[0][2]:
        raise RuntimeError(f"the kernel could not be set up: {results[0][2]}")
    print("\n" + json.dumps(results[1:]))
