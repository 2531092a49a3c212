"""What `workings check` takes from mkdocs.yml, when there is one."""

import logging
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.structure.files import Files, get_files
from mkdocs.structure.nav import Navigation, get_navigation

from workings.blocks.limits import TIMEOUT_S
from workings.page import Fault
from workings.reference.rules import is_topic


def unlisted_pages(config: MkDocsConfig, files: Files, nav: Navigation) -> list[Fault]:
    listed = {page.file.src_uri for page in nav.pages}
    return [
        Fault(Path(config.docs_dir) / file.src_uri, 1, "no reader can find this page: add it to nav in mkdocs.yml")
        for file in files.documentation_pages()
        if config.nav and file.src_uri not in listed and file.inclusion.is_in_nav()
    ]


@dataclass
class Settings:
    timeout: float = TIMEOUT_S
    directory_urls: bool = True
    toc: dict[str, Any] = field(default_factory=dict)  # how headings get their anchors
    faults: list[Fault] = field(default_factory=list)  # of the settings and the navigation
    topics: set[Path] = field(default_factory=set)  # the pages that must have a result and graded questions


def read_settings(path: Path) -> Settings:
    if not path.exists():
        return Settings()
    logging.getLogger("mkdocs.structure").setLevel(logging.ERROR)
    try:
        config = load_config(str(path))
    except MkDocsException as error:
        return Settings(faults=[Fault(path, 1, f"MkDocs cannot use these settings: {error}")])
    files = get_files(config)
    settings = Settings(faults=unlisted_pages(config, files, get_navigation(files, config)))
    settings.directory_urls, settings.toc = config.use_directory_urls, config.mdx_configs.get("toc", {})
    if plugin := config.plugins.get("workings"):
        settings.timeout = plugin.config.timeout
    if "workings-reference" in config.plugins:
        settings.topics = {Path(config.docs_dir) / file.src_uri for file in files if is_topic(file.src_uri)}
    return settings
