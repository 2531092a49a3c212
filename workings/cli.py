"""The `workings` command."""

import argparse
import sys
from functools import cache
from pathlib import Path

from workings.node import InstallFailed

CHECK = """\
Do to these pages all that the build would, without building: expand includes,
run every Python block and figure, typeset every formula, check every equation,
and follow every link. In a clone of Workings, also lint, type-check and test the
page's code, as a pull request would. Each fault is printed as FILE:LINE: message."""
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
    check.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a page, a lab, or a folder of them")
    check.add_argument("--timeout", type=float, metavar="S", help="seconds for one block (default: as in the build)")
    check.add_argument("--widths", action="store_true", help="also report formulas too wide for a phone")
    check.add_argument("--quick", action="store_true", help="only what the build does: no lint, types or tests")
    export = commands.add_parser(
        "export",
        help="write the whole reference into a folder",
        description="Build the whole reference into DIR. Read it offline with: workings serve DIR",
    )
    export.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder, or an earlier export")
    serve = commands.add_parser("serve", help="read an export", description="Serve DIR to this machine alone.")
    serve.add_argument("folder", type=Path, metavar="DIR", help="a folder that workings export wrote")
    serve.add_argument("--port", type=int, default=8000, help="default: 8000")
    return parser


def main() -> int:
    parser = _parser()
    arguments = parser.parse_args()
    try:
        if arguments.command == "export":
            from workings.plugin.export import export

            return export(arguments.folder)
        if arguments.command == "serve":
            from workings.serve import serve

            return serve(arguments.folder, arguments.port)
        from workings.check import check, pages_at
        from workings.plugin.settings import read_settings

        if arguments.timeout is not None and not arguments.timeout > 0:
            parser.error("--timeout must be a positive number of seconds")
        pages, settings = [], cache(read_settings)
        for name in arguments.files:
            if not (found := pages_at(name, settings)):
                parser.error(f"no page at {name}: give a Markdown file, a lab, or a folder of them")
            pages += found
        return check(pages, settings, arguments.timeout, widths=arguments.widths, quick=arguments.quick)
    except InstallFailed as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
