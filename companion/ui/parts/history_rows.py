"""A night and a game as rows of a list."""

from functools import partial

import flet as ft

from companion.history.nights import Night
from companion.history.summary import Summary
from companion.keeper.keeper import Keeper
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.theme import CREAM, FELT, GOLD, ON_FELT_MUTED, Palette
from companion.ui.widgets.buttons import pressable
from companion.ui.widgets.component import memoized
from companion.ui.widgets.labels import prose
from companion.ui.widgets.layout import stacked
from companion.words.history import (
    champion_text,
    game_details,
    night_facts,
    night_name,
    result_text,
)


def night_row(
    look: Look, nav: Navigator, keeper: Keeper, night: Night, gap: float = 0
) -> ft.Control:
    words = look.words
    title, _ = keeper.notebook.title_and_note(night)
    name = " · ".join(filter(None, [title, night_name(words, night, keeper.now())]))
    champion = champion_text(words, night, keeper.roster, keeper.notebook.is_over(night))
    facts = " · ".join(night_facts(words, night, keeper.roster))
    route = routes.night(night.games[-1].id)
    row = _NightRow(nav, look.palette, route, name, champion, facts)
    return ft.Container(row, key=route, padding=ft.Padding.only(top=gap))


def game_row(
    look: Look, nav: Navigator, keeper: Keeper, game: Summary, at_the_table: bool = False
) -> ft.Control:
    """`at_the_table` opens it as it ended, where there can be a rematch."""
    words, palette = look.words, look.palette
    route = routes.table(game.id) if at_the_table else routes.past(game.id)
    icon, color = ft.Icons.FLAG_OUTLINED, palette.muted
    if game.shelf == "unsettled":
        icon, color = ft.Icons.CALL_SPLIT, palette.danger
    elif game.counts and game.winners:
        icon, color = ft.Icons.EMOJI_EVENTS, palette.accent
    elif game.status == "playing" and game.shelf == "kept":
        icon, route = ft.Icons.PLAY_ARROW_ROUNDED, routes.table(game.id)
    result, details = result_text(words, game, keeper.roster), game_details(words, game)
    if game.shelf != "kept":
        details += f" · {words.when(game.played_at, keeper.now())}"
    return ft.Container(_GameRow(nav, palette, route, icon, color, result, details), key=game.id)


@memoized
def _NightRow(
    nav: Navigator, palette: Palette, route: str, name: str, champion: str, facts: str
) -> ft.Control:
    lines = stacked(
        prose(name, CREAM, 17, bold=True),
        prose(champion, GOLD, 15),
        prose(facts, ON_FELT_MUTED, 13),
        spacing=3,
    )
    return pressable(
        palette,
        f"{name}, {champion}, {facts}",
        ft.Row([ft.Container(lines, expand=True), ft.Icon(ft.Icons.CHEVRON_RIGHT, CREAM)]),
        partial(nav.go, route),
        fill=FELT,
        radius=18,
        padding=14,
    )


@memoized
def _GameRow(
    nav: Navigator,
    palette: Palette,
    route: str,
    icon: ft.IconData,
    color: str,
    result: str,
    details: str,
) -> ft.Control:
    lines = stacked(prose(result, palette.text, bold=True), prose(details, palette.muted, 13))
    return pressable(
        palette,
        f"{result}, {details}",
        ft.Row([ft.Icon(icon, color), ft.Container(lines, expand=True)], spacing=12),
        partial(nav.go, route),
        padding=ft.Padding.symmetric(horizontal=14, vertical=10),
    )
