"""`workings export` builds in a copy, where an installed wheel has nothing else to import from."""

import os
import re
from pathlib import Path

from workings.plugin import export


def test_the_copy_holds_every_module_that_a_page_names(tmp_path, monkeypatch):
    found = {}

    def look(config):
        text = "".join(page.read_text("utf-8") for page in Path("docs").rglob("*.md"))
        for package in set(re.findall(r"<!-- (?:code|figure): (\w+)\.\w+\.\w+\.", text)):
            found[package] = Path(package).is_dir()
        Path(config.site_dir).mkdir()

    monkeypatch.setattr(export, "build", look)
    monkeypatch.setattr(os, "environ", os.environ.copy())
    assert export.export(tmp_path / "out") == 0
    assert found == {"figures": True, "snippets": True, "stories": True}
