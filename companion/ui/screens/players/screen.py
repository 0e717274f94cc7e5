from collections.abc import Iterator
from functools import partial

import flet as ft

from companion.history.roster import Player
from companion.keeper.keeper import Keeper
from companion.scoring.names import name_key
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.theme import INK, TOKEN_COLORS
from companion.ui.widgets.buttons import pressable
from companion.ui.widgets.component import component
from companion.ui.widgets.labels import heading, note, prose, text
from companion.ui.widgets.paged import Paged, bookmark_in
from companion.ui.widgets.tabs import title_row, top_level


@component
def PlayersScreen(look: Look, nav: Navigator, keeper: Keeper) -> ft.Control:
    words, palette = look.words, look.palette
    ft.use_effect(keeper.players.recall_everyone, [])
    players = sorted(keeper.roster.distinct, key=lambda player: name_key(player.name))

    def rows() -> Iterator[ft.Control]:
        if players:
            yield note(palette, words.say("Tap a player for their record, or to change them."))
        else:
            yield note(palette, words.say("Everyone who sits down to a game is listed here."))
        yield from (_row(look, nav, player) for player in players if not player.archived)
        if archived := [player for player in players if player.archived]:
            yield heading(palette, words.say("Archived"))
            yield from (_row(look, nav, player) for player in archived)

    listed = Paged(palette, rows, words.say("More players"), bookmark_in(nav))
    return top_level(look, nav, routes.PLAYERS, title_row(look, words.say("Players")), listed)


def _row(look: Look, nav: Navigator, player: Player) -> ft.Control:
    palette = look.palette
    token = ft.Container(
        text(player.name[0].upper(), INK, 17, bold=True),
        width=36,
        height=36,
        alignment=ft.Alignment.CENTER,
        bgcolor=TOKEN_COLORS[player.color % len(TOKEN_COLORS)],
        shape=ft.BoxShape.CIRCLE,
    )
    parts: list[ft.Control] = [
        token,
        prose(player.name, palette.text, 17, bold=True, expand=True),
        ft.Icon(ft.Icons.CHEVRON_RIGHT, palette.muted),
    ]
    return pressable(
        palette,
        player.name,
        ft.Row(parts, spacing=12),
        partial(nav.go, routes.player(player.id)),
        padding=ft.Padding.symmetric(horizontal=12, vertical=10),
        key=player.id,
    )
