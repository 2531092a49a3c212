"""`workings check`: all that the build would do to some pages, without building."""

import os
from collections.abc import Callable
from functools import cache
from pathlib import Path

import markdown

from workings import render
from workings.links import anchors_in, broken_links
from workings.page import Fault, is_markdown, is_page
from workings.pipeline import Pipeline, Worked
from workings.reference.checking import faults_in_bank
from workings.render.maths import totals
from workings.report import placed, report
from workings.review import review, too_wide
from workings.scan import scan
from workings.settings import Settings


def root_of(page: Path) -> Path:
    """The folder of the nearest mkdocs.yml above the page, or else the current folder."""
    return next((folder for folder in page.parents if (folder / "mkdocs.yml").exists()), Path.cwd())


def pages_at(name: Path, read_settings: Callable[[Path, bool], Settings]) -> list[Path]:
    """The page itself; of a folder, its Markdown and the labs that the build would run."""
    name = Path(os.path.abspath(name))  # noqa: PTH100 (MkDocs keeps symbolic links too)
    if name.is_file():
        return [name] if is_page(name) else []

    def is_lab(path: Path) -> bool:
        pages = read_settings(root_of(path) / "mkdocs.yml", True).pages
        return path.parent.name == "labs" if pages is None else path in pages

    found = sorted(path for path in name.rglob("*") if is_page(path) and not path.is_dir())
    shown = (path for path in found if not any(part.startswith(".") for part in path.relative_to(name).parts))
    return [path for path in shown if is_markdown(path) or is_lab(path)]


def check(
    paths: list[Path],
    read_settings: Callable[[Path, bool], Settings],
    timeout: float | None,
    *,
    widths: bool,
    quick: bool,
) -> int:
    results: list[Worked] = []
    faults: list[Fault] = []
    for root in dict.fromkeys(map(root_of, paths)):
        settings = read_settings(root / "mkdocs.yml", not all(map(is_markdown, paths)))
        faults += [fault for fault in settings.faults if fault.path in (root / "mkdocs.yml", *paths)]
        pipeline = Pipeline(root, timeout or settings.timeout)
        pipeline.data_files = settings.data_files
        try:
            worked = pipeline.work({path: None for path in paths if root_of(path) == root})
            faults += [fault for each in worked for fault in each.faults] + _broken_links(worked, pipeline, settings)
            faults += faults_in_bank(worked, settings.bank, root)
            results += worked
        finally:
            pipeline.close()
        faults += [] if quick else review(worked, root, pipeline.cache)
    if widths:
        faults += [fault for worked in results for fault in too_wide(worked)]
    faults = placed(faults, (worked.page for worked in results))
    report(faults)
    counts = totals(verdict for worked in results for verdict in worked.verdicts.values())
    print(
        f"pages: {len(results)}, blocks and figures run: {sum(len(worked.outputs) for worked in results)}, "
        f"claims checked: {counts['checked']}, not checked: {counts['unchecked']}, faults: {len(faults)}"
    )
    return int(bool(faults))


def _broken_links(results: list[Worked], pipeline: Pipeline, settings: Settings) -> list[Fault]:
    scanned = {worked.page.path: worked.page for worked in results}

    def is_published(path: Path) -> bool:
        return str(path) in settings.published

    @cache
    def anchors_of(path: Path) -> set[str]:
        page = scanned.get(path) or scan(path, pipeline.root)
        source = render.markdown_of(page, pipeline.typesetter.typeset(page)[0])
        extensions = [*render.EXTENSIONS, "footnotes"]
        html = markdown.markdown(
            source, extensions=extensions, extension_configs={**render.DEFAULTS, "toc": settings.toc}
        )
        return anchors_in(html, settings.chapter_anchors)

    return [
        fault
        for worked in results
        for fault in broken_links(
            worked.page,
            is_published if is_published(worked.page.path) else os.path.isfile,
            anchors_of,
            directory_urls=settings.directory_urls,
            rooted_at=settings.rooted_at,
        )
    ]
