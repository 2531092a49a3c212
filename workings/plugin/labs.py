"""The `workings-labs` plugin: jupytext scripts under docs/labs/ become pages."""

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files


class LabFile(File):
    def is_documentation_page(self) -> bool:
        return True


class LabsPlugin(BasePlugin):  # type: ignore[type-arg]
    def on_files(self, files: Files, config: MkDocsConfig) -> None:
        for file in [file for file in files if file.src_uri.startswith("labs/") and file.src_uri.endswith(".py")]:
            files.remove(file)
            lab = LabFile(file.src_uri, file.src_dir, file.dest_dir, file.use_directory_urls, inclusion=file.inclusion)
            files.append(lab)
