"""The `workings-reference` plugin: gathered pages, practice, related topics, notebooks, search and Run buttons."""

from pathlib import Path
from urllib.parse import unquote

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url, write_file
from mkdocs.utils.templates import TemplateContext

from workings.node import InstallFailed
from workings.plugin.pages import PagesPlugin
from workings.reference import browser, gathered, rules, running, search
from workings.reference.article import ROOT, Article, Site
from workings.reference.practice import bank
from workings.reference.practice.page import faults_of_tracks


class ReferencePlugin(BasePlugin):  # type: ignore[type-arg]
    def __init__(self) -> None:
        self._site: Site | None = None
        self._articles: dict[str, Article] = {}
        self._made_from: dict[str, object] = {}
        self._reading_order: list[str] = []

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """With this method, MkDocs keeps the plugin and its articles from one build of a preview to the next."""

    def on_nav(self, nav: Navigation, config: MkDocsConfig, files: Files) -> None:
        urls = {file.src_uri: file.url for file in files.documentation_pages()}
        site = Site(config.site_url or "/", Path(config.config_file_path).resolve().parent, urls)
        self._site = self._site if site == self._site else site
        listed = [page.file.src_uri for page in nav.pages if page.file.src_uri in urls]
        self._reading_order = list(dict.fromkeys(listed + sorted(filter(rules.is_problem_set, urls))))

    @event_priority(-50)
    def on_page_content(self, html: str, page: Page, config: MkDocsConfig, files: Files) -> str:
        assert self._site
        name, title = page.file.src_uri, str(page.title)
        worked = _pages(config).worked.get(name)
        chapter = next((str(section.title) for section in reversed([*page.ancestors])), "")
        inputs = (self._site, title, chapter, dict(page.meta), html, worked)
        if self._made_from.get(name) != inputs:
            html = running.with_buttons(html, worked.page) if worked else html
            self._articles[name] = Article(self._site, name, title, chapter, dict(page.meta), html, worked)
            self._made_from[name] = inputs
        return self._articles[name].shown

    def on_env(self, env: Environment, config: MkDocsConfig, files: Files) -> None:
        articles, faults = self._in_order(), _pages(config).faults
        faults += [fault for article in articles for fault in (*article.faults, *faults_of_tracks(article, articles))]
        faults += rules.repeated_names(
            (each.worked.page.path, each.questions) for each in articles if each.worked and each.is_in_bank
        )

    def on_page_context(self, context: TemplateContext, page: Page, config: MkDocsConfig, nav: Navigation) -> None:
        if article := self._articles.get(page.file.src_uri):
            html = gathered.completed(page.content or "", article, self._in_order())
            page.content = html.replace(ROOT, get_relative_url(".", page.url).rstrip("/") + "/")
            context["notebook"] = article.notebook_path  # type: ignore[typeddict-unknown-key]

    def on_post_build(self, config: MkDocsConfig) -> None:
        folder = Path(config.site_dir)
        try:
            browser.publish(folder)
            bank.publish(folder, self._in_order())
        except InstallFailed as error:
            raise PluginError(str(error)) from error
        for path, text in search.files([article.search_entry for article in self._in_order()]):
            write_file(text.encode(), str(folder / unquote(path)))
        for article in self._in_order():
            for path, content in article.downloads.items():
                write_file(content, str(folder / path))

    def _in_order(self) -> list[Article]:
        return [self._articles[name] for name in self._reading_order if name in self._articles]


def _pages(config: MkDocsConfig) -> PagesPlugin:
    plugin = config.plugins.get("workings")
    if not isinstance(plugin, PagesPlugin):
        raise PluginError("workings-reference needs the workings plugin: list both under plugins")
    return plugin
