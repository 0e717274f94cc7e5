"""What is said round the board: the round, the latest news, and the way to the rules."""

from functools import partial

import flet as ft

from companion.scoring.draft import Draft
from companion.scoring.game import Game
from companion.scoring.points import TARGET
from companion.scoring.table import Table
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.board.barrel import shows_barrel
from companion.ui.parts.board.felt import turn_texts
from companion.ui.widgets.buttons import icon_button
from companion.ui.widgets.component import memoized, use_steady
from companion.ui.widgets.labels import spoken, text
from companion.words.scores import score_text

IconButton = memoized(icon_button)


def progress_text(look: Look, table: Table, draft: Draft | None) -> str:
    """With the `draft`, it also says who deals, where the board does not."""
    words, number = look.words, table.rounds + 1
    if table.round_limit:
        parts = [words.say("Round {n} of {all}", n=number, all=table.round_limit)]
    elif TARGET.matters(table.options):
        target = score_text(words, table.unit, TARGET.of(table.options))
        parts = [words.say("Round {n}, to {target}", n=number, target=target)]
    else:
        parts = [words.say("Round {n}", n=number)]
    if draft and shows_barrel(table):
        parts.append(", ".join(turn_texts(words, table, draft)))
    return " · ".join(parts)


def status_line(look: Look, latest: str, height: float) -> tuple[ft.Control, float]:
    said = spoken(latest, text(latest, look.palette.muted, 14, lines=1), live=True)
    return ft.Container(said, height=height, alignment=ft.Alignment.CENTER), height


def use_rules_button(look: Look, nav: Navigator, game: Game) -> ft.Control:
    (read,) = use_steady(partial(nav.go, routes.table_rules(game.id)))
    return IconButton(look.palette, look.words.say("Rules"), ft.Icons.MENU_BOOK, read)
