"""Gives each block that can run in the browser its buttons."""

import ast
import re
import sys

from workings.page import Block, Page
from workings.reference.browser import WHEELS_FOR

NOT_IN_A_BROWSER = {"concurrent", "multiprocessing", "socket", "subprocess", "threading", "tkinter", "turtle"}
IN_A_BROWSER = (sys.stdlib_module_names - NOT_IN_A_BROWSER) | WHEELS_FOR.keys()
OUTPUT = re.compile(r'<div class="wk-output" data-line="\d+">')
BUTTONS = '<button data-action="run">Run</button><button data-action="edit">Edit</button><span role="status"></span>'


def program(block: Block) -> str:
    """The block's code; of an interactive session, what is typed."""
    if block.session:
        return "".join(re.findall(r"(?m)^ *(?:>>>|\.\.\.) (.*\n)", block.code))
    return block.code


def imports(code: str) -> set[str]:
    try:
        nodes = list(ast.walk(ast.parse(code)))
    except (SyntaxError, ValueError):  # a fault that running the block reports
        return set()
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    return {name.partition(".")[0] for name in names}


def with_buttons(html: str, page: Page) -> str:
    """The buttons stand between a block's code and its output."""
    if page.is_lab:  # its cells depend on each other
        return html
    blocks = iter(page.all(Block))

    def buttons(output: re.Match[str]) -> str:
        block = next((block for block in blocks if f'"{block.line}"' in output[0]), None)
        if not block or not imports(program(block)) <= IN_A_BROWSER:
            return output[0]
        return f'<div class="wk-run"{" data-session" * block.session}>{BUTTONS}</div>{output[0]}'

    return OUTPUT.sub(buttons, html)
