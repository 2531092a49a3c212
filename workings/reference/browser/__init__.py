"""Python for the browser, which the site serves itself so that it needs no other host."""

import json
import shutil
from functools import cache
from pathlib import Path

from workings.node import node_modules
from workings.reference.browser.wheels import wheels

HERE = Path(__file__).parent
PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
WHEELS_FOR = {"numpy": ["numpy"], "mpmath": ["mpmath"], "sympy": ["mpmath", "sympy"]}
OUR_MODULES = {"_runner.py": "runner.py", "_integers.py": "integers.py"}


def publish(site: Path) -> None:
    """Put the files into the site. They are 20 MB, and a preview does this at every edit, so link them if possible."""
    folder = site / "assets" / "vendor"
    folder.mkdir(parents=True, exist_ok=True)
    for name, source in sources().items():
        (folder / name).unlink(missing_ok=True)
        try:
            (folder / name).hardlink_to(source)
        except OSError:  # the cache is on another disk
            shutil.copyfile(source, folder / name)
    files = {name.partition("-")[0]: name for name in sources() if name.endswith(".whl")}
    manifest = {
        "wheels": {module: [files[name] for name in names] for module, names in WHEELS_FOR.items()},
        "bytes": {name: source.stat().st_size for name, source in sources().items()},
        "modules": {name: (HERE / file).read_text("utf-8") for name, file in OUR_MODULES.items()},
    }
    (folder / "python.json").write_text(json.dumps(manifest), "utf-8")


@cache
def sources() -> dict[str, Path]:
    """Each file by the name that it is served under, fetched on first use."""
    pyodide = node_modules(HERE) / "pyodide"
    return {file.name: file for file in [*(pyodide / name for name in PYODIDE), *wheels()]}
