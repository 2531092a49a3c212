import re
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[2]


def test_the_windows_job_runs_the_lines_of_the_readme():
    """A preview never ends, so a strict build stands in for it."""
    lines = re.search(r"```bat\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)[1]
    steps = yaml.safe_load((ROOT / ".github/workflows/site.yml").read_text("utf-8"))["jobs"]["windows"]["steps"]
    run = [step["run"] for step in steps if "run" in step]
    assert run == lines.replace("mkdocs serve", "mkdocs build --strict").splitlines()
