"""Times each snippet beside its library call, at a usual size and ten times that. Prints a Markdown table.

python -m benchmarks.snippets [WORD ...]
"""

import argparse
import importlib
import pkgutil
from collections.abc import Iterator

from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

from benchmarks.snippets import chapters
from benchmarks.snippets.timing import Call, Case, peak_bytes, seconds

COLUMNS = ["Snippet", "Library", "Size", "Snippet, ms", "Library, ms", "Snippet, MB", "Library, MB"]


def cases(words: list[str]) -> Iterator[Case]:
    for chapter in pkgutil.iter_modules(chapters.__path__):
        for case in importlib.import_module(f"{chapters.__name__}.{chapter.name}").CASES:
            if not words or any(word in f"{chapter.name}.{case.snippet}" for word in words):
                yield case


def measured(call: Call | None) -> tuple[str, str]:
    if call is None:
        return "", ""
    milliseconds = float(f"{seconds(call) * 1e3:.2g}")
    return f"{milliseconds:g}", f"{peak_bytes(call) / 1e6:.2f}"


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="only the cases whose chapter or name holds one of these")
    chosen = list(cases(parser.parse_args().words))
    print_row(*COLUMNS)
    print_row(*["---"] * len(COLUMNS))
    with threadpool_limits(1):
        for case in chosen:
            for size in case.size, 10 * case.size:
                times, memory = zip(*map(measured, case.calls(size)), strict=True)
                library = case.library and f"`{case.library}`"
                print_row(f"`{case.snippet}`", library, f"{size:,} {case.unit}", *times, *memory)


if __name__ == "__main__":
    main()
