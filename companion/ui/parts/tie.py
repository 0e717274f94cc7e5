"""Breaking a tie for the win."""

from functools import partial

import flet as ft

from companion.keeper.scorer import Scorer
from companion.scoring.game import Game
from companion.scoring.log import TieBreak
from companion.scoring.standings import tied_for_the_win
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.writing import write
from companion.ui.widgets.buttons import button, menu_row
from companion.ui.widgets.component import component
from companion.ui.widgets.frames import dialog_frame
from companion.ui.widgets.labels import note
from companion.words.entry import side_text


def tie_button(look: Look, nav: Navigator, scorer: Scorer, game: Game) -> list[ft.Control]:
    """None unless there is one."""
    if game.table.shelf != "kept" or not tied_for_the_win(game.table):
        return []
    ask = partial(nav.open_dialog, _TieDialog, scorer, game)
    return [button(look.palette, look.words.say("Break the tie"), ask, icon=ft.Icons.BALANCE)]


@component
def _TieDialog(look: Look, nav: Navigator, scorer: Scorer, game: Game) -> ft.Control:
    words, palette, table = look.words, look.palette, game.table
    rows = [
        menu_row(
            palette,
            side_text(words, table, seat.player),
            ft.Icons.EMOJI_EVENTS,
            partial(write, nav, scorer, game, TieBreak(seat.player)),
        )
        for seat in tied_for_the_win(table)
    ]
    hint = note(palette, words.say("Settle it your own way, and tap who won. The scores stay."))
    return dialog_frame(look, nav, words.say("Break the tie"), [hint, *rows])
