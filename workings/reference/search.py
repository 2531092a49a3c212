"""What search is served: one index of which pages use each word, and beside each page its passages, in plain words."""

import builtins
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape, unescape
from html.parser import HTMLParser

from workings.pipeline import Worked

WORD = re.compile(r"i\.i\.d|\d+\.\d+|[^\W_]+(?:['’]s\b)?")
LONG_NUMBER = re.compile(r"[\d.]{5,}")
FORMULA = re.compile(r'<mjx-container( display="true")? data-tex="([^"]*)".*?</mjx-container>', re.DOTALL)
CODE = re.compile(r"<pre><span></span>(<code.*?</code>)</pre>", re.DOTALL)
NAME = re.compile(r"(?<=def )\w+|(?<=class )\w+|\b[A-Za-z]\w*(?:\.[A-Za-z]\w*)+|\b[A-Za-z]\w{2,}(?=\()")
NOT_PROSE = {"style", "script", "svg", "pre", "button", "summary", "label", "template", "nav"}
NOT_PROSE_CLASS = re.compile(r"\b(wk-(mark|note|counts|run|output|needs)|headerlink|admonition-title)\b")
PASSAGES = {"p", "li", "tr", "figcaption", "div", "h4", "h5", "h6", "dt", "dd"}
HEADINGS = {"h1", "h2", "h3"}
# A use of a word counts for more in a description or a heading, and where the word is being defined.
IN_A_SUMMARY, IN_ITALICS = 4, 1


@dataclass
class Section:
    anchor: str
    heading: str = ""
    passages: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Entry:
    url: str
    title: str
    keywords: list[str]
    uses: Counter[str]
    text: str  # JSON


def entry(url: str, title: str, meta: dict[str, object], html: str, worked: Worked | None) -> Entry:
    """Displays are left out, an inline formula is its plain text, and a block is the names that it uses."""
    plain = {formula.tex: typeset.wide.text for formula, typeset in worked.typeset.items()} if worked else {}
    html = FORMULA.sub(lambda found: " … " if found[1] else escape(plain.get(unescape(found[2]), "…")), html)
    prose = Prose(CODE.sub(_names, html))
    description = str(meta.get("description") or "")
    summaries = [description, *(section.heading for section in prose.sections)]
    passages = [passage for section in prose.sections for passage in section.passages]
    counted = " ".join(passages + summaries * IN_A_SUMMARY + prose.italics * IN_ITALICS)
    keywords = meta.get("keywords") or []
    keywords = [str(word) for word in keywords] if isinstance(keywords, list) else str(keywords).split(",")
    text = _json({"description": description, "sections": [vars(section) for section in prose.sections]})
    return Entry(url, _text(title), keywords, Counter(WORD.findall(counted.lower())), text)


def files(entries: list[Entry]) -> Iterator[tuple[str, str]]:
    """Each file's path in the site, and its text. A word's list holds pairs: a step to the next page, and a count."""
    words: dict[str, list[int]] = defaultdict(list)
    last: dict[str, int] = {}
    for number, page in enumerate(entries):
        yield f"{page.url}search.json", page.text
        for word, count in page.uses.items():
            words[word] += number - last.get(word, 0), count
            last[word] = number
    pages = [{"url": e.url, "title": e.title, "keywords": e.keywords, "length": e.uses.total()} for e in entries]
    order = sorted(word for word in words if not LONG_NUMBER.fullmatch(word))
    yield "assets/search.json", _json({"pages": pages, "words": order, "uses": [words[word] for word in order]})


class Prose(HTMLParser):
    """What a reader can see or unfold, by section and paragraph."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.sections = [Section("")]
        self.italics: list[str] = []
        self._text = ""
        self._skipped: list[str] = []  # the element that is being skipped, and those of its kind within it
        self._in_italics = False
        self.feed(html + "<p>")
        self.sections = [section for section in self.sections if section.heading or section.passages]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        unwanted = tag in NOT_PROSE or "hidden" in given or NOT_PROSE_CLASS.search(given.get("class") or "")
        if tag in self._skipped or (unwanted and not self._skipped and tag not in ("input", "img")):
            self._skipped.append(tag)
        if self._skipped:
            return
        self._in_italics |= tag == "em"
        self._text += " " * (tag in ("td", "th", "br"))
        if tag in PASSAGES | HEADINGS:
            self._end_passage()
        if tag in HEADINGS:
            self.sections.append(Section(given.get("id") or ""))

    def handle_endtag(self, tag: str) -> None:
        self._in_italics &= tag != "em"
        if tag in self._skipped:
            self._skipped.pop()
        elif tag in HEADINGS and not self._skipped:
            self.sections[-1].heading, self._text = " ".join(self._text.split()), ""

    def handle_data(self, data: str) -> None:
        if not self._skipped:
            self._text += data
            self.italics += [data] * self._in_italics

    def _end_passage(self) -> None:
        if WORD.search(self._text):
            self.sections[-1].passages.append(" ".join(self._text.split()))
        self._text = ""


def _names(code: re.Match[str]) -> str:
    names = dict.fromkeys(name for name in NAME.findall(_text(code[1])) if not hasattr(builtins, name))
    return f"<p>{', '.join(names)}</p>"


def _text(html: str) -> str:
    return unescape(re.sub(r"<[^>]*>", "", html))


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
