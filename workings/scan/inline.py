"""Formulas, marks and links within a paragraph."""

import re
from collections.abc import Iterator
from dataclasses import replace
from html import escape
from urllib.parse import unquote

from workings.page import Formula, Given, Line, Link, Page

ENVIRONMENT = (
    r"(?:(?:fl)?align(?:ed)?(?:at)?|equation|displaymath|eqnarray|gather(?:ed)?|multline|split|array|CD"
    r"|[pbvBV]?(?:small)?matrix|(?:d?r?|num)cases)\*?"
)
TOKEN = re.compile(
    rf"""
      (?P<github>\$`(?P<github_tex>[^`]+)`\$)
    | (?P<code>(?<!`)(?P<ticks>`++).+?(?<!`)(?P=ticks)(?!`) | <(?P<raw>code|pre|script|style|kbd)\b.*?</(?P=raw)>)
    | (?P<comment><!--(?P<remark>.*?)-->)
    | (?P<tag></?(?!pre\b|script\b|style\b)[a-zA-Z][\w-]*(?:\s+[\w:-]+(?:=(?:"[^"]*"|'[^']*'|[\w./#%-]+))?)*\s*/?>
        | <?https?://[^\s>)]+)
    | (?P<link>\]\(\s*(?:<(?P<angled>[^>\n]*)>|(?P<target>(?:[^\s()]|\([^\s()]*\)|[ ]++(?![\s"'$\\)]))*+))
        (?:\s+(?:"[^"]*"|'[^']*'))?\s*\))
    | (?P<reference>^\[(?!\^)[^\]\n]+\]:[ ]*<?(?P<address>[^\s>]++)(?=>?[ ]*(?:$|["'(])))
    | (?P<dollars>\$\$(?!\$)(?P<dollars_tex>(?:\\.|[^\\])+?)\$\$)
    | (?P<brackets>\\\[(?:(?<![^\n]\\\[)(?![^\n]*\\\][ ]*\w)|(?=\s|[^\]]*?(?:[=^_]|\\[a-zA-Z])))
        (?P<brackets_tex>.+?)\\\])
    | (?P<environment>\\begin\{{(?P<name>{ENVIRONMENT})\}}.*?\\end\{{(?P=name)\}})
    | (?P<parentheses>\\\((?P<parentheses_tex>.+?)\\\))
    | (?P<eqref>\\(?:eq)?ref\{{[^}}]*\}})
    | (?P<unclosed><!-- | <(?:pre|script|style)\b | (?<!\$)\$\$(?![$)"]) | ^\\\[(?![^\n]*\])
        | \\begin\{{{ENVIRONMENT}\}})
    | (?P<escape>\\[\\$`<])
    | (?P<dollar>\$+)
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
INLINE = re.compile(r"\$((?:\\text\{(?:[^{}$]|\$[^$]*\$)*\}|\\.|[^$\\`])++)\$", re.DOTALL)
LOOKS_LIKE_TEX = re.compile(r"\\[a-zA-Z]|\w[_^][\w{]|^ (?:[^|]*=[^|]*|\w+(?: [-+*/<>] \w+)+) $")
WORDLESS = re.compile(r"(?=.*[a-zA-Z=<>])(?!.*[a-zA-Z]{2})[ -{}]+")
ACCESSOR = re.compile(r"(?:(?<=[A-Za-z_)\]])|(?<=[A-Za-z_]\d)|(?<=[A-Za-z_]\d\d))\$[A-Za-z]")
PROSE = re.compile(r"\s[A-Za-z]{2,}\s|\s\(?$")
VARIABLE_RUN = re.compile(r"(?:[A-Za-z]\w*|\{\w+\}|\(\w+\))(?:[/:.,;]|->)")  # the first of $a.$b, or of ${A}/${B}
MARK = re.compile(r"\s*(unchecked|code|given|assume)\s*(?::(.*)|$)", re.DOTALL | re.IGNORECASE)
STRAY_FIGURE = re.compile(r"\s*figure\s*:\s*\w+(\.\w+)+\s*")
MUST_SAY = {"unchecked": "why", "code": "which function", "given": "what is declared"}
QUIET_OPENING, QUIET_CLOSING = '<span class="wk-quiet" hidden>', "</span>"
ADDRESS = re.compile(r"""\s(?:href|src|poster)=(?:["']([^"']+)|([^\s"'>]+))""", re.IGNORECASE)
GIVEN = re.compile(r"\s*(\*\*|__)Given:?\1:?")
TABLE_RULE = re.compile(r"(?=.*\|)[ |:]*-[- |:]*")
DISPLAYS = {"dollars", "brackets", "environment"}


def unclosed(text: str) -> str | None:
    """The text that would close the display, comment or raw element left open at the end of `text`."""
    for kind, _, _, opener in _tokens(text):
        if kind == "unclosed":
            closers = {"<!--": "-->", "$$": "$$", r"\[": r"\]"}
            return closers.get(opener) or opener.replace("<", "</").replace(r"\begin", r"\end")
    return None


def runs_on(lines: list[Line], following: str) -> bool:
    """Whether a table, a formula or a code span goes on into the next line, however that line starts."""
    texts = [*(line.text for line in lines), following]
    if "|" in following and "|" in texts[0] and TABLE_RULE.fullmatch(texts[1]):
        return True
    text = "\n".join(texts)
    return any(start < len(text) - len(following) < end for _, start, end, _ in _tokens(text))


def _tokens(text: str) -> Iterator[tuple[str, int, int, str]]:
    """Each token's kind, span and content."""
    position = 0
    while token := TOKEN.search(text, position):
        kind, position = str(token.lastgroup), token.end()
        if kind == "dollar":
            inline = INLINE.match(text, token.start())
            if _is_accessor(text, token.start(), inline):
                continue
            if inline and _is_maths(inline[1].replace("\u00a0", " "), text[inline.end() : inline.end() + 1]):
                position = inline.end()
                yield "inline", token.start(), position, inline[1]
            elif re.match(r"\\[a-zA-Z]|[a-zA-Z](\^|_[{\d]| = )", text[position : position + 4]):
                yield "unclosed inline", token.start(), position, "$"
        else:
            content = token.groupdict().get(f"{kind}_tex") or token["remark"] or token["angled"] or token["address"]
            yield kind, token.start(), position, content or (token["target"] if kind == "link" else token[0]) or ""


