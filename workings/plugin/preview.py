"""What makes `mkdocs serve` quick: prompt watching, and no rendering again of what has not changed.

MkDocs has no hook for either, so this replaces a template's `render` and the server's observer. A test pins both.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, cast

import jinja2
from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files

from workings.cache import Value, file_digest
from workings.pipeline import Pipeline, Worked

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer
    from mkdocs.utils.templates import TemplateContext

POLL_S = 0.05
SETTLE_S = 0.03


class Preview:
    def __init__(self) -> None:
        self._remembered: dict[tuple[str, str], tuple[object, object]] = {}
        self._settings: object = None
        self._watched: set[str] = set()

    def begin(self, config: MkDocsConfig, files: Files, pages: Iterable[Worked], pipeline: Pipeline) -> None:
        """A change of settings, theme or the list of files can change any page."""
        theme = sorted(Path(config.theme.custom_dir).rglob("*")) if config.theme.custom_dir else []
        names = [file.src_uri for file in files if not file.generated_by]
        digests = [file_digest(path) for path in (Path(config.config_file_path), *theme)]
        settings = (digests, names, _plain(config))  # some settings come from an inherited file
        if settings != self._settings:
            self._settings, self._remembered = settings, {}
        named = (path for worked in pages for path in (*worked.inputs, *_tied_modules(worked, pipeline.root)))
        needed = set(map(Path, (*named, *pipeline.checker.tied_files)))
        # Only ever grows, since a file that leaves the list would look like an edit.
        self._watched |= {str(folder) for path in needed for folder in (path, *path.parents)}

    def remember(self, job: str, file: File, inputs: object, work: Callable[[], Value]) -> Value:
        """The result of `work`, which is done again only when `inputs` differ from the last time."""
        key = (job, file.src_uri)
        if key not in self._remembered or self._remembered[key][0] != inputs:
            self._remembered[key] = (inputs, work())
        return cast(Value, self._remembered[key][1])

    def reuse_templates(self, env: jinja2.Environment, files: Files) -> None:
        titles = [(file.page.title, repr(file.page.meta)) for file in files.documentation_pages() if file.page]
        template = env.get_template("main.html")
        render = template.render

        def render_once(context: TemplateContext) -> str:
            page = context["page"]
            assert page
            return self.remember(
                "template", page.file, (page.content, repr(page.meta), titles), lambda: render(context)
            )

        template.render = render_once  # type: ignore[method-assign]

    def watch(self, server: LiveReloadServer, config: MkDocsConfig, root: Path) -> None:
        """Watch what MkDocs would, and under the root just the files that pages depend on."""
        from watchdog.observers.polling import PollingObserverVFS

        folders = [*server._watched_paths]
        whole = tuple(os.path.join(folder, "") for folder in (*folders, *config.watch))  # noqa: PTH118

        def listed(folder: str | None) -> Iterator[os.DirEntry[str]]:
            for entry in os.scandir(folder):
                if entry.name != "__pycache__" and (entry.path in self._watched or entry.path.startswith(whole)):
                    yield entry

        for folder in folders:
            server.unwatch(folder)
        server.observer = PollingObserverVFS(os.stat, listed, polling_interval=POLL_S)  # type: ignore[assignment]
        server.build_delay = SETTLE_S
        for folder in (*folders, str(root)):
            server.watch(folder)


def _plain(setting: object) -> object:
    """The data in it, without the objects that each build makes anew."""
    if isinstance(setting, BasePlugin):
        return _plain(setting.config)
    if isinstance(setting, Mapping):
        return [(name, _plain(value)) for name, value in setting.items()]
    if isinstance(setting, list | tuple):
        return list(map(_plain, setting))
    return str(setting) if isinstance(setting, str | int | float | date | ExtraScriptValue) else None


def _tied_modules(worked: Worked, root: Path) -> Iterator[str]:
    """They may not exist yet."""
    for tie in {tie for formula in worked.page.formulas for tie in formula.code}:
        *module, _ = re.split(r"[^\w.]", tie)[0].split(".")
        yield str(root / ("/".join(module) + ".py"))
