"""Executes a lab's cells in a Jupyter kernel. This runs inside a block's process."""

import base64
import io
import json
import os
import shutil
import sys
import tempfile
import warnings
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from workings.blocks.child import WARNING, next_figure_path

SET_UP = """\
from workings.blocks.kernel import set_up
set_up({folder!r}, {root!r}, {beside!r})
%config InlineBackend.figure_formats = ["svg"]
%config InlineBackend.print_figure_kwargs = {{"bbox_inches": "tight", "metadata": {{"Date": None, "Creator": None}}}}
%reset -f
"""
PICTURE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}">'
    '<image width="{0}" height="{1}" href="data:{2};base64,{3}"/></svg>'
)


def execute(cells: list[str], beside: str, data: dict[str, str]) -> None:
    """Save the figures, and print for each cell its text, its number of figures, and its error or warning.

    `beside` is the lab's folder, and `data` the files to copy into the one that it runs in, by their names there.
    """
    warnings.simplefilter("ignore")  # no code of the page runs in this process
    for setting in ("IPYTHONDIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR"):
        os.environ[setting] = tempfile.mkdtemp()  # the author's own Jupyter settings must not change the page
    del os.environ["MPLBACKEND"]
    for name, source in data.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, name)
    set_up = SET_UP.format(folder=str(Path.cwd().parent), root=sys.path[0], beside=beside)
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code) for code in [set_up, *cells]])
    NotebookClient(notebook, kernel_name="python3", allow_errors=True, timeout=None).execute()
    results = [_result(cell.outputs) for cell in notebook.cells]
    if results[0][2]:
        raise RuntimeError(f"the kernel could not be set up: {results[0][2]}")
    print("\n" + json.dumps(results[1:], ensure_ascii=False))


def _result(outputs: list[NotebookNode]) -> tuple[str, int, str | None]:
    text, figures, fault = "", 0, None
    for output in outputs:
        data = output.get("data", {})
        if output.output_type == "error":
            fault = f"{output.ename}: {output.evalue}"
        elif WARNING in data:
            fault = fault or data[WARNING]
        elif output.get("name") == "stderr" and output.text.startswith("UsageError"):  # how IPython refuses a magic
            fault = output.text.strip()
        elif output.output_type == "stream":
            text += output.text
        elif svg := _picture(data):
            next_figure_path().write_text(svg, "utf-8")
            figures += 1
        else:
            text += data.get("text/markdown", data.get("text/plain", "")) + "\n"
    return text, figures, fault


def _picture(data: dict[str, str]) -> str | None:
    for kind in data.keys() & {"image/png", "image/jpeg"} if "image/svg+xml" not in data else ():
        from PIL import Image

        encoded = "".join(data[kind].split())
        return PICTURE.format(*Image.open(io.BytesIO(base64.b64decode(encoded))).size, kind, encoded)
    return data.get("image/svg+xml")
