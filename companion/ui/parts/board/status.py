"""What is said round the board: the round, the latest news, and the way to the rules."""

from functools import partial

import flet as ft

from companion.scoring.bids import cards_each
from companion.scoring.game import Game
from companion.scoring.points import OUT_AT, TARGET
from companion.scoring.table import Table
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.theme import Palette
from companion.ui.widgets.buttons import icon_button
from companion.ui.widgets.component import memoized, use_steady
from companion.ui.widgets.labels import fitted, spoken
from companion.ui.widgets.room import Room
from companion.words.scores import score_text

IconButton = memoized(icon_button)

_STATUS_HEIGHT = 34


def progress_text(look: Look, table: Table) -> str:
    words, number = look.words, table.rounds + 1
    if table.hands:
        cards = cards_each(table)
        each = words.plural("{n} card each", "{n} cards each", cards)
        return words.say("Round {n} of {all}", n=number, all=table.round_limit) + f" · {each}"
    if limit := OUT_AT.of(table.options):
        return words.say("Round {n}, out at {limit}", n=number, limit=limit)
    if table.round_limit:
        return words.say("Round {n} of {all}", n=number, all=table.round_limit)
    if TARGET.matters(table.options):
        target = score_text(words, table.unit, TARGET.of(table.options))
        return words.say("Round {n}, to {target}", n=number, target=target)
    return words.say("Round {n}", n=number)


def status_line(look: Look, latest: str, room: Room) -> tuple[ft.Control, float]:
    height = room.grown(_STATUS_HEIGHT)
    return _Status(look.palette, latest, room.controls_width, height), height


@memoized
def _Status(palette: Palette, latest: str, width: float, height: float) -> ft.Control:
    said = fitted(latest, palette.muted, (width, height), 15, centered=True)
    return ft.Container(
        spoken(latest, said, live=True), height=height, alignment=ft.Alignment.CENTER
    )


def use_rules_button(look: Look, nav: Navigator, game: Game) -> ft.Control:
    (read,) = use_steady(partial(nav.go, routes.table_rules(game.id)))
    return IconButton(look.palette, look.words.say("Rules"), ft.Icons.MENU_BOOK, read)
