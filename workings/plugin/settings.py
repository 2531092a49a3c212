"""Reads a site's settings and its list of pages, in one way for the build and for `workings check`."""

import logging
from dataclasses import replace
from pathlib import Path, PurePath

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.structure.files import File, Files, get_files, set_exclusions
from mkdocs.structure.nav import Navigation, get_navigation
from mkdocs.utils.yaml import yaml_load

from workings.page import Fault, is_markdown, is_page
from workings.plugin import contents
from workings.reference.rules import is_in_bank
from workings.settings import Settings

JUPYTER = "mkdocs-jupyter"


class PageFile(File):
    def is_documentation_page(self) -> bool:
        return True


def path_of(file: File, config: MkDocsConfig) -> Path:
    return Path(config.docs_dir) / file.src_uri


def pages_among(files: Files, config: MkDocsConfig) -> list[File]:
    """Drafts too. A notebook is a page once mkdocs-jupyter has found it, unless its settings say not to execute it."""
    for file in [file for file in files if not file.is_documentation_page() and is_markdown(PurePath(file.src_uri))]:
        files.remove(file)  # MkDocs would copy NOTES.MD as it is
        files.append(PageFile(file.src_uri, file.src_dir, file.dest_dir, file.use_directory_urls))
    set_exclusions(files, config)
    left = config.plugins[JUPYTER].config["execute_ignore"] if JUPYTER in config.plugins else []
    return [
        file
        for file in files.documentation_pages(inclusion=lambda level: level.is_in_serve())
        if is_markdown(path := path_of(file, config)) or (is_page(path) and not any(map(path.match, left)))
    ]


def data_files(config: MkDocsConfig) -> dict[Path, list[str]]:
    listed = config.plugins[JUPYTER].config["data_files"] if JUPYTER in config.plugins else {}
    return {Path(config.docs_dir) / lab: names for lab, names in listed.items()}


def settings_of(config: MkDocsConfig, files: Files, nav: Navigation) -> Settings:
    listed = {page.file.src_uri for page in nav.pages}
    rewrites = getattr(config.validation.links.absolute_links, "name", None) == "RELATIVE_TO_DOCS"
    settings = Settings(
        published={str(path_of(file, config)) for file in files if file.inclusion.is_included()},
        directory_urls=config.use_directory_urls,
        rooted_at=Path(config.docs_dir) if rewrites else None,
        toc=config.mdx_configs.get("toc", {}),
        chapter_anchors=contents.chapter_anchors(nav),
        data_files=data_files(config),
        faults=[
            Fault(path_of(file, config), 1, "no reader can find this page: add it to nav in mkdocs.yml")
            for file in files.documentation_pages()
            if config.nav and file.src_uri not in listed and file.inclusion.is_in_nav()
        ],
    )
    if plugin := config.plugins.get("workings"):
        settings.timeout = plugin.config["timeout"]
    if "workings-reference" in config.plugins:
        settings.bank = {path_of(file, config): file.src_uri for file in files if is_in_bank(file.src_uri)}
    return settings


def read_settings(path: Path, labs: bool) -> Settings:
    """Without `labs`, mkdocs-jupyter is left out, since it is slow to import."""
    if not path.exists():
        return Settings()
    logging.getLogger("mkdocs.structure").setLevel(logging.ERROR)
    try:
        config = load_config(str(path), plugins=None if labs else _other_plugins(path))
    except MkDocsException as error:
        return Settings(faults=[Fault(path, 1, f"MkDocs cannot use these settings: {error}")])
    files = get_files(config)
    if JUPYTER in config.plugins:
        files = config.plugins[JUPYTER].on_files(files, config=config) or files
    pages = {path_of(file, config) for file in pages_among(files, config)}
    return replace(settings_of(config, files, get_navigation(files, config)), pages=pages)


def _other_plugins(path: Path) -> list[object] | None:
    with path.open("rb") as source:
        settings = yaml_load(source)
    plugins = settings.get("plugins") if isinstance(settings, dict) else None
    if not isinstance(plugins, list):
        return None
    return [plugin for plugin in plugins if JUPYTER not in (plugin if isinstance(plugin, dict) else [plugin])]
