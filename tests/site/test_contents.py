import re
from pathlib import Path

import pytest
from mkdocs.utils.meta import get_data

from workings.links import CONTENTS
from workings.reference.rules import is_topic

DOCS = Path(__file__).resolve().parents[2] / "docs"
TOPICS = [path.relative_to(DOCS) for path in sorted(DOCS.rglob("*.md")) if is_topic(path.relative_to(DOCS).as_posix())]


@pytest.fixture(scope="module")
def descriptions():
    return {page: get_data(page.read_text("utf-8-sig"))[1].get("description") for page in DOCS.rglob("*.md")}


@pytest.mark.parametrize("folder", [Path(), *sorted({topic.parent for topic in TOPICS})], ids=str)
def test_an_index_links_to_every_topic_below_it(site, folder):
    article = (site / folder / "index.html").read_text("utf-8").partition("<article")[2].partition("</article>")[0]
    linked = {folder / address for address in re.findall(r'<li><a href="([^"]*)"', article)}
    assert [
        topic.name for topic in TOPICS if topic.is_relative_to(folder) and topic.with_suffix("") not in linked
    ] == []


@pytest.mark.parametrize("topic", [DOCS / topic for topic in TOPICS], ids=lambda path: path.stem)
def test_the_chapter_lists_its_pages_and_the_topic_has_a_description_of_its_own(topic, descriptions):
    index = topic.with_name("index.md")
    assert index.exists() and CONTENTS in index.read_text("utf-8-sig"), f"its folder needs an index.md with {CONTENTS}"
    assert descriptions[topic], "write a description in the front matter"
    assert [page.name for page, text in descriptions.items() if text == descriptions[topic]] == [topic.name]