def _is_accessor(text: str, start: int, inline: re.Match[str] | None) -> bool:
    """Tell R's `df$x` from a formula that touches a word, as in `top$k$`."""
    if not ACCESSOR.match(text, start):
        return False
    if not inline:
        return True
    content = inline[1]
    if re.search(r"\\[a-zA-Z]", content):
        return False
    return bool(PROSE.search(content) or (len(content) > 1 and ACCESSOR.match(text, inline.end() - 1)))


def _is_maths(content: str, following: str) -> bool:
    """Tell `$x$` from two prices or two shell variables."""
    if following.isalnum() and content[-1] in " \n-–—/:([" and content[0].isalnum():
        return False
    if VARIABLE_RUN.fullmatch(content) and (following.isalpha() or following in ("{", "(")):
        return False
    if content != content.strip() or following.isdigit():
        return bool(LOOKS_LIKE_TEX.search(content) or (WORDLESS.fullmatch(content) and not following.isalnum()))
    return True


def _items(pieces: list[str | Formula], quiet: list[Given], given_at: int | None) -> list[Formula | Given]:
    """A paragraph's formulas and Given lines, in order. One that opens with **Given** is one, up to a display."""
    items: list[Formula | Given] = []
    parts: list[str | Formula] | None = None if given_at is None else []
    waiting, hidden = iter(quiet), False
    for piece in [*pieces, None]:
        ends = piece is None or piece is QUIET_OPENING or (isinstance(piece, Formula) and piece.display)
        if ends and parts is not None:
            items.append(Given(given_at or 0, tuple(filter(None, parts))))
            parts = None
        if piece is QUIET_OPENING:
            items.append(next(waiting))
        if hidden or piece is QUIET_OPENING:
            hidden = piece is not QUIET_CLOSING
        elif piece and parts is not None:
            parts.append(GIVEN.sub("", piece) if isinstance(piece, str) else piece)
        elif isinstance(piece, Formula):
            items.append(piece)
    return items


