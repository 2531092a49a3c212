"""The YAML at the top of a page, which is passed on unread."""

import re

import yaml

from workings.page import Line, Page


def front_matter_length(lines: list[Line], page: Page) -> int:
    if not lines or lines[0].text.rstrip() != "---":
        return 0
    end = next((index for index, line in enumerate(lines) if index and line.text.rstrip() in ("---", "...")), 0)
    try:
        settings = yaml.safe_load("\n".join(line.text for line in lines[1:end]))
    except (yaml.YAMLError, ValueError) as error:
        if not re.match(r"\s*([\w-]+:|#)", "\n".join(line.text for line in lines[1:end])):
            return 0  # the page starts with a rule
        page.fault(1, f"the front matter is not valid YAML (put quotes round text that has a colon): {error}")
        return end + 1
    return end + 1 if end and isinstance(settings, dict) else 0
