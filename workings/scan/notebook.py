"""A notebook as Jupyter saves it, written out as Markdown to be scanned like any page. Saved outputs are ignored."""

import json
import re
from dataclasses import dataclass
from urllib.parse import unquote

from workings.page import Page
from workings.scan.lab import FENCE

SOURCE = re.compile(r'"source"\s*:\s*(?P<list>\[\s*\n)?')
LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")
SENTENCE = re.compile(r"(?:\A|\n\n)\s{0,9}([A-Z](?:[^$\\<|\n]|\n(?!\n)){9,300}?[.?!])(?!\S)")
ATTACHMENT = re.compile(r"""attachment:([^)"'\n]+?)(?=\s*[)"'])""")


@dataclass(frozen=True)
class Cell:
    kind: str
    source: str
    attachments: dict[str, str]  # each as a data address


def markdown_of(text: str, page: Page) -> str:
    """Also notes in `page.cells` where each line came from."""
    try:
        cells = _cells(text)
    except json.JSONDecodeError as error:
        page.fault(error.lineno, f"this notebook is not valid JSON, as after a merge conflict: {error.msg}")
        return ""
    except (AttributeError, KeyError, TypeError, RecursionError):
        page.fault(1, "this is not a notebook of format 4: open it in Jupyter and save it again")
        return ""
    except ValueError as error:
        page.fault(1, str(error))
        return ""
    lines: list[str] = []
    sources, first, position = SOURCE.finditer(text), 1, 0
    for number, cell in enumerate(cells, 1):
        found = next((each for each in sources if _starts(cell.source, text, each)), None)
        if found:
            first, position = first + text.count("\n", position, found.end()), found.end()
        step = bool(found and found["list"])  # Jupyter gives each line of a cell a line of the file
        for row, line in _rows(cell, leads=not lines):
            lines.append(line)
            page.cells.append((number, first + row * step))
    if lines and not lines[0].startswith("---") and (sentence := _first_sentence(cells)):
        lines[:0] = ["---", f"description: {json.dumps(sentence, ensure_ascii=False)}", "---"]
        page.cells[:0] = page.cells[:1] * 3
    return "\n".join(lines)


def _first_sentence(cells: list[Cell]) -> str | None:
    """The first in plain words, which describes a notebook that has no front matter."""
    prose = LINK.sub(r"\1", "\n\n".join(cell.source for cell in cells if cell.kind == "markdown"))
    found = SENTENCE.search(re.sub(r"(?m)^#.*|[*`]", "", prose))
    # Themes put a description between straight quotes, unescaped.
    return found and re.sub(r'(?<![^ (])"', "“", " ".join(found[1].split())).replace('"', "”")


def _cells(text: str) -> list[Cell]:
    notebook = json.loads(text)
    language = notebook.get("metadata", {}).get("kernelspec", {}).get("language", "python")
    if language.lower() != "python":
        raise ValueError(f"this notebook is in {language}, and only Python can be run")
    return [
        Cell(
            cell["cell_type"],
            "".join(cell["source"]),
            {
                name: f"data:{kind};base64,{''.join(''.join(data).split())}"
                for name, bundle in (cell.get("attachments") or {}).items()
                for kind, data in bundle.items()
            },
        )
        for cell in notebook["cells"]
    ]


def _starts(source: str, text: str, key: re.Match[str]) -> bool:
    """Metadata and outputs may have a key of the same name."""
    value, _ = json.JSONDecoder().raw_decode(text, key.start("list") if key["list"] else key.end())
    return isinstance(value, str | list) and "".join(map(str, value)) == source


def _rows(cell: Cell, *, leads: bool) -> list[tuple[int, str]]:
    """The cell's Markdown, each line with its row in the cell. A raw cell counts only as front matter."""
    source = cell.source.replace("\r\n", "\n").rstrip()
    if not source or (cell.kind == "raw" and not (leads and source.startswith("---"))):
        return []
    if cell.kind == "markdown":
        source = ATTACHMENT.sub(lambda name: cell.attachments.get(unquote(name[1]), name[1]), source)
    rows = list(enumerate(source.split("\n")))
    last = len(rows) - 1
    return [*([(0, FENCE + "python"), *rows, (last, FENCE)] if cell.kind == "code" else rows), (last, "")]
