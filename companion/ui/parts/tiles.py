"""Figures as tiles, and a rivalry as a bar."""

from collections.abc import Sequence

import flet as ft

from companion.history.statistics import Partnership, Rivalry
from companion.ui.page.look import Look
from companion.ui.page.theme import Palette
from companion.ui.widgets.labels import heading, prose, spoken, text
from companion.ui.widgets.layout import STRETCH, stacked
from companion.words.history import games_text, wins_text
from companion.words.language import Words


def tiles(palette: Palette, figures: Sequence[tuple[str, str, str]]) -> ft.Control:
    """Two to a row. Each is a name, a value and a remark."""

    def tile(name: str, value: str, remark: str) -> ft.Control:
        lines = stacked(
            text(name, palette.muted, 13),
            text(value, palette.text, 22 if len(value) < 10 else 16, bold=True),
            text(remark, palette.muted, 13),
        )
        return ft.Container(
            spoken(", ".join(filter(None, [name, value, remark])), lines),
            bgcolor=palette.surface,
            border_radius=16,
            padding=ft.Padding(12, 10, 8, 10),
            alignment=ft.Alignment.TOP_LEFT,
            expand=True,
        )

    pairs = (figures[start : start + 2] for start in range(0, len(figures), 2))
    rows = (
        ft.Row(
            [tile(*figure) for figure in pair],
            spacing=6,
            intrinsic_height=True,
            vertical_alignment=STRETCH,
        )
        for pair in pairs
    )
    return stacked(*rows, spacing=6)


def rivalry_row(words: Words, palette: Palette, rivalry: Rivalry, color: str) -> ft.Control:
    name, counts = rivalry.opponent.name, (rivalry.ahead, rivalry.level, rivalry.behind)
    result = words.say(
        "Won {ahead}, tied {level}, lost {behind}",
        ahead=rivalry.ahead,
        level=rivalry.level,
        behind=rivalry.behind,
    )
    shares: list[ft.Control] = [
        ft.Container(bgcolor=fill, height=8, border_radius=4, expand=count)
        for count, fill in zip(counts, (palette.accent, palette.line, palette.heart), strict=True)
        if count
    ]
    named = prose(name, color, 16, bold=True), prose(result, palette.text, 13)
    return ft.Container(
        spoken(f"{name}: {result}", stacked(*named, ft.Row(shares, spacing=2), spacing=4)),
        bgcolor=palette.surface,
        border_radius=14,
        padding=12,
    )


def partnership_rows(look: Look, partnerships: Sequence[Partnership]) -> list[ft.Control]:
    words, palette = look.words, look.palette

    def row(pair: Partnership) -> ft.Control:
        names = words.listed([person.name for person in pair.people])
        wins, games = wins_text(words, pair.wins), games_text(words, pair.games)
        result = words.say("{wins} in {games}", wins=wins, games=games)
        lines = stacked(prose(names, palette.text, bold=True), prose(result, palette.muted, 13))
        said = spoken(f"{names}: {result}", lines)
        return ft.Container(said, bgcolor=palette.surface, border_radius=14, padding=12)

    return (
        [heading(palette, words.say("Partnerships")), *map(row, partnerships)]
        if partnerships
        else []
    )
