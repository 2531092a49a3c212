"""The many ways to open a fence, reduced to a language and the options that SuperFences reads."""

import re
from dataclasses import dataclass

OPENING = re.compile(r"(?P<indent> *)(?P<ticks>`{3,}(?=[^`]*$)|~{3,}(?=[^~]*$))[ \t]*(?P<info>.*)")
OPTION = re.compile(r"""\b(title|linenums|hl_lines)=(?:"([^"]*)"|'([^']*)'|([^\s}]+))""")
PYTHON = re.compile(r"i?py(thon)?[\d.]*|pyi|numpy")
SESSION = re.compile(r"pycon3?|python-(console|repl)|doctest")


@dataclass(frozen=True)
class Fence:
    indent: int
    ticks: str
    info: str

    @classmethod
    def opened_by(cls, text: str) -> "Fence | None":
        opening = OPENING.fullmatch(text.rstrip())
        return cls(len(opening["indent"]), opening["ticks"], opening["info"]) if opening else None

    def closed_by(self, text: str) -> bool:
        return bool(re.fullmatch(rf" {{0,{self.indent + 3}}}{self.ticks}{self.ticks[0]}*\s*", text))

    @property
    def language(self) -> str:
        if self.info == "{code-cell}":
            return "python"
        info = re.sub(r"^\{code(-cell|-block)?\}", "", OPTION.sub("", self.info))
        dotted = re.search(r"(?<![\w.])\.([\w-]+)", info) if info.startswith("{") else None
        word = dotted or re.match(r"[{.\s]*(?:language-)?([\w.+-]+)", info)
        name = word[1].lower() if word else ""
        return "python" if PYTHON.fullmatch(name) else "pycon" if SESSION.fullmatch(name) else name

    def written(self, lines: list[str], language: str | None = None) -> list[str]:
        """The fence around `lines`, with more backticks than any of them starts with."""
        info = self.info
        if language and (attributes := re.fullmatch(r"\w+\s*(\{\s*[.#].*\})", info)):
            info = f"{language} {attributes[1]}"
        elif language and not re.match(r"\{\s*\.[a-z]", info):
            options = (f'{found[1]}="{found[2] or found[3] or found[4] or ""}"' for found in OPTION.finditer(info))
            info = " ".join([language, *options])
        ticks = "`" * max([3, *(len(run) + 1 for line in lines for run in re.findall(r"^\s*(`+)", line))])
        return [ticks + info, *lines, ticks]
