"""Writes the scanned page out again, as Markdown with the prefixes that Python-Markdown wants."""

from collections.abc import Sequence

from workings.page import Box, Page, Piece, Role, Row
from workings.scan.containers import Container


class Writer:
    def __init__(self, page: Page, containers: list[Container]) -> None:
        self._page = page
        self._containers = containers  # the scanner's list of those that are open
        self.markers: dict[int, str] = {}  # by depth, the markers that the next row starts with
        self._separated: int | None = None  # the depth of the blank row that was written last

    def write(self, pieces: Sequence[Piece], role: Role = "prose", opens: Box | None = None) -> None:
        boxes = tuple(container.box for container in self._containers if container.box)
        self._page.pieces += self._prefixed(pieces, indent_boxes=True)
        self._page.rows.append(
            Row(self._prefixed(pieces, indent_boxes=False), role, (*boxes, opens) if opens else boxes)
        )
        self.markers, self._separated = {}, None

    def separate(self) -> None:
        """Make sure of a blank row."""
        if not self.markers and self._separated != len(self._containers):
            self.write([])
            self._separated = len(self._containers)
            for container in self._containers:
                container.loose = True

    def _prefixed(self, pieces: Sequence[Piece], *, indent_boxes: bool) -> list[Piece]:
        prefixes = [container.prefix if indent_boxes or not container.box else "" for container in self._containers]
        first = "".join(self.markers.get(depth, prefix) for depth, prefix in enumerate(prefixes))
        newline = "\n" + "".join(prefixes)
        return [first, *(piece.replace("\n", newline) if isinstance(piece, str) else piece for piece in pieces), "\n"]
