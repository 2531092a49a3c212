"""A pycon fence is a doctest."""

import doctest
import traceback
from pathlib import Path
from types import TracebackType

Raised = tuple[type[BaseException], BaseException, TracebackType]


class _Runner(doctest.DocTestRunner):
    def __init__(self) -> None:
        super().__init__(verbose=False)
        self.found: list[tuple[int, str]] = []

    def report_failure(self, out: object, test: doctest.DocTest, example: doctest.Example, got: str) -> None:
        self.found.append((example.lineno + 1, f"the page shows {example.want.strip()!r}, not {got.strip()!r}"))

    def report_unexpected_exception(
        self, out: object, test: doctest.DocTest, example: doctest.Example, exc_info: Raised
    ) -> None:
        self.found.append((example.lineno + 1, traceback.format_exception_only(exc_info[1])[-1].strip()))


def mismatches(script: Path) -> list[tuple[int, str]]:
    test = doctest.DocTestParser().get_doctest(script.read_text("utf-8"), {"__name__": "__main__"}, "block", None, 0)
    if not test.examples:
        return [(0, "a pycon fence needs at least one >>> line")]
    runner = _Runner()
    runner.run(test)
    skipped = [example for example in test.examples if example.options.get(doctest.SKIP)]
    return runner.found + [(example.lineno + 1, "every example is run: remove +SKIP") for example in skipped]
