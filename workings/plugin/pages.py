"""The `workings` plugin: includes, executed blocks, and checked, typeset maths."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock
from mkdocs.config import Config, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from workings import render
from workings.blocks.limits import TIMEOUT_S
from workings.cache import Value, digest
from workings.links import CONTENTS, anchors_in, broken_links
from workings.node import USER_CACHE, InstallFailed
from workings.page import Fault, is_markdown
from workings.pipeline import Pipeline, Worked
from workings.plugin import contents, inserted, search
from workings.plugin.preview import Preview
from workings.plugin.reuse import Conversions, Templates
from workings.plugin.settings import data_files, pages_among, path_of, settings_of
from workings.render import figures, maths
from workings.report import placed, report
from workings.scan import scan
from workings.settings import Settings

if TYPE_CHECKING:
    from jinja2 import Environment
    from mkdocs.livereload import LiveReloadServer
    from mkdocs.utils.templates import TemplateContext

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
        self._settings = Settings()
        self._inserted: dict[str, list[Worked]] = {}  # the texts with maths that other plugins put into each page
        self._drawings: list[str] = []  # those of the page that the search is reading
        self._site_lock: FileLock | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.preview = Preview() if command == "serve" else None

    @event_priority(50)  # before mkdocstrings takes the list of extensions
    def on_config(self, config: MkDocsConfig) -> None:
        if not self.config.timeout > 0:
            raise PluginError("workings: timeout must be a positive number of seconds")
        root = Path(config.config_file_path).resolve().parent
        if not self.pipeline or (self.pipeline.root, self.pipeline.timeout) != (root, self.config.timeout):
            self.on_shutdown()
            self.pipeline = Pipeline(root, self.config.timeout)
            self._conversions = Conversions(self.pipeline.cache)
        self._inserting = inserted.Inserted(self.pipeline)
        wanted = [name for name in render.EXTENSIONS if name not in config.markdown_extensions]
        config.markdown_extensions = [name for name in config.markdown_extensions if name != "pymdownx.arithmatex"]
        config.markdown_extensions += [*wanted, self._inserting]  # type: ignore[list-item]
        for name, defaults in render.DEFAULTS.items():
            config.mdx_configs[name] = defaults | config.mdx_configs.get(name, {})
        config.extra_css.insert(0, "assets/workings.css")
        script = config_options.ExtraScriptValue("assets/workings.js")
        script.defer = True
        config.extra_javascript.append(script)
        self.faults, self._inserted = [], {}

    def on_pre_build(self, config: MkDocsConfig) -> None:
        """Two builds of one site take turns, since each empties the site's folder first."""
        USER_CACHE.mkdir(parents=True, exist_ok=True)
        if not self.preview:
            self._site_lock = FileLock(USER_CACHE / f"site-{digest(config.site_dir)}.lock")
            self._site_lock.acquire()

    @event_priority(-100)
    def on_files(self, files: Files, config: MkDocsConfig) -> None:
        assert self.pipeline
        pages = [file for file in pages_among(files, config) if self._shown(file.inclusion)]
        sources = {path_of(file, config): None if file.abs_src_path else file.content_string for file in pages}
        self.pipeline.data_files = data_files(config)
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
            self.preview.begin(config, files, results, self.pipeline)
        for file, worked in zip(pages, results, strict=True):
            path = file.abs_src_path  # which other plugins still need
            file.content_string = self._once("source", file, worked, partial(_source, worked, config))
            file.abs_src_path = path

    @event_priority(-100)
    def on_nav(self, nav: Navigation, config: MkDocsConfig, files: Files) -> None:
        self._settings = settings_of(config, files, nav)
        self.faults += self._settings.faults
        self._conversions.begin(config, files)

    @event_priority(-100)  # after mkdocs-jupyter has put its own rendering in place
    def on_pre_page(self, page: Page, config: MkDocsConfig, files: Files) -> None:
        if page.file.src_uri in self.worked:
            page.render = partial(self._render, page)  # type: ignore[method-assign]

    def _render(self, page: Page, config: MkDocsConfig, files: Files) -> None:
        assert self.pipeline
        path = path_of(page.file, config)
        self.faults += inserted.added_late(path, self.pipeline.root, page.file.content_string, page.markdown or "")
        with self._inserting.within(path) as texts:
            self._conversions.render(page, config, files)
        self._inserted[page.file.src_uri] = texts
        self.faults += [fault for text in texts for fault in inserted.faults_of(text)]

    @event_priority(100)
    def on_page_content(self, html: str, page: Page, config: MkDocsConfig, files: Files) -> str:
        anchors = partial(anchors_in, html, self._settings.chapter_anchors)
        self._anchors[page.file.src_uri] = self._once("anchors", page.file, html, anchors)
        page.present_anchor_ids = {*(page.present_anchor_ids or ()), *self._anchors[page.file.src_uri]}
        if not (texts := self._texts(page)):
            self._refuse_if_unworked(page.file, config)
            return html
        return self._once("results", page.file, (html, texts), lambda: self._with_results(html, texts, page, files))

    def _texts(self, page: Page) -> list[Worked]:
        name = page.file.src_uri
        return [self.worked[name], *self._inserted[name]] if name in self._inserted else []

    def _refuse_if_unworked(self, file: File, config: MkDocsConfig) -> None:
        """A plugin that reads its own pages, as Material's blog does, would publish them unchecked."""
        assert self.pipeline
        if is_markdown(path_of(file, config)) and not file.generated_by:
            page = scan(path_of(file, config), self.pipeline.root)
            for item in [piece for piece in page.pieces if not isinstance(piece, str)][:1]:
                self.faults.append(
                    Fault(page.path, item.line, "another plugin renders this page, so it is not checked")
                )

    def _with_results(self, html: str, texts: list[Worked], page: Page, files: Files) -> str:
        checks = self.config.checks_page and files.get_file_from_path(self.config.checks_page)
        verdicts = [verdict for text in texts for verdict in text.verdicts.values()]
        counts = maths.counts_html(verdicts, checks.url_relative_to(page.file) if checks else None)
        return render.filled(html, texts[0], get_relative_url(".", page.url).rstrip("/")) + counts

    @event_priority(-100)
    def on_env(self, env: Environment, config: MkDocsConfig, files: Files) -> None:
        assert self.pipeline
        known = {str(path_of(file, config)): file.src_uri for file in files if self._shown(file.inclusion)}
        for worked in self.worked.values():
            self.faults += broken_links(
                worked.page,
                lambda path: str(path) in known,
                lambda path: self._anchors[known[str(path)]],
                directory_urls=self._settings.directory_urls,
                rooted_at=self._settings.rooted_at,
            )
        self.faults = placed(self.faults, (worked.page for worked in self.worked.values()))
        report(self.faults)
        env.bytecode_cache = Templates(self.pipeline.cache)
        if self.preview:
            self.preview.reuse_templates(env, files)
        elif self.faults:
            raise PluginError(f"{len(self.faults)} fault{'s' * (len(self.faults) > 1)}: see above")

    @event_priority(1)
    def _before_search(self, context: TemplateContext, page: Page, config: MkDocsConfig, nav: Navigation) -> None:
        html, texts, self._drawings = page.content or "", self._texts(page), []
        if any(name in config.plugins for name in search.PLUGINS):
            page.content, self._drawings = self._once("plain", page.file, html, lambda: search.plain(html, texts))

    @event_priority(-1)
    def _after_search(self, context: TemplateContext, page: Page, config: MkDocsConfig, nav: Navigation) -> None:
        html = page.content or ""
        html = search.restored(html, self._drawings) if self._drawings else html
        html = html.replace(CONTENTS, contents.listing(page, nav)) if CONTENTS in html else html
        if self.faults:
            listing = escape("\n".join(map(str, self.faults[:20])))
            title = '<p class="admonition-title">The build will fail until this is mended</p>'
            html = f'<div class="admonition failure wk-faults">{title}<pre>{listing}</pre></div>{html}'
        page.content = html

    on_page_context = CombinedEvent(_before_search, _after_search)

    def on_serve(self, server: LiveReloadServer, config: MkDocsConfig, builder: object) -> None:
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

    def _once(self, job: str, file: File, inputs: object, work: Callable[[], Value]) -> Value:
        return self.preview.remember(job, file, inputs, work) if self.preview else work()

    def _release_site(self) -> None:
        if self._site_lock:
            self._site_lock.release()


def _source(worked: Worked, config: MkDocsConfig) -> str:
    markdown = render.markdown_of(worked.page, worked.typeset)
    if "pymdownx.snippets" in config.markdown_extensions:  # what is left of includes is to be shown, not expanded
        markdown = re.sub(r"(?m)^([> ]*)(?=;*-+8<-+)", r"\1;", markdown)
    return markdown
