"""Scores the search of a built site on a file of queries, and times its first answer on a phone.

The file is TOML: a `[[query]]` for each, with its `text` and the `pages` that answer it, such as "regression/lasso".
A query none of whose pages is on the site should be told that no page has it. Exits with 1 if a target is missed.
docs/contributing/reader-tools.md gives the method.
"""

import argparse
import shutil
import tomllib
from collections import Counter
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.page_load import NO_OTHER_HOST, PHONE, serve, throttle

SHARE_IN_FIRST_THREE = 0.9
FIRST_ANSWER_S = 2
NOTICES = ("No page has “", "No page has all", "few formulas", "does not mention")
# Opens the dialog, types the query at once, and waits for the frame that shows the answer.
ASK = """async (query) => {
    const start = performance.now(), dialog = document.querySelector(".wk-search");
    const [input, status, list] = ["input", "[role=status]", "ol"].map((part) => dialog.querySelector(part));
    if (!dialog.open) document.querySelector("[data-search]").click();
    input.value = query;
    input.dispatchEvent(new Event("input"));
    do await new Promise(requestAnimationFrame); while (list.ariaBusy !== "false");
    const paths = [...list.querySelectorAll("a")].map((link) => link.pathname);
    return [paths, status.textContent, (performance.now() - start) / 1000];
}"""


def ask(page: Page, query: str) -> tuple[list[str], str]:
    """The pages listed, and what is said above them."""
    paths, status, _ = page.evaluate(ASK, query)
    return [path.removeprefix("/site/").strip("/") for path in paths], status


def score(page: Page, site: Path, file: Path) -> float:
    ranks: list[int] = []
    told: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}  # by whether the site answers the query
    for query in tomllib.loads(file.read_text("utf-8"))["query"]:
        wanted = {name.strip("/") for name in query["pages"] if (site / name.strip("/")).is_dir()}
        listed, said = ask(page, query["text"])
        notice = next((notice for notice in NOTICES if notice in said), "")
        told[bool(wanted)][notice] += 1
        rank = next((rank for rank, name in enumerate(listed, 1) if name in wanted), 99)
        if wanted:
            ranks.append(rank)
        if (rank > 3 or notice) if wanted else not notice:
            print(f"{query['text']!r} wants {sorted(wanted)}, and got: {said} {listed[:3]}")
    found = sum(rank <= 3 for rank in ranks)
    print(f"{file.name}: of {len(ranks)} queries that the site answers, {found} have their page in the first three,")
    print(f"  and {ranks.count(1)} first.")
    for answered, counts in told.items():
        notices = ", ".join(f"{counts[notice]} {notice!r}" for notice in NOTICES)
        print(f"  Of {counts.total()} that it {'answers' if answered else 'lacks'}: {notices}, {counts['']} no notice.")
    return found / len(ranks) if ranks else 1


def first_answer(browser: Browser, url: str) -> float:
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.goto(url)
        throttle(page)
        return page.evaluate(ASK, "variance of a sum of random variables")[2]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("queries", nargs="*", type=Path, help="files of queries")
    parser.add_argument("--site", type=Path, default=Path("site"), help="the built site")
    parser.add_argument("--repeats", type=int, default=5, help="of the timing; 0 leaves it out")
    arguments = parser.parse_args()
    if not (arguments.site / "index.html").exists():
        parser.error(f"{arguments.site} holds no site: run make site first")
    url = serve(arguments.site) + "?0"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[NO_OTHER_HOST])
        page = browser.new_page()
        page.goto(url)
        met = [score(page, arguments.site, file) >= SHARE_IN_FIRST_THREE for file in arguments.queries]
        if arguments.repeats:
            first_answer(browser, url)  # so that the server has compressed everything
            seconds = median(first_answer(browser, url) for _ in range(arguments.repeats))
            print(f"The first answer on a phone takes {seconds:.2f} s.")
            met.append(seconds <= FIRST_ANSWER_S)
    return int(not all(met))


if __name__ == "__main__":
    raise SystemExit(main())
