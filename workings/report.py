"""Tells a person, and a pull request, of faults."""

import os
import sys
from collections.abc import Iterable

from workings.page import Fault, Page


def placed(faults: Iterable[Fault], pages: Iterable[Page]) -> list[Fault]:
    """The faults in order, each once, and those of notebooks named by cell."""
    by_path = {page.path: page for page in pages}
    return sorted({by_path[fault.path].placed(fault) if fault.path in by_path else fault for fault in faults})


def report(faults: Iterable[Fault]) -> None:
    for fault in faults:
        if os.environ.get("GITHUB_ACTIONS") == "true":
            print(annotation(fault), file=sys.stderr)
        else:
            print(fault, file=sys.stderr)


def annotation(fault: Fault) -> str:
    """One line of GitHub's workflow commands, escaped so that a message cannot start another."""

    def escaped(text: str, special: str) -> str:
        return "".join(f"%{ord(character):02X}" if character in special else character for character in text)

    file, message = escaped(fault.file, "%\r\n:,"), escaped(str(fault), "%\r\n")
    return f"::error file={file},line={fault.line}::{message}"
