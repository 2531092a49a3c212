"""The libraries of the browser's Python, without the parts that no program imports."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from workings.cache import digest
from workings.node import fetched

PINS = Path(__file__).with_name("wheels.txt")
TARGET = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "--only-binary=:all:")
UNUSED = re.compile(
    r"/(tests|benchmarks|include|_examples|_pyinstaller)/|_tests\.[\w-]+\.so$|\.(pyi|pxd|h|c|a)$|^[^/]*\.data/"
)


def wheels() -> list[Path]:
    """Fetched and slimmed on first use."""
    return sorted(fetched(f"wheels-{digest(UNUSED.pattern)[:8]}", PINS, _download).glob("*.whl"))


def _download(folder: Path) -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as whole:
        command = [sys.executable, "-m", "pip", "download", "--no-deps", "--require-hashes", *TARGET]
        result = subprocess.run([*command, "-r", str(PINS), "-d", whole], capture_output=True, text=True)
        for wheel in Path(whole).glob("*.whl"):
            _slim(wheel, folder / wheel.name)
    return result


def _slim(wheel: Path, target: Path) -> None:
    with ZipFile(wheel) as whole, ZipFile(target, "w") as slim:
        for member in whole.infolist():
            if not UNUSED.search(member.filename):
                slim.writestr(member, whole.read(member), ZIP_DEFLATED, compresslevel=9)
