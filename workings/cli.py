"""The `workings` command."""

import argparse
import os
import sys
from pathlib import Path

from workings.node import InstallFailed
from workings.scan import PAGE_SUFFIXES

CHECK = """\
Do to these pages all that the build would, without building: expand includes,
run every Python block and figure, typeset every formula, check every equation,
and follow every link. Each fault is printed as FILE:LINE: message."""
CHECK_EXAMPLES = """\
examples:
  workings check docs/puzzles/birthday-problem.md
  workings check docs                 every page in a folder

Includes start at the folder of the nearest mkdocs.yml, or else at the current folder.
The exit status is 0 when all is well, 1 on a fault, and 2 on a bad command."""


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="workings", description="Checked mathematics, and code that runs.")
    commands = parser.add_subparsers(dest="command", required=True)
    check = commands.add_parser(
        "check",
        help="run, typeset and check some pages",
        description=CHECK,
        epilog=CHECK_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    check.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a Markdown page, or a folder of them")
    check.add_argument("--timeout", type=float, metavar="S", help="seconds for one block (default: as in the build)")
    check.add_argument("--widths", action="store_true", help="also report formulas too wide for a phone")
    export = commands.add_parser(
        "export",
        help="write the whole reference into a folder",
        description="Build the whole reference into DIR. Read it offline with: python -m http.server -d DIR",
    )
    export.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder, or an earlier export")
    return parser


def _pages_at(name: Path) -> list[Path]:
    if name.is_file():
        return [name] if name.name.endswith(PAGE_SUFFIXES) else []
    found = sorted([*name.rglob("*.md"), *name.glob("**/labs/*.py")])
    return [page for page in found if not any(part.startswith(".") for part in page.relative_to(name).parts)]


def main() -> int:
    parser = _parser()
    arguments = parser.parse_args()
    try:
        if arguments.command == "export":
            from workings.plugin.export import export

            return export(arguments.folder)
        from workings.check import check

        if arguments.timeout is not None and not arguments.timeout > 0:
            parser.error("--timeout must be a positive number of seconds")
        pages = []
        for name in arguments.files:
            if not (found := _pages_at(name)):
                parser.error(f"no page at {name}: give a Markdown file, a lab, or a folder of them")
            pages += [Path(os.path.abspath(page)) for page in found]  # noqa: PTH100 (MkDocs keeps symbolic links too)
        return check(pages, arguments.timeout, widths=arguments.widths)
    except InstallFailed as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