class Paragraphs:
    """Reads paragraphs into a page. A mark waits here for the display that follows it."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._marks: list[tuple[int, str, str]] = []

    def formula(self, line: int, tex: str, *, display: bool, table: bool = False, heading: bool = False) -> Formula:
        """A formula, with the marks that were waiting for it."""
        marks, self._marks = self._marks, []
        lead = tex[: len(tex) - len(tex.lstrip())]
        return Formula(
            line + lead.count("\n"),
            tex.strip(),
            display,
            in_table=table,
            in_heading=heading,
            unchecked=next((text for _, kind, text in marks if kind == "unchecked"), None),
            code=tuple(text for _, kind, text in marks if kind == "code"),
            assumed=any(kind == "assume" for _, kind, _ in marks),
        )

    def drop_marks(self) -> None:
        for line, kind, _ in self._marks:
            self._page.fault(line, f"this '{kind}' mark belongs to no formula: put it on the line above a display")
        self._marks = []

    def read(self, lines: list[Line], *, heading: bool = False) -> list[str | Formula]:
        text = "\n".join(line.text for line in lines)
        table = any(TABLE_RULE.fullmatch(line.text) for line in lines)
        pieces: list[str | Formula] = []
        links: list[Link] = []
        quiet: list[Given] = []
        position = row = counted = 0
        for kind, start, end, content in _tokens(text):
            row, counted = row + text.count("\n", counted, start), start
            line = lines[row].number
            if kind in ("link", "reference"):
                links.append(Link(line, unquote(content)))
            elif kind == "tag":
                links += [Link(line, unquote(found[1] or found[2]), raw=True) for found in ADDRESS.finditer(content)]
            elif kind.startswith("unclosed"):
                self._page.fault(line, f"this {content} is never closed (write \\$ for a dollar sign)")
            elif kind == "comment" and STRAY_FIGURE.fullmatch(content):
                self._page.fault(line, "put this figure's comment on a line of its own, with its caption on the next")
            mark = MARK.match(content) if kind == "comment" else None
            maths = kind in DISPLAYS or kind in ("inline", "github", "parentheses", "eqref")
            wrapped = kind == "comment" and "\n" in content
            if not (mark or maths or wrapped or content == r"\$"):
                continue
            before, position = text[position:start], end
            if before.strip():
                self.drop_marks()
            pieces.append(before)
            if mark and mark[1].lower() == "given" and (mark[2] or "").strip():
                quiet.append(self._quiet_given(line + content.count("\n", 0, mark.start(2)), mark[2]))
                pieces += [QUIET_OPENING, *quiet[-1].parts, QUIET_CLOSING]
            elif mark:
                self._mark(line, mark[1].lower(), " ".join((mark[2] or "").split()), pieces, text[end:])
            elif maths:
                pieces.append(self.formula(line, content, display=kind in DISPLAYS, table=table, heading=heading))
            elif wrapped:  # in a box, a list or a sentence, Markdown would end it at a blank line and publish the rest
                self.drop_marks()
                pieces.append(" ".join(text[start:end].split()))
            else:
                pieces.append("$")
        if text[position:].strip():
            self.drop_marks()
        pieces.append(text[position:])
        self._page.items += _items(pieces, quiet, lines[0].number if GIVEN.match(text) else None)
        self._page.items += links
        return pieces

    def _quiet_given(self, line: int, text: str) -> Given:
        parts: list[str | Formula] = []
        position = 0
        for kind, start, end, content in _tokens(text):
            if kind in ("inline", "github", "parentheses"):
                at = line + text.count("\n", 0, start)
                parts += [escape(text[position:start].replace("\n", " ")), Formula(at, content.strip(), False)]
                position = end
        parts.append(escape(text[position:].replace("\n", " ")))
        if any(isinstance(part, str) and "$" in part for part in parts):
            self._page.fault(line, "a formula in this 'given' is never closed: put each between single dollar signs")
        elif len(parts) == 1:
            self._page.fault(line, "this 'given' declares nothing: put each formula between dollar signs")
        return Given(line, tuple(parts), quiet=True)

    def _mark(self, line: int, kind: str, text: str, pieces: list[str | Formula], rest: str) -> None:
        if not text and kind in MUST_SAY:
            self._page.fault(line, f"say {MUST_SAY[kind]} after '{kind}:'")
            return
        earlier, gap = ["", *pieces][-2], str(pieces[-1])
        heads_display = "\n" in gap and re.match(r"\s*(\$\$|\\\[|\\begin|<!--|$)", rest)
        follows_inline = isinstance(earlier, Formula) and not earlier.display and not gap.strip(" \n.,;:)")
        if kind == "unchecked" and isinstance(earlier, Formula) and follows_inline and not heads_display:
            pieces[-2:] = [replace(earlier, unchecked=text), gap.rstrip()]
        else:
            self._marks.append((line, kind, text))
            pieces[-1] = gap.removesuffix("\n")
