"""The marks on a seat's edge: the leader's crown, the deal, and the last change."""

import flet as ft

from companion.ui.drawing.emblems import crown
from companion.ui.page.theme import GOLD, INK, Palette
from companion.ui.parts.board.seat_views import SeatView
from companion.ui.widgets.fitting import text_width
from companion.ui.widgets.labels import text
from companion.words.language import Words

# In heights of a badge.
_TEXT, _ENDS, _GAP = 0.74, 0.5, 0.1


def badges(
    words: Words, palette: Palette, view: SeatView, width: float, height: float
) -> list[ft.Control]:
    """For a `Stack`: a row of them, if there are any. On a narrow seat they are briefer."""

    def heights(*labels: str) -> float:
        pills = (text_width(label, _TEXT) + _ENDS + _GAP for label in labels if label)
        return sum(pills) + view.leads * (1 + _GAP)

    deals = words.say("Deals") if view.deals else ""
    if deals and heights(deals, view.change) * height > width:
        deals = words.say("D")
    if not (needed := heights(deals, view.change)):
        return []
    height = min(height, width / needed)

    def pill(label: str, fill: str, color: str) -> ft.Control:
        return ft.Container(
            text(label, color, height * _TEXT, bold=True),
            height=height,
            alignment=ft.Alignment.CENTER,
            padding=ft.Padding.symmetric(horizontal=height * _ENDS / 2),
            bgcolor=fill,
            border_radius=height / 2,
        )

    marks = [crown(palette.accent, height)] if view.leads else []
    marks += [pill(deals, GOLD, INK)] if deals else []
    marks += [pill(view.change, palette.text, palette.background)] if view.change else []
    centered = ft.MainAxisAlignment.CENTER
    return [ft.Row(marks, spacing=height * _GAP, alignment=centered, left=0, right=0, top=0)]
