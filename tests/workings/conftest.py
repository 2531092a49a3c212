import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest


@dataclass
class Project:
    """A stranger's site, driven through the commands that they would type."""

    root: Path

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8", newline="")
        return path

    def command(self, *words):
        return [Path(sys.executable).with_name(words[0]), *words[1:]]

    def run(self, *words):
        return subprocess.run(self.command(*words), cwd=self.root, capture_output=True, encoding="utf-8", timeout=120)

    def build(self):
        result = self.run("mkdocs", "build")
        assert result.returncode == 0, result.stderr
        return (self.root / "site" / "index.html").read_text("utf-8")


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)
    made = Project(tmp_path / "project")
    made.write("mkdocs.yml", "site_name: Mine\ntheme: material\nplugins: [workings]\n")
    return made
