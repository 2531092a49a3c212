"""What a line stands inside: quotes, list items, admonitions and tabs.

People indent a list item's content by two, three or four spaces. Python-Markdown wants four, so the scan writes every
line out again with the prefix that it wants.
"""

import re
from dataclasses import dataclass
from typing import Literal

from workings.page import Box

LEAD = re.compile(r"^[\s>]*(?:(?:[-+*]|\d+[.)]|!!!|\?\?\?\+?|===|#+)\s+)?")  # where tabs and pasted spaces matter
QUOTE = re.compile(r" {0,3}> ?")
ITEM = re.compile(r" {0,3}(?P<marker>[-+*]|\d{1,9}[.)]|:|\[\^[^\]]+\]:)(?: {1,4}(?=\S)|(?<=\]:) *)")
BOX = re.compile(
    r' {0,3}(?:(?:!!!|\?\?\?\+?) ?(?=[\w"-])(?P<kind>[\w-]*)[^"]*|===[!+]{0,2} +(?=".*"))(?:"(?P<title>.*)")?'
)
RULE = re.compile(r" {0,3}([-*_])(?: *\1){2,} *")


@dataclass
class Container:
    kind: Literal["quote", "item", "box"]
    least: int = 4  # the least indent that stays inside
    width: int | None = None  # the indent that its content really has
    box: Box | None = None
    loose: bool = False  # it holds a blank line

    @property
    def prefix(self) -> str:
        return "> " if self.kind == "quote" else "    "

    def strip(self, text: str) -> str | None:
        """The line without this container's prefix, or None if the line is outside it."""
        if self.kind == "quote":
            quote = QUOTE.match(text)
            return text[quote.end() :] if quote else None
        if not text.strip():
            return ""
        indent = indent_of(text)
        if indent < self.least:
            return None
        self.width = min(indent, self.width or max(4, self.least))
        return text[self.width :]


def indent_of(text: str) -> int:
    return len(text) - len(text.lstrip(" "))


def strip_all(containers: list[Container], text: str) -> tuple[int, str]:
    """How many of the open containers the line is in, and what is left of it."""
    text = LEAD.sub(lambda lead: lead[0].replace("\u00a0", " ").expandtabs(4), text)
    for depth, container in enumerate(containers):
        rest = container.strip(text)
        if rest is None:
            return depth, text
        text = rest
    return len(containers), text


def opened_by(text: str) -> tuple[Container, str, str] | None:
    """The quote or list item that starts here, its marker, and the rest of the line."""
    if quote := QUOTE.match(text):
        return Container("quote"), "> ", text[quote.end() :]
    if (item := ITEM.match(text)) and not RULE.fullmatch(text):
        marker = item["marker"].replace(")", ".")
        return Container("item", least=min(item.end(), 4)), marker.ljust(3) + " ", text[item.end() :]
    return None
