"""Results stored by content. An entry is whole and right, or it is a miss."""

import hashlib
import json
import sys
import uuid
import zlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


def file_digest(path: Path | str) -> str | None:
    """None stands for a file that cannot be read, which is also something a result can depend on."""
    try:
        return hashlib.sha256(Path(path).read_bytes()).hexdigest()[:32]
    except OSError:
        return None


def unchanged(files: dict[str, str | None]) -> bool:
    return all(file_digest(path) == seen for path, seen in files.items())


def version_of(sources: Iterable[Path]) -> str:
    """Changes with Python, with any installed library, and with the given files and folders of our own code."""
    files = sorted(file for source in sources for file in (source, *source.rglob("*")) if file.suffix != ".pyc")
    return digest(sys.version, _libraries(), [file_digest(file) for file in files if file.is_file()])


@cache
def _libraries() -> list[str]:
    return sorted({record.name for folder in sys.path for record in Path(folder).glob("*.dist-info")})


class Cache:
    """JSON values under `digest` keys, a file each. Safe to share between threads and processes."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def get(self, key: str) -> Any:
        try:
            stored_key, value = json.loads(zlib.decompress((self.folder / key).read_bytes()))
        except (OSError, ValueError, TypeError, zlib.error):
            return None
        return value if stored_key == key else None

    def put(self, key: str, value: Any) -> None:
        draft = self.folder / f"{uuid.uuid4().hex}.draft"
        with suppress(OSError):  # a cache that cannot be written only costs time
            self.folder.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(zlib.compress(json.dumps([key, value]).encode(), 1))
            draft.replace(self.folder / key)
