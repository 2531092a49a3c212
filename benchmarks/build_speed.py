"""Times Workings and its peers on one generated site, and prints a Markdown table of wall seconds.

python -m benchmarks.build_speed [--pages 40] [--tools Workings ...]
"""

import argparse
import itertools
import re
import socket
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.generated_site import PLUGINS, write_page, write_site

MKDOCS = [sys.executable, "-m", "mkdocs"]
EDITS = ("prose", "formula", "code")
COLUMNS = [
    "Cold",
    "No change",
    "Formula edited",
    "Block edited",
    *(f"Preview: {edit}" for edit in EDITS),
    "Cold, peak MB",
]
PATIENCE_S = 300
fresh_numbers = itertools.count(7001)


def build(root: Path) -> tuple[float, float]:
    """Seconds, and the peak memory of all its processes together in MB."""
    start, peak = time.perf_counter(), 0
    process = psutil.Popen([*MKDOCS, "build", "-q"], cwd=root, stderr=(root / "log").open("w"))
    while True:
        with suppress(psutil.TimeoutExpired):
            if process.wait(0.02):
                sys.exit((root / "log").read_text())
            return time.perf_counter() - start, peak / 1e6
        if int((time.perf_counter() - start) * 50) % 10 == 0:
            with suppress(psutil.Error):
                peak = max(peak, sum(each.memory_info().rss for each in [process, *process.children(recursive=True)]))


def wait_for(url: str, text: str) -> None:
    deadline = time.monotonic() + PATIENCE_S
    while time.monotonic() < deadline:
        with suppress(OSError), urllib.request.urlopen(url) as response:
            if re.search(text, response.read().decode()):
                return
        time.sleep(0.02)
    sys.exit(f"{url} never showed {text}")


def preview(tool: str, root: Path, repeats: int) -> list[float]:
    """For each kind of edit, the median time from saving a page to being served the new one."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    server = psutil.Popen([*MKDOCS, "serve", "-q", "--livereload", "-a", address], cwd=root, stderr=subprocess.DEVNULL)
    url, edits = f"http://{address}/page1/", {}
    times: dict[str, list[float]] = {edit: [] for edit in EDITS}
    try:
        wait_for(url, "Revision")
        for turn, edit in enumerate(EDITS * repeats):
            time.sleep(1 + turn * 0.137 % 0.5)  # so that saves do not keep step with a polling watcher
            edits[edit] = number = next(fresh_numbers)
            start = time.perf_counter()
            write_page(tool, root, 1, **edits)
            ran = edit == "code" and tool != "Material"
            wait_for(url, rf"/{number**2}\b" if ran else rf"(Revision |x \+ |>){number}\b")
            times[edit].append(time.perf_counter() - start)
    finally:
        for process in [*server.children(recursive=True), server]:
            with suppress(psutil.Error):
                process.kill()
    return [statistics.median(times[edit]) for edit in EDITS]


def settle(tool: str) -> None:
    """Build another site first, so that what happens once after an install, such as fetching MathJax, is not timed."""
    with tempfile.TemporaryDirectory() as name:
        write_site(tool, Path(name), 1)
        build(Path(name))


def measure(tool: str, pages: int, repeats: int) -> list[float]:
    settle(tool)
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        write_site(tool, root, pages)
        cold, peak = build(root)
        rebuilds = []
        for edit, page in ((None, 0), ("formula", 0), ("code", 2)):
            times = []
            for _ in range(repeats):
                if edit:
                    write_page(tool, root, page, **{edit: next(fresh_numbers)})
                times.append(build(root)[0])
            rebuilds.append(statistics.median(times))
        return [cold, *rebuilds, *preview(tool, root, repeats), peak]


def leads(rows: dict[str, list[float]]) -> list[str]:
    """How many times as fast Workings is as mkdocs-jupyter when cold, and otherwise as the best peer that runs code."""
    (ours, *others), jupyter, markdown_exec = rows["Workings"][:-1], rows["mkdocs-jupyter"], rows["markdown-exec"]
    ratios = [jupyter[0] / ours, *(min(jupyter[i], markdown_exec[i]) / time for i, time in enumerate(others, 1))]
    return [f"{ratio:.1f}×" for ratio in ratios]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=40)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--tools", nargs="+", choices=list(PLUGINS), default=list(PLUGINS))
    arguments = parser.parse_args()
    print("| |", " | ".join(COLUMNS), "|\n|" + " --- |" * (len(COLUMNS) + 1))
    rows = {}
    for tool in arguments.tools:
        *seconds, peak = rows[tool] = measure(tool, arguments.pages, arguments.repeats)
        print(f"| {tool} |", " | ".join(f"{value:.2f}" for value in seconds), f"| {peak:.0f} |", flush=True)
    if rows.keys() >= {"Workings", "mkdocs-jupyter", "markdown-exec"}:
        print("| Workings' lead |", " | ".join(leads(rows)), "| |")


if __name__ == "__main__":
    main()
