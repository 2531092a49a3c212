"""The `workings` plugin: includes, executed blocks, and checked, typeset maths."""

from __future__ import annotations

import re
from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any

from filelock import FileLock
from mkdocs.config import Config, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from workings import render
from workings.blocks.limits import TIMEOUT_S
from workings.cache import digest
from workings.links import anchors_in, broken_links
from workings.node import USER_CACHE, InstallFailed
from workings.page import Fault
from workings.pipeline import Pipeline, Worked
from workings.plugin import contents
from workings.plugin.preview import Preview
from workings.plugin.settings import unlisted_pages
from workings.render import figures, maths
from workings.report import report
from workings.scan import PAGE_SUFFIXES, scan

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

ASSETS = Path(__file__).parent.parent / "assets"


class Options(Config):
    timeout = config_options.Type((int, float), default=TIMEOUT_S)
    checks_page = config_options.Optional(config_options.Type(str))


class PagesPlugin(BasePlugin[Options]):
    """Other plugins read `worked` and may add to `faults`; the build stops at `on_env` if there are any."""

    def __init__(self) -> None:
        self.worked: dict[str, Worked] = {}  # by the page's path under docs/
        self.faults: list[Fault] = []
        self.pipeline: Pipeline | None = None
        self.preview: Preview | None = None  # only under `mkdocs serve`
        self._anchors: dict[str, set[str]] = {}
        self._nav = Navigation([], [])
        self._site_lock: FileLock | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.preview = Preview() if command == "serve" else None

    def on_config(self, config: MkDocsConfig) -> None:
        if not self.config.timeout > 0:
            raise PluginError("workings: timeout must be a positive number of seconds")
        root = Path(config.config_file_path).resolve().parent
        if not self.pipeline or (self.pipeline.root, self.pipeline.timeout) != (root, self.config.timeout):
            self.on_shutdown()
            self.pipeline = Pipeline(root, self.config.timeout)
        wanted = [name for name in render.EXTENSIONS if name not in config.markdown_extensions]
        config.markdown_extensions = [name for name in config.markdown_extensions if name != "pymdownx.arithmatex"]
        config.markdown_extensions += wanted
        config.mdx_configs.setdefault("pymdownx.tabbed", {}).setdefault("alternate_style", True)
        config.extra_css.insert(0, "assets/workings.css")
        script = config_options.ExtraScriptValue("assets/workings.js")
        script.defer = True
        config.extra_javascript.append(script)
        self.faults = []

    def on_pre_build(self, config: MkDocsConfig) -> None:
        """Two builds of one site take turns, since each empties the site's folder first."""
        USER_CACHE.mkdir(parents=True, exist_ok=True)
        if not self.preview:
            self._site_lock = FileLock(USER_CACHE / f"site-{digest(config.site_dir)}.lock")
            self._site_lock.acquire()

    @event_priority(-100)
    def on_files(self, files: Files, config: MkDocsConfig) -> None:
        assert self.pipeline
        pages = [
            file for file in files.documentation_pages(inclusion=self._shown) if file.src_uri.endswith(PAGE_SUFFIXES)
        ]
        for file in files.documentation_pages():  # --dirty goes by a page's date, which says nothing of its code
            file.is_modified = lambda: True  # type: ignore[method-assign]
        sources = {_path_of(file, config): None if file.abs_src_path else file.content_string for file in pages}
        try:
            results = self.pipeline.work(sources)
        except InstallFailed as error:
            raise PluginError(str(error)) from error
        self.worked = {file.src_uri: worked for file, worked in zip(pages, results, strict=True)}
        self.faults += [fault for worked in results for fault in worked.faults]
        drawn = {svg for worked in results for output in worked.outputs.values() for svg in output.figures}
        for svg in drawn:
            files.append(File.generated(config, figures.address_of(svg), content=svg))
        for name in ("workings.css", "workings.js"):
            files.append(File.generated(config, f"assets/{name}", abs_src_path=str(ASSETS / name)))
        if self.preview:
            self.preview.begin(config, files, results, self.pipeline.root)

    def on_nav(self, nav: Navigation, config: MkDocsConfig, files: Files) -> None:
        self._nav = nav
        self.faults += unlisted_pages(config, files, nav)

    def on_page_read_source(self, page: Page, config: MkDocsConfig) -> str | None:
        if not (worked := self.worked.get(page.file.src_uri)):
            return None
        if self.preview:
            self.preview.reuse_markdown(page)
        markdown = self._once("source", page, worked, lambda: render.markdown_of(worked.page, worked.typeset))
        if "pymdownx.snippets" in config.markdown_extensions:  # what is left of includes is to be shown, not expanded
            markdown = re.sub(r"(?m)^([> ]*)(?=;*-+8<-+)", r"\1;", markdown)
        return markdown

    @event_priority(100)
    def on_page_content(self, html: str, page: Page, config: MkDocsConfig, files: Files) -> str:
        self._anchors[page.file.src_uri] = self._once("anchors", page, html, lambda: anchors_in(html))
        if contents.SLOT in html:
            self._anchors[page.file.src_uri] = anchors_in(html) | contents.anchors(page, self._nav)
        if not (worked := self.worked.get(page.file.src_uri)):
            self._refuse_if_unworked(page.file, config)
            return html
        return self._once("results", page, (html, worked), lambda: self._with_results(html, worked, page, files))

    def _refuse_if_unworked(self, file: File, config: MkDocsConfig) -> None:
        """A plugin that reads its own pages, as Material's blog does, would publish them unchecked."""
        assert self.pipeline
        if file.src_uri.endswith(".md") and not file.generated_by:
            page = scan(_path_of(file, config), self.pipeline.root)
            for item in [piece for piece in page.pieces if not isinstance(piece, str)][:1]:
                self.faults.append(
                    Fault(page.path, item.line, "another plugin renders this page, so it is not checked")
                )

    def _with_results(self, html: str, worked: Worked, page: Page, files: Files) -> str:
        checks = self.config.checks_page and files.get_file_from_path(self.config.checks_page)
        return (
            render.filled(html, worked, get_relative_url(".", page.url).rstrip("/"))
            + maths.counts_html(worked.verdicts.values(), checks.url_relative_to(page.file) if checks else None)
            + maths.glyphs_html(worked.typeset.values())
        )

    @event_priority(-100)
    def on_env(self, env: Any, config: MkDocsConfig, files: Files) -> None:
        known = {_path_of(file, config): file.src_uri for file in files if self._shown(file.inclusion)}
        for worked in self.worked.values():
            self.faults += broken_links(
                worked.page,
                known.__contains__,
                lambda path: self._anchors[known[path]],
                directory_urls=config.use_directory_urls,
            )
        report(self.faults)
        if self.preview:
            self.preview.reuse_templates(env, files)
        elif self.faults:
            raise PluginError(f"{len(self.faults)} fault{'s' * (len(self.faults) > 1)}: see above")

    def on_page_context(self, context: Any, page: Page, config: MkDocsConfig, nav: Navigation) -> None:
        if page.content and contents.SLOT in page.content:
            page.content = page.content.replace(contents.SLOT, contents.listing(page, nav))
        if self.faults:
            listing = escape("\n".join(map(str, sorted(self.faults)[:20])))
            title = '<p class="admonition-title">The build will fail until this is mended</p>'
            page.content = f'<div class="admonition failure wk-faults">{title}<pre>{listing}</pre></div>{page.content}'

    def on_serve(self, server: LiveReloadServer, config: MkDocsConfig, builder: Any) -> None:
        if self.preview and self.pipeline:
            self.preview.watch(server, config, self.pipeline.root)

    @event_priority(-100)
    def on_post_build(self, config: MkDocsConfig) -> None:
        self._release_site()

    def on_build_error(self, error: Exception) -> None:
        self._release_site()

    def on_shutdown(self) -> None:
        if self.pipeline:
            self.pipeline.close()

    def _shown(self, level: InclusionLevel) -> bool:
        return level.is_in_serve() if self.preview else level.is_included()

    def _once(self, job: str, page: Page, inputs: object, work: Callable[[], Any]) -> Any:
        return self.preview.remember(job, page, inputs, work) if self.preview else work()

    def _release_site(self) -> None:
        if self._site_lock:
            self._site_lock.release()


def _path_of(file: File, config: MkDocsConfig) -> Path:
    return Path(config.docs_dir) / file.src_uri
