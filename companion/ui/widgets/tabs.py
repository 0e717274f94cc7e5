"""The bar that moves between the screens at the top level."""

from functools import partial

import flet as ft

from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.widgets.buttons import pressable
from companion.ui.widgets.frames import TWO_COLUMNS_FROM, column, page_frame
from companion.ui.widgets.labels import text
from companion.ui.widgets.layout import stacked

_RAIL_WIDTH = 84
_BAR_HEIGHT = 52
WIDEST = 1040


def content_width(look: Look) -> float:
    width = look.size[0]
    return min(width - 24 - (_RAIL_WIDTH + 16 if width >= TWO_COLUMNS_FROM else 0), WIDEST)


def top_level(look: Look, nav: Navigator, here: str, *parts: ft.Control) -> ft.Control:
    """The bar is under the thumb on a phone, and down the side of a wide screen."""
    words, palette, wide = look.words, look.palette, look.size[0] >= TWO_COLUMNS_FROM
    places = [
        (routes.HOME, words.say("Play"), ft.Icons.STYLE),
        (routes.LEARN, words.say("Learn"), ft.Icons.SCHOOL),
        (routes.HISTORY, words.say("History"), ft.Icons.HISTORY),
        (routes.STATISTICS, words.say("Statistics"), ft.Icons.BAR_CHART),
        (routes.PLAYERS, words.say("Players"), ft.Icons.GROUP),
    ]

    def tab(route: str, label: str, icon: ft.IconData) -> ft.Control:
        color = palette.accent if route == here else palette.muted
        face = stacked(ft.Icon(icon, color, 22), text(label, color, 12, lines=1), centered=True)
        return pressable(
            palette,
            label,
            face,
            partial(nav.go, route),
            selected=route == here,
            fill=palette.raised if route == here else palette.surface,
            height=_BAR_HEIGHT + 8 * wide,
            expand=not wide,
        )

    tabs = [tab(*place) for place in places]
    if not wide:
        return page_frame(look, column(*parts, ft.Row(tabs, spacing=4), spacing=6), WIDEST)
    rail = ft.Container(stacked(*tabs, spacing=6), width=_RAIL_WIDTH, alignment=ft.Alignment.CENTER)
    beside = ft.Row([rail, column(*parts, spacing=6)], spacing=16, expand=True)
    return page_frame(look, beside, WIDEST + _RAIL_WIDTH + 16)


def title_row(look: Look, title: str, *actions: ft.Control) -> ft.Control:
    name = text(title, look.palette.text, 26, bold=True, lines=1)
    named = ft.Container(ft.Semantics(content=name, header=True, container=True), expand=True)
    return ft.Row([named, *actions], spacing=2, height=60, margin=ft.Margin.only(left=4))
