"""What the site serves so that it needs no other host: Python for the browser, its wheels, and the search engine."""

import json
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from workings.node import fetched, node_modules

HERE = Path(__file__).parent
PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
TARGET = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "--only-binary=:all:")
WHEELS_FOR = {"numpy": ["numpy"], "mpmath": ["mpmath"], "sympy": ["mpmath", "sympy"]}


def publish(site: Path) -> None:
    """Put the files into the site. They are 25 MB, and a preview does this at every edit, so link them if possible."""
    folder = site / "assets" / "vendor"
    folder.mkdir(parents=True, exist_ok=True)
    for name, source in sources().items():
        (folder / name).unlink(missing_ok=True)
        try:
            (folder / name).hardlink_to(source)
        except OSError:  # the cache is on another disk
            shutil.copyfile(source, folder / name)
    wheels = {name.partition("-")[0]: name for name in sources() if name.endswith(".whl")}
    manifest = {
        "wheels": {module: [wheels[name] for name in names] for module, names in WHEELS_FOR.items()},
        "bytes": {name: source.stat().st_size for name, source in sources().items()},
    }
    (folder / "python.json").write_text(json.dumps(manifest), "utf-8")


@cache
def sources() -> dict[str, Path]:
    """Each file by the name that it is served under, fetched on first use."""
    modules = node_modules(HERE)
    files = [*(modules / "pyodide" / name for name in PYODIDE), *_wheels(), HERE / "runner.py"]
    return {file.name: file for file in files} | {"minisearch.js": modules / "minisearch/dist/es/index.js"}


def _wheels() -> list[Path]:
    pins = HERE / "wheels.txt"

    def download(folder: Path) -> subprocess.CompletedProcess[str]:
        command = [sys.executable, "-m", "pip", "download", "--no-deps", "--require-hashes", *TARGET]
        return subprocess.run([*command, "-r", str(pins), "-d", str(folder)], capture_output=True, text=True)

    return sorted(fetched("wheels", pins, download).glob("*.whl"))
