"""What a reader needs to run a lab: said under its title, with the downloads."""

import io
from html import escape
from pathlib import PurePosixPath
from zipfile import ZipFile, ZipInfo

from workings.reference.notebook import Notebook


def with_needs(html: str, notebook: Notebook, address: str) -> str:
    """`address` leads to the notebook. The archive of its modules stands beside it."""
    libraries = f" It needs <code>pip install {' '.join(notebook.libraries)}</code>." if notebook.libraries else ""
    note = f'To run this lab, <a href="{escape(address)}" download>download the notebook</a>.{libraries}'
    if notebook.modules:
        packed = escape(archive_path(address))
        note += (
            " Cells that you copy from this page also need the modules that they import: unpack"
            f' <a href="{packed}" download>{PurePosixPath(packed).name}</a> into the folder where you run them.'
        )
    return html.replace("</h1>", f'</h1>\n<p class="wk-needs">{note}</p>', 1)


def archive_path(notebook_path: str) -> str:
    return notebook_path.removesuffix(".ipynb") + "-snippets.zip"


def archive(notebook: Notebook) -> bytes:
    packed = io.BytesIO()
    with ZipFile(packed, "w") as files:
        for path, source in notebook.modules.items():
            files.writestr(ZipInfo(path), source)  # with no date, so that two builds give the same bytes
    return packed.getvalue()
