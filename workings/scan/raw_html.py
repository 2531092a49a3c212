"""Follows the HTML that Markdown passes on as it is. Inside it, indenting does not make code."""

import re

from markdown.util import BLOCK_LEVEL_ELEMENTS

OPENING = re.compile(r" {0,3}<(?!hr\b)(\w+)(?![^>]*\smarkdown\b)(?:[\s>]|$)")
COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)


class RawHtml:
    def __init__(self) -> None:
        self._tag, self._depth = "", 0

    @property
    def is_open(self) -> bool:
        return self._depth > 0

    def follow(self, text: str) -> None:
        if not self.is_open:
            opening = OPENING.match(text)
            if not (opening and opening[1].lower() in BLOCK_LEVEL_ELEMENTS):
                return
            self._tag, self._depth = opening[1], 0
        for slash in re.findall(rf"(?i)<(/?){self._tag}(?![\w-]|[^<>]*/>)", COMMENT.sub("", text)):
            self._depth += -1 if slash else 1
