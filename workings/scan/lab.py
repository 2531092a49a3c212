"""A lab is a jupytext script in the percent format. Read line for line as Markdown, it is scanned like any page."""

import re

from workings.page import Line, Page

CELL = re.compile(r"# ?%%(?:\s|$)")
PROSE = re.compile(r".*\[(markdown|md)\]")
FOR_TOOLS = re.compile(r"#!|#.*coding[:=]\s*utf-?8", re.IGNORECASE)  # in the first two lines
FENCE = "`" * 8


def markdown_cells(script: list[Line], page: Page) -> list[list[Line]]:
    lines: list[Line] = []
    cells = [lines]
    in_code = False
    for line in [*script, Line(len(script) + 1, "# %% [markdown]")]:
        if CELL.match(line.text):
            if in_code:
                while not lines[-1].text.strip():
                    lines.pop()
                lines.append(Line(line.number, FENCE))
            in_code = not PROSE.match(line.text)
            lines = [Line(line.number, FENCE + "python" if in_code else "")]
            cells.append(lines)
        elif not in_code and line.text.strip() and not line.text.startswith("#"):
            page.fault(line.number, "this line is in no cell: put # %% above code, and # before each line of text")
            return []
        elif line.number > 2 or len(cells) > 1 or not FOR_TOOLS.match(line.text):
            lines.append(line if in_code else Line(line.number, re.sub(r"^# ?", "", line.text)))
    return cells
