"""How a board and its controls share a screen: stacked on a phone, side by side when wide."""

from collections.abc import Callable
from dataclasses import dataclass

import flet as ft

from companion.ui.page.ambient import ambient
from companion.ui.page.look import Look
from companion.ui.widgets.frames import column, page_frame, side_by_side
from companion.ui.widgets.layout import HEADER_HEIGHT, MARGIN, TOUCH, scrolling

GAP = 6
BETWEEN_COLUMNS = 20

_WIDEST, _WIDEST_STACKED = 1320, 640
_SHORTEST, _SHORTEST_STACKED = 346, 530

Parts = list[tuple[ft.Control, float]]


@dataclass(frozen=True)
class Room:
    """A screen's measurements. `page_height` is more than its own if that is too short to use."""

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

    def grown(self, height: float) -> float:
        """For a line of text that is to be larger, where the screen has the height for it."""
        is_tall = self.page_height >= _SHORTEST_STACKED
        return height * max(1, 0.8 * ambient().magnifier.growth) if is_tall else height

    def board_height(self, controls: Parts) -> float:
        """Beside or above `controls` and the row of tools."""
        return self.height if self.wide else self.height - height_of(controls) - TOUCH - GAP

    def framed(
        self,
        look: Look,
        top: ft.Control,
        board: ft.Control,
        controls: Parts,
        aside: Callable[[float], ft.Control],
    ) -> ft.Control:
        """On a wide screen, `aside` fills the height that the controls leave."""
        under = [control for control, _ in controls]
        if self.wide:
            above = aside(self.height + HEADER_HEIGHT - height_of(controls))
            beside = column(above, *under, width=self.controls_width, spacing=GAP)
            content = side_by_side(column(top, board, spacing=GAP), beside, spacing=BETWEEN_COLUMNS)
        else:
            content = column(top, board, *under, spacing=GAP)
        framed = page_frame(look, content, self.width)
        if self.page_height > look.size[1]:
            return scrolling([ft.Container(framed, height=self.page_height)])
        return framed


def height_of(parts: Parts) -> float:
    """`parts` are controls with their heights."""
    return sum(height + GAP for _, height in parts)
