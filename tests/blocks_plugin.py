"""Makes pytest-markdown-docs test what readers see: each block of the one scan, in a fresh interpreter.

Its output must be the one recorded under tests/outputs/. With --record, the record is written instead.
"""

import difflib
from pathlib import Path

import pytest
from markdown_it.token import Token
from pytest_markdown_docs._runners import register_runner

from workings.blocks.limits import TIMEOUT_S
from workings.blocks.runner import Runner
from workings.page import Block
from workings.scan import scan


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="write the output of blocks to tests/outputs/")


def record_path(root, page, index):
    return root / "tests" / "outputs" / page.relative_to(root / "docs").with_suffix(f".{index + 1}.txt")


def compare_with_record(config, page, index, text):
    record = record_path(config.rootpath, page, index)
    if config.option.record:
        record.parent.mkdir(parents=True, exist_ok=True)
        record.write_text(text, "utf-8", newline="\n")
    assert record.exists(), "this block has no recorded output: run `make record`"
    recorded = record.read_text("utf-8")
    changes = "\n".join(difflib.unified_diff(recorded.split("\n"), text.split("\n"), "recorded", "now", lineterm=""))
    assert text == recorded, (
        f"the output changed. If it should have, run `make record`; if it varies, seed it\n{changes}"
    )


def pytest_configure(config):
    root = config.rootpath
    runner = Runner(root, TIMEOUT_S, cache=None)
    config.add_cleanup(runner.close)

    class Parser:
        def parse(self, text):
            blocks = scan(Path("page.md"), root, text.removeprefix("\ufeff")).all(Block)
            return [
                Token("fence", "code", 0, map=[block.line - 1, block.line], info="python", content=f"{index}")
                for index, block in enumerate(blocks)
            ]

        @pytest.hookimpl(tryfirst=True)
        def pytest_markdown_docs_markdown_it(self):
            return self

    @register_runner(default=True)
    class FreshInterpreter:
        def runtest(self, test, _globals, asyncio_runner=None):
            page, index = scan(test.source_path, root), int(test.source)
            output = runner.run(page, page.all(Block)[index])
            assert not output.faults, "\n".join(fault.message for fault in output.faults)
            compare_with_record(config, page.path, index, output.text)

        def repr_failure(self, test, excinfo, style=None):
            return f"{test.source_path.relative_to(root).as_posix()}:{test.start_line}: {excinfo.value}"

    config.pluginmanager.register(Parser())


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(file_path):
    """Fences in docstrings are not pages: leave Python files to pytest and doctest."""
    collectors = yield
    return [collector for collector in collectors if type(collector).__name__ != "MarkdownDocstringCodeModule"]
