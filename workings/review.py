"""What a pull request asks of a page beyond the build: lint, types and tests of its code, and displays that fit.

It applies in a project whose pyproject.toml has a [tool.workings] table, and runs that project's own tools.
"""

import json
import re
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

from workings.cache import Cache, digest, file_digest, version_of
from workings.page import Block, Fault, Figure, Formula, Page, is_markdown
from workings.pipeline import Worked
from workings.typeset import PHONE_EM

PATIENCE_S = 600
MOST_TOO_WIDE = 0.1  # of a page's displays
PLACED = re.compile(r"(\S+\.md):(\d+): (.*)", re.DOTALL)


class ToolFailed(Exception):
    pass


def review(results: list[Worked], root: Path, cache: Cache) -> list[Fault]:
    """The tools run again only once code, a test or a record has changed since they last passed the page."""
    project = root / "pyproject.toml"
    text = project.read_text("utf-8-sig", errors="replace") if project.exists() else ""
    results = [worked for worked in results if worked.page.path.is_relative_to(root / "docs")]
    if not (results and "[tool.workings]" in text):
        return []
    try:
        tools = tomllib.loads(text).get("tool", {})
    except tomllib.TOMLDecodeError as error:
        return [Fault(project, 1, f"this is not valid TOML: {error}")]
    version = version_of(
        [Path(__file__), project, *(root / name for name in tools.get("workings", {}).get("code", ()))]
    )
    keys = {each: digest(version, _tested_part(each.page), _surroundings(each, root)) for each in results}
    waiting = [worked for worked, key in keys.items() if not cache.get(key)]
    code = sorted({path for worked in waiting for path in _code_of(worked.page, root)})
    typed = [path for path in code if path.relative_to(root).parts[0] in tools.get("mypy", {}).get("files", ())]
    sound = [each for each in waiting if not (each.page.faults or any(run.faults for run in each.outputs.values()))]
    tested = sorted({path for worked in sound for path in (worked.page.path, *_code_of(worked.page, root))})
    jobs = [(_ruff, code), (_mypy, typed), (_pytest, tested)]
    try:
        with ThreadPoolExecutor() as pool:
            runs = [pool.submit(list, tool(files, root)) for tool, files in jobs if files]
            faults: list[Fault] = [fault for run in runs for fault in run.result()]
    except ToolFailed as error:
        faults = [Fault(project, 1, f"{error}\n(--quick leaves these tools out)")]
    for worked in () if faults else sound:
        cache.put(keys[worked], True)
    for worked in results:
        wide = too_wide(worked)
        faults += wide if len(wide) > MOST_TOO_WIDE * sum(formula.display for formula in worked.typeset) else []
    return faults


def too_wide(worked: Worked) -> list[Fault]:
    return [
        Fault(worked.page.path, formula.line, f"{typeset.least_width:.0f} em wide, and a phone fits {PHONE_EM}")
        for formula, typeset in worked.typeset.items()
        if typeset.least_width > PHONE_EM
    ]


def _tested_part(page: Page) -> object:
    """All of a lab. Of another page, all but its prose and formulas."""
    if page.is_lab:
        return str(page.path), version_of([page.path])
    front_matter = re.match(r"(?s)---.*?\n---|", "".join(map(str, page.pieces)))
    assert front_matter
    return str(page.path), front_matter[0], [(block.code, block.tab) for block in page.all(Block)], _functions_of(page)


def _surroundings(worked: Worked, root: Path) -> object:
    """What its code read and printed, which the record is compared with, and the rules of a lab's lint."""
    folders = (folder for folder in worked.page.path.parents if folder.is_relative_to(root))
    rules = [file_digest(folder / "ruff.toml") for folder in folders]
    return rules, [(output.text, sorted(output.read.items())) for output in worked.outputs.values()]


def _functions_of(page: Page) -> list[str]:
    """The dotted names of its figures, its stories and the code that its definitions are tied to."""
    comments = [text for formula in page.all(Formula) for text in formula.code]
    named = [found[0] for text in comments if (found := re.match(r"\w+(\.\w+)+", text))]
    return [figure.function for figure in page.all(Figure)] + named


def _code_of(page: Page, root: Path) -> list[Path]:
    """A lab's script, the snippets that a page includes with their tests, and the modules of its functions."""
    included = [root / Path(name).resolve().relative_to(root.resolve()) for name in page.includes]
    tests = [root / "tests" / path.relative_to(root).with_name(f"test_{path.name}") for path in included]
    modules = [root.joinpath(*function.split(".")[:-1]).with_suffix(".py") for function in _functions_of(page)]
    return [path for path in (page.path, *included, *tests, *modules) if path.suffix == ".py" and path.is_file()]


def _run(root: Path, tool: str, *words: str | Path) -> str:
    """Each tool exits with 1 when it has found something, and pytest with 5 when no test applies."""
    try:
        result = subprocess.run(
            [sys.executable, "-P", "-X", "utf8", "-m", tool, *words],
            cwd=root,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=PATIENCE_S,
        )
    except subprocess.TimeoutExpired:
        raise ToolFailed(f"{tool} did not finish in {PATIENCE_S} seconds") from None
    if result.returncode not in (0, 5) and not result.stdout.strip():
        raise ToolFailed(f"{tool} could not run: {result.stderr.strip()[-500:]}")
    return result.stdout


def _ruff(files: list[Path], root: Path) -> Iterator[Fault]:
    for job, advice in (["check"], ""), (["format", "--check"], ": run ruff format"):
        for found in json.loads(_run(root, "ruff", *job, "--force-exclude", "--output-format=json", *files)):
            message = f"{found['message']}{advice} (ruff, {found['code']})"
            yield Fault(Path(found["filename"]), found["location"]["row"], message)


def _mypy(files: list[Path], root: Path) -> Iterator[Fault]:
    for line in _run(root, "mypy", "--no-error-summary", *files).splitlines():
        if found := re.fullmatch(r"(.+?):(?:(\d+):)? error: (.*)", line):
            yield Fault(root / found[1], int(found[2] or 1), f"{found[3][:500]} (mypy)")


def _pytest(files: list[Path], root: Path) -> Iterator[Fault]:
    """The project's pytest chooses, by --about, the tests that concern these files."""
    about = [f"--about={path}" for path in files]
    held = [path for path in files if is_markdown(path) or not path.is_relative_to(root / "docs")]
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report.xml")
        options = ["-q", "--continue-on-collection-errors", f"--junit-xml={report}", "-o", "junit_family=xunit1"]
        said = _run(root, "pytest", "tests/site", *held, *about, *options)
        if not report.exists():
            raise ToolFailed(f"pytest could not run: {said[-500:]}")
        cases = list(ElementTree.parse(report).iter("testcase"))
    for case in cases:
        for failure in (*case.iter("failure"), *case.iter("error")):
            message = failure.get("message", "")
            if message == "collection failure":
                message = (failure.text or message).strip().splitlines()[-1]
            if placed := PLACED.match(message):
                yield Fault(root / placed[1], int(placed[2]), placed[3][:1000])
            else:
                line = int(case.get("line", 0)) + 1
                yield Fault(root / case.get("file", "tests"), line, f"{case.get('name')} fails: {message[:500]}")
