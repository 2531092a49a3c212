"""What MkDocs works out afresh in every build, kept for the next: each page's HTML, and compiled templates.

MkDocs has no hook that stands in for rendering Markdown, so `Conversions.render` is put in the place of `Page.render`.
"""

import json
import logging
import re
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import FunctionType

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import TableOfContents
from mkdocs.utils import CountHandler

from workings.cache import Cache, Latest, digest, version_of
from workings.plugin.inserted import Inserted
from workings.render.figures import FOLDER

LOG = logging.getLogger("mkdocs")
# Extensions whose HTML follows from the Markdown and the settings. Any other may read files or run code.
PURE_EXTENSION = re.compile(
    r"(markdown\.extensions\.)?(abbr|admonition|attr_list|codehilite|def_list|extra|fenced_code|footnotes|md_in_html"
    r"|meta|nl2br|sane_lists|smarty|tables|toc)|pymdownx\.(?!b64|pathconverter)[\w.]+"
)
PURE_MODULES = ("markdown.", "pymdownx.", "material.extensions.emoji")
READING_OPTIONS = ("auto_append", "custom_icons")
INCLUDE = re.compile(r"(?m)^[> \t]*-+8<-")  # one that another plugin added


@dataclass(frozen=True)
class Converted:
    content: str | None
    toc: TableOfContents
    title: str | None
    anchors: set[str] | None
    links: dict[str, dict[str, str]]  # to anchors, by the page that should hold them


class Conversions:
    def __init__(self, cache: Cache) -> None:
        self._kept: Latest[Converted] = Latest(cache, digest("conversions", version_of([Path(__file__)])))
        self._settings: str | None = None

    def begin(self, config: MkDocsConfig, files: Files) -> None:
        """A page's links depend on which files there are."""
        extensions = [each for each in config.markdown_extensions if not isinstance(each, Inserted)]
        options = _described(config.mdx_configs)
        pure = all(isinstance(each, str) and PURE_EXTENSION.fullmatch(each) for each in extensions)
        addresses = [(file.src_uri, file.url, file.inclusion) for file in files if not file.src_uri.startswith(FOLDER)]
        self._settings = (
            digest(extensions, options, addresses, dict(config.validation.links), LOG.getEffectiveLevel())
            if pure and options and not any(name in options for name in READING_OPTIONS)
            else None
        )

    def render(self, page: Page, config: MkDocsConfig, files: Files) -> None:
        name, stamp = page.file.src_uri, digest(self._settings, page.markdown, page.title)
        reusable = self._settings and not INCLUDE.search(page.markdown or "")
        if reusable and (kept := self._kept.get(name, stamp)):
            page.content, page.toc, page.present_anchor_ids = kept.content, kept.toc, kept.anchors
            page.title = kept.title
            page.links_to_anchors = {files.src_uris[target]: links for target, links in kept.links.items()}
            return
        said = CountHandler()
        LOG.addHandler(said)
        try:
            Page.render(page, config, files)
        finally:
            LOG.removeHandler(said)
        if reusable and not said.get_counts():  # what MkDocs has to say, it says in every build
            links = {target.src_uri: links for target, links in (page.links_to_anchors or {}).items()}
            self._kept.put(name, stamp, Converted(page.content, page.toc, page.title, page.present_anchor_ids, links))


def _described(options: object) -> str | None:
    """Text that is the same from one process to the next, or None if the options hold code that we do not know."""

    def name_of(value: object) -> object:
        if isinstance(value, partial):
            return [value.func, value.args, value.keywords]
        if isinstance(value, FunctionType) and value.__module__.startswith(PURE_MODULES) and not value.__closure__:
            return f"{value.__module__}.{value.__qualname__}"
        raise TypeError

    try:
        return json.dumps(options, default=name_of)
    except TypeError:
        return None


class Templates(jinja2.BytecodeCache):
    """Jinja refuses the code of a template whose source has changed."""

    def __init__(self, cache: Cache) -> None:
        self._cache, self._version = cache, version_of([])

    def load_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        bucket.bytecode_from_string(self._cache.read(self._key(bucket)) or b"")

    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        self._cache.write(self._key(bucket), bucket.bytecode_to_string())

    def _key(self, bucket: jinja2.bccache.Bucket) -> str:
        return digest("template", self._version, bucket.key, sorted(bucket.environment.extensions))
