"""`workings export`: build the whole reference from the installed package."""

import logging
import os
import shutil
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import psutil
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from workings.blocks.child import FORGIVING

PACKAGE = Path(__file__).parent.parent
SOURCE = PACKAGE / "source" if (PACKAGE / "source").is_dir() else PACKAGE.parent  # a wheel, or a clone
FOLDERS = [*(SOURCE / name for name in ("docs", "figures", "stories", "theme")), PACKAGE.parent / "snippets"]


def export(folder: Path) -> int:
    """Nothing in `folder` is ever deleted: the site is built elsewhere and copied in."""
    is_export = (folder / "assets" / "workings.css").exists()
    if folder.is_file() or (folder.exists() and any(folder.iterdir()) and not is_export):
        print(f"{folder} is in use: give a new or empty folder, or an earlier export", file=sys.stderr)
        return 1
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        print(f"cannot write to {folder}: {error.strerror}", file=sys.stderr)
        return 1
    os.environ[FORGIVING] = "1"
    logging.basicConfig(format="%(message)s")
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        for part in FOLDERS:
            shutil.copytree(part, root / part.name, ignore=shutil.ignore_patterns("__pycache__"))
        config = load_config(shutil.copy(SOURCE / "mkdocs.yml", str(root)), strict=True)
        try:
            with chdir(root):  # where mkdocs-jupyter looks for data files
                build(config)
        except Abort:
            return 1
        finally:
            config.plugins.on_shutdown()
            # Windows cannot delete the folder while a worker stands in it.
            psutil.wait_procs(psutil.Process().children(recursive=True), timeout=10)
        shutil.copytree(config.site_dir, folder, dirs_exist_ok=True)
    print(f"Written. To read it: workings serve {folder}")
    return 0
