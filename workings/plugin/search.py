"""What MkDocs' and Material's own search are shown of a page: each formula as plain text, and code without colours.

They would drop a drawing from the index, and take longer to parse it than all the rest of the build takes.
"""

import re
from collections.abc import Iterable
from html import escape, unescape

from workings.pipeline import Worked

PLUGINS = ("search", "material/search")
DRAWN = re.compile(
    r'<(?:mjx-container\b[^>]*? data-tex="(?P<tex>[^"]*)".*?</mjx-container'
    r'|small class="wk-mark.*?</small|code>(?P<code><span.*?)</code)>',
    re.DOTALL,
)
STAND_IN = re.compile(r"<!--wk:(\d+)-->.*?<!--/wk-->", re.DOTALL)
TAG = re.compile(r"<[^>]*>")


def plain(html: str, texts: Iterable[Worked]) -> tuple[str, list[str]]:
    """The HTML with a stand-in for each drawing, and the drawings."""
    words = {formula.tex: typeset.wide.text for worked in texts for formula, typeset in worked.typeset.items()}
    taken: list[str] = []

    def stand_in(found: re.Match[str]) -> str:
        taken.append(found[0])
        text = escape(words.get(unescape(found["tex"] or ""), ""))
        text = f"<code>{TAG.sub('', found['code'])}</code>" if found["code"] else text
        return f"<!--wk:{len(taken) - 1}-->{text}<!--/wk-->"

    return DRAWN.sub(stand_in, html), taken


def restored(html: str, taken: list[str]) -> str:
    return STAND_IN.sub(lambda found: taken[int(found[1])], html)
