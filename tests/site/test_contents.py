from pathlib import Path

import pytest

from workings.page import Link
from workings.reference.rules import is_topic
from workings.scan import scan

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
TOPICS = [path for path in sorted(DOCS.rglob("*.md")) if is_topic(path.relative_to(DOCS).as_posix())]


@pytest.mark.parametrize(
    "index",
    [DOCS / "index.md", *sorted({topic.with_name("index.md") for topic in TOPICS})],
    ids=lambda path: path.parent.name,
)
def test_an_index_links_to_every_topic_below_it(index):
    linked = {(index.parent / link.target).resolve() for link in scan(index, ROOT).all(Link)}
    assert [topic.name for topic in TOPICS if topic.is_relative_to(index.parent) and topic not in linked] == []
