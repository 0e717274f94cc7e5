"""A poster on the felt."""

from collections.abc import Sequence

import flet as ft

from companion.ui import APP_NAME
from companion.ui.drawing.emblems import Crown
from companion.ui.page.theme import CREAM, FELT_SHADES, GOLD, ON_FELT_MUTED, RIM, TOKEN_COLORS
from companion.ui.widgets.fitting import clipped, fits, text_width
from companion.ui.widgets.labels import fitted, fitted_name, prose, spoken, text
from companion.ui.widgets.layout import stacked
from companion.words.posters import WON, Poster, PosterRow

_EDGE, _ROW, _PLACE, _LEAST_NAME = 18, 38, 24, 76
_NARROWEST_COLUMN, _WIDEST_COLUMN = 38, 62
_RULE = ft.Border.only(top=ft.BorderSide(1, "#33FFFFFF"))


def most_columns(width: float) -> int:
    return int((width - 2 * _EDGE - _PLACE - _LEAST_NAME) // _NARROWEST_COLUMN)


def poster_card(poster: Poster, width: float) -> ft.Control:
    def lines(
        texts: Sequence[str], color: str, size: float, bold: bool = False
    ) -> list[ft.Control]:
        return [prose(line, color, size, bold=bold, centered=True) for line in texts if line]

    parts = stacked(
        *lines([poster.title], CREAM, 20, bold=True),
        *lines([poster.date], ON_FELT_MUTED if poster.title else CREAM, 14),
        ft.Container(Crown(36), alignment=ft.Alignment.CENTER, padding=ft.Padding.only(top=4)),
        *lines([poster.headline], GOLD, 21, bold=True),
        *lines([poster.facts], ON_FELT_MUTED, 14),
        *([_table(poster, width - 2 * _EDGE)] if poster.rows else []),
        *lines(poster.lines, CREAM, 14),
        text(APP_NAME, ON_FELT_MUTED, 11, centered=True),
        spacing=5,
    )
    return ft.Container(
        spoken(poster.as_text, parts),
        gradient=ft.RadialGradient(colors=list(FELT_SHADES), radius=1.2),
        border=ft.Border.all(6, RIM),
        border_radius=28,
        padding=_EDGE - 6,
    )


def _table(poster: Poster, width: float) -> ft.Control:
    count, names = len(poster.columns), [row.name for row in poster.rows]
    each = min(max((width - _PLACE) * 0.7 / (count or 1), _NARROWEST_COLUMN), _WIDEST_COLUMN)

    def cell(content: ft.Control) -> ft.Control:
        return ft.Container(content, width=each, alignment=ft.Alignment.CENTER)

    def figure(value: str, is_last: bool) -> ft.Control:
        bold = is_last and value.endswith("%")
        return Crown(17) if value == WON else fitted(value, CREAM, (each - 4, 22), 17, bold=bold)

    def line(row: PosterRow) -> ft.Control:
        room = width - _PLACE - count * each - text_width(row.aside, 12) - 8, _ROW - 4
        name = fitted_name(row.name, names, TOKEN_COLORS[row.color % len(TOKEN_COLORS)], room, 18)
        name.expand = name.expand_loose = True
        called = ft.Row([name, text(row.aside, ON_FELT_MUTED, 12)], spacing=4, expand=True)
        place = ft.Container(text(row.place, ON_FELT_MUTED, 16), width=_PLACE)
        cells = [cell(figure(value, n == count)) for n, value in enumerate(row.cells, 1)]
        return ft.Container(ft.Row([place, called, *cells], spacing=0), height=_ROW, border=_RULE)

    room = each - 3, 14
    briefs = (name if fits(name, *room, 10) else name.split()[0] for name in poster.columns)
    heads = [cell(fitted(clipped(name, room, 10), ON_FELT_MUTED, room, 11)) for name in briefs]
    head = ft.Row([ft.Container(expand=True), *heads], spacing=0, height=24 if heads else 6)
    return stacked(head, *map(line, poster.rows), spacing=0)
