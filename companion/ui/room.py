"""How the table screen shares its space: stacked on a phone, side by side on a wide screen."""

from dataclasses import dataclass

import flet as ft

from companion.ui.widgets import HEADER_HEIGHT, MARGIN

GAP = 6
BETWEEN_COLUMNS = 20

_WIDEST, _WIDEST_STACKED = 1320, 640
_SHORTEST, _SHORTEST_STACKED = 346, 530

Parts = list[tuple[ft.Control, float]]


@dataclass(frozen=True)
class Room:
    """`page_height` is more than the screen's when that is too short; the page then scrolls."""

    wide: bool
    width: float
    controls_width: float
    page_height: float

    @staticmethod
    def within(width: float, height: float) -> "Room":
        if width < max(560, height * 1.15):
            inner = min(width - 2 * MARGIN, _WIDEST_STACKED)
            return Room(False, inner, inner, max(height, _SHORTEST_STACKED))
        inner = min(width - 2 * MARGIN, _WIDEST)
        return Room(True, inner, min(380, max(314, inner * 0.3)), max(height, _SHORTEST))

    @property
    def board_width(self) -> float:
        return self.width - self.controls_width - BETWEEN_COLUMNS if self.wide else self.width

    @property
    def height(self) -> float:
        """Under the header: for the board and, when they are stacked, the controls."""
        return self.page_height - MARGIN - HEADER_HEIGHT - GAP


def height_of(parts: Parts) -> float:
    """`parts` are controls with their heights."""
    return sum(height + GAP for _, height in parts)
