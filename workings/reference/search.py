"""What the search index holds of a page: plain words, and never TeX."""

import json
import re
from html import unescape
from typing import Any

from workings.page import Block
from workings.pipeline import Worked

FORMULA = re.compile(r'<mjx-container( display="true")? data-tex="([^"]*)".*?</mjx-container>', re.DOTALL)
NOT_PROSE = re.compile(
    r'<(style|script|svg|pre|button|summary|label)\b.*?</\1>|<(small|a|p) class="(wk-|headerlink|admonition-).*?</\2>',
    re.DOTALL,
)
HEADING = re.compile(r'<h[1-3] id="([^"]*)"[^>]*>(.*?)</h[1-3]>', re.DOTALL)
INLINE_TAG = re.compile(r"</?(a|b|code|em|span|strong)\b[^>]*>")


def entry(url: str, title: str, meta: dict[str, Any], html: str, worked: Worked | None) -> str:
    """One page's part of the index, as JSON. Displays are left out, and an inline formula is its plain text."""
    plain = {formula.tex: typeset.wide.text for formula, typeset in worked.typeset.items()} if worked else {}

    def words(html: str) -> str:
        text = re.sub(r"<[^>]*>", " ", INLINE_TAG.sub("", html))
        return " ".join(unescape(text).split())

    def formula(found: re.Match[str]) -> str:
        return " … " if found[1] else plain.get(unescape(found[2]), "…").replace("&", "&amp;").replace("<", "&lt;")

    _, *parts = HEADING.split(NOT_PROSE.sub(" ", FORMULA.sub(formula, html)))
    blocks = worked.page.all(Block) if worked else []
    code = "".join(block.code for block in blocks)
    modules = re.findall(r"\b(\w+)\.py:", " ".join(block.lines[0].origin for block in blocks if block.lines))
    keywords = meta.get("keywords") or []
    record = {
        "url": url,
        "title": words(title),
        "description": meta.get("description", ""),
        "keywords": [str(word) for word in keywords] if isinstance(keywords, list) else str(keywords).split(","),
        "names": list(dict.fromkeys(modules + re.findall(r"(?m)^(?:def|class) (\w+)", code))),
        "code": " ".join(dict.fromkeys(re.findall(r"[A-Za-z]\w{2,}", code))),
        "sections": [[parts[i], words(parts[i + 1]), words(parts[i + 2])] for i in range(0, len(parts), 3)],
    }
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"), default=str)
