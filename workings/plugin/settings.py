"""What `workings check` takes from mkdocs.yml, when there is one."""

import logging
from pathlib import Path

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.structure.files import Files, get_files
from mkdocs.structure.nav import Navigation, get_navigation

from workings.blocks.limits import TIMEOUT_S
from workings.page import Fault


def unlisted_pages(config: MkDocsConfig, files: Files, nav: Navigation) -> list[Fault]:
    listed = {page.file.src_uri for page in nav.pages}
    return [
        Fault(Path(config.docs_dir) / file.src_uri, 1, "no reader can find this page: add it to nav in mkdocs.yml")
        for file in files.documentation_pages()
        if config.nav and file.src_uri not in listed and file.inclusion.is_in_nav()
    ]


def read_settings(path: Path) -> tuple[float, list[Fault]]:
    """The time allowed to a block, and the faults of the settings and the navigation."""
    logging.getLogger("mkdocs.structure").setLevel(logging.ERROR)
    try:
        config = load_config(str(path))
    except MkDocsException as error:
        return TIMEOUT_S, [Fault(path, 1, f"MkDocs cannot use these settings: {error}")]
    files = get_files(config)
    unlisted = unlisted_pages(config, files, get_navigation(files, config))
    plugin = config.plugins.get("workings")
    return plugin.config.timeout if plugin else TIMEOUT_S, unlisted
