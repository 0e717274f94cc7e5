"""The standings in order, where the pad lies while a round is being entered."""

from math import ceil

import flet as ft

from companion.scoring.standings import Standing, ranked, standings
from companion.scoring.table import Table
from companion.ui.page.theme import Palette
from companion.ui.widgets.component import memoized
from companion.ui.widgets.labels import fitted, fitted_name
from companion.ui.widgets.layout import stacked
from companion.words.scores import brief_score

_MOST_SHOWN, _MOST_IN_ONE_COLUMN = 10, 4
_BETWEEN = 30


@memoized
def Ranking(palette: Palette, table: Table, width: float, height: float) -> ft.Control:
    """A screen reader is spared it, since the seats say the same."""
    rows = ranked(standings(table))[:_MOST_SHOWN]
    columns = 1 + (len(rows) > _MOST_IN_ONE_COLUMN)
    each, down = (width - 20 + _BETWEEN) / columns - _BETWEEN, ceil(len(rows) / columns)
    tall, names = min((height - 8) / down, 44), table.names.values()

    def line(row: Standing) -> ft.Control:
        seat, size = row.seat, tall * 0.62
        place = fitted(str(row.place or ""), palette.muted, (20, tall), size * 0.7)
        name = fitted_name(
            seat.name, names, palette.player(seat.player), (each * 0.72 - 22, tall), size
        )
        score = fitted(
            brief_score(table.unit, row.score),
            palette.text,
            (each * 0.28, min(tall, size * 1.25)),
            size,
            bold=True,
        )
        parts: list[ft.Control] = [
            ft.Container(place, width=22),
            ft.Container(name, expand=True),
            ft.Container(score, width=each * 0.28, alignment=ft.Alignment.CENTER_RIGHT),
        ]
        return ft.Row(parts, spacing=0, width=each, height=tall)

    sides: list[ft.Control] = [
        ft.Column(
            [line(row) for row in rows[start : start + down]], spacing=0, tight=True, width=each
        )
        for start in range(0, len(rows), down)
    ]
    drawn = ft.Row(sides, spacing=_BETWEEN, vertical_alignment=ft.CrossAxisAlignment.START)
    return ft.Container(
        ft.Semantics(content=stacked(drawn), exclude_semantics=True),
        height=height,
        padding=ft.Padding.symmetric(horizontal=10),
        bgcolor=palette.surface,
        border_radius=16,
    )
