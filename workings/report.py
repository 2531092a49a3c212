"""Tells a person, and a pull request, of faults."""

import os
import sys
from collections.abc import Iterable

from workings.page import Fault


def report(faults: Iterable[Fault]) -> None:
    for fault in sorted(set(faults)):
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
