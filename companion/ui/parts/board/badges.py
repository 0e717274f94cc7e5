"""The marks on a seat's edge: the leader's crown, the deal, and the last change."""

import flet as ft

from companion.ui.drawing.emblems import Crown
from companion.ui.page.theme import GOLD, INK, Palette
from companion.ui.widgets.component import memoized
from companion.ui.widgets.fitting import text_width
from companion.ui.widgets.labels import text
from companion.words.language import Words

# In heights of a badge.
_TEXT, _ENDS, _GAP = 0.74, 0.5, 0.1


@memoized
def Badges(
    words: Words, palette: Palette, leads: bool, deals: bool, change: str, size: tuple[float, float]
) -> ft.Control:
    """For a `Stack`: a row of them. On a narrow seat they are briefer."""
    width, height = size

    def heights(*labels: str) -> float:
        pills = (text_width(label, _TEXT) + _ENDS + _GAP for label in labels if label)
        return sum(pills) + leads * (1 + _GAP)

    deal = words.say("Deals") if deals else ""
    if deal and heights(deal, change) * height > width:
        deal = words.say("D")
    height = min(height, width / (heights(deal, change) or 1))

    def pill(label: str, fill: str, color: str) -> ft.Control:
        return ft.Container(
            text(label, color, height * _TEXT, bold=True),
            height=height,
            alignment=ft.Alignment.CENTER,
            padding=ft.Padding.symmetric(horizontal=height * _ENDS / 2),
            bgcolor=fill,
            border_radius=height / 2,
        )

    marks = [Crown(height)] if leads else []
    marks += [pill(change, palette.text, palette.background)] if change else []
    marks += [pill(deal, GOLD, INK)] if deal else []
    centered = ft.MainAxisAlignment.CENTER
    return ft.Row(marks, spacing=height * _GAP, alignment=centered, left=0, right=0, top=0)
