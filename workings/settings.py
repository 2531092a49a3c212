"""What the build and `workings check` both need to know of a site."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from workings.blocks.limits import TIMEOUT_S
from workings.page import Fault


@dataclass
class Settings:
    timeout: float = TIMEOUT_S
    published: set[str] = field(default_factory=set)  # as text, since a path on Windows ignores case
    pages: set[Path] | None = None  # for `workings check`, where there is a mkdocs.yml
    directory_urls: bool = True
    rooted_at: Path | None = None  # where a link that starts with a slash starts, if the site rewrites such links
    toc: dict[str, object] = field(default_factory=dict)  # how headings get their anchors
    chapter_anchors: set[str] = field(default_factory=set)  # those of the list of chapters
    data_files: Mapping[Path, Sequence[str]] = field(default_factory=dict)  # by lab
    faults: list[Fault] = field(default_factory=list)  # of the settings and the navigation
    bank: dict[Path, str] = field(default_factory=dict)  # topics and problem sets, with their paths under docs/
