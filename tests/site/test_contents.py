import re
from pathlib import Path

import pytest

from workings.reference.rules import is_topic

DOCS = Path(__file__).resolve().parents[2] / "docs"
TOPICS = [path.relative_to(DOCS) for path in sorted(DOCS.rglob("*.md")) if is_topic(path.relative_to(DOCS).as_posix())]


@pytest.mark.parametrize("folder", [Path(), *sorted({topic.parent for topic in TOPICS})], ids=str)
def test_an_index_links_to_every_topic_below_it(site, folder):
    article = (site / folder / "index.html").read_text("utf-8").partition("<article")[2].partition("</article>")[0]
    linked = {folder / address for address in re.findall(r'<li><a href="([^"]*)"', article)}
    assert [
        topic.name for topic in TOPICS if topic.is_relative_to(folder) and topic.with_suffix("") not in linked
    ] == []
