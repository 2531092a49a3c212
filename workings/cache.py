"""Results stored by content. An entry is whole and right, or it is a miss."""

import hashlib
import json
import os
import pickle
import sys
import uuid
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Generic, TypeVar

Value = TypeVar("Value")


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


def file_digest(path: Path | str) -> str | None:
    """None stands for a file that cannot be read, which is also something a result can depend on."""
    try:
        return hashlib.sha256(Path(path).read_bytes()).hexdigest()[:32]
    except (OSError, ValueError):
        return "folder" if os.path.isdir(path) else None  # noqa: PTH112 (this one never raises)


def unchanged(files: dict[str, str | None]) -> bool:
    return all(file_digest(path) == seen for path, seen in files.items())


def version_of(sources: Iterable[Path]) -> str:
    """Changes with Python, with any installed library, and with the given files and folders of our own code."""
    return digest(sys.version, _libraries(), [file_digest(file) for source in sources for file in _files(source)])


def _files(source: Path) -> Iterator[Path]:
    yield source
    for folder, below, names in os.walk(source):
        below[:] = sorted(name for name in below if not name.startswith((".", "__pycache__")))
        yield from (Path(folder, name) for name in sorted(names))


@cache
def _libraries() -> list[str]:
    return sorted({_release(info) for folder in sys.path for info in Path(folder).glob("*.dist-info")})


def _release(info: Path) -> str:
    """A library that was installed from a folder or from git can change and keep its version."""
    with suppress(OSError):
        if (info / "direct_url.json").exists():
            files = (info / "RECORD").read_bytes().splitlines()
            return digest(info.name, [file for file in files if b".dist-info/" not in file])
    return info.name


class Cache:
    """JSON values under `digest` keys, a file each. Safe to share between threads and processes."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def get(self, key: str) -> object:
        stored = self.read(key)
        return None if stored is None else json.loads(stored)

    def put(self, key: str, value: object) -> None:
        self.write(key, json.dumps(value).encode())

    def read(self, key: str) -> bytes | None:
        try:
            stored_key, _, value = zlib.decompress((self.folder / key).read_bytes()).partition(b"\n")
        except (OSError, zlib.error):
            return None
        return value if stored_key == key.encode() else None

    def write(self, key: str, value: bytes) -> None:
        draft = self.folder / f"{uuid.uuid4().hex}.draft"
        with suppress(OSError):  # a cache that cannot be written only costs time
            self.folder.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(zlib.compress(key.encode() + b"\n" + value, 1))
            draft.replace(self.folder / key)


class Latest(Generic[Value]):
    """The last value made for each name, with a stamp of all that it was made from. It lasts from build to build."""

    def __init__(self, cache: Cache, version: str) -> None:
        """`version` must cover the code of the values' classes."""
        self._cache, self._version = cache, version
        self._held: dict[str, tuple[str, Value]] = {}

    def get(self, name: str, stamp: str) -> Value | None:
        if name not in self._held and (stored := self._cache.read(digest(self._version, name))):
            self._held[name] = pickle.loads(stored)
        held = self._held.get(name)
        return held[1] if held and held[0] == stamp else None

    def put(self, name: str, stamp: str, value: Value) -> None:
        self._held[name] = stamp, value
        self._cache.write(digest(self._version, name), pickle.dumps(self._held[name]))
