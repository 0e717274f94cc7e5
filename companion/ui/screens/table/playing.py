"""The board of a game in play, and the controls that go with it."""

from functools import partial

import flet as ft

from companion.keeper.scorer import Scorer
from companion.scoring.draft import Draft
from companion.scoring.entry import entry_mode
from companion.scoring.game import Game
from companion.scoring.table import Table
from companion.ui.drawing.geometry import Box
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.board.barrel import barrel_board, shows_barrel
from companion.ui.parts.board.boards import board_of
from companion.ui.parts.board.felt import felt_board, places
from companion.ui.parts.board.ranking import Ranking
from companion.ui.parts.board.seat_views import table_after
from companion.ui.parts.board.status import status_line
from companion.ui.screens.table.pad import PAD_HEIGHT, UPRIGHT_PAD, pad
from companion.ui.screens.table.prompt import prompt
from companion.ui.screens.table.record import main_button
from companion.ui.widgets.layout import PRIMARY_HEIGHT
from companion.ui.widgets.room import GAP, Parts, Room
from companion.words.entry import entry_tip
from companion.words.events import latest_text


def board_and_controls(
    look: Look, nav: Navigator, scorer: Scorer, game: Game, draft: Draft, room: Room, tip: str
) -> tuple[ft.Control, Parts]:
    """A `tip` takes the place of the latest round. The pad comes and goes, and no seat moves."""
    table, width, mode = game.table, room.board_width, entry_mode(game.table)
    controls = [
        _question(look, nav, scorer, game, draft, room, tip),
        (main_button(look, nav, scorer, game, draft, room.controls_width), PRIMARY_HEIGHT),
    ]
    height = room.board_height(controls)
    board = board_of(look, table)
    if not mode.pad:
        return board(look, scorer, game, draft, (width, height)), controls

    is_open = (question := mode.question(draft)) is not None and question.player is not None
    keys = partial(pad, look, nav, scorer, mode, draft)
    in_a_row = room.controls_width, PAD_HEIGHT
    if room.wide:
        beside: Parts = [(keys(in_a_row), PAD_HEIGHT)] if is_open else []
        return board(look, scorer, game, draft, (width, height)), [*beside, *controls]
    if shows_barrel(look, table):
        cover = ft.Container(
            keys(in_a_row), visible=is_open, bgcolor=look.palette.background, left=0, bottom=0
        )
        return barrel_board(look, scorer, game, draft, (width, height), cover=[cover]), controls
    if _has_room_in_the_middle(look, table, width, height):

        def middle(box: Box) -> ft.Control:
            size = min(box.width, 300), min(box.height, 330)
            return ft.Container(keys(size), alignment=ft.Alignment.CENTER, **box.placed)

        size = width, height
        return felt_board(
            look, scorer, game, draft, size, middle=middle if is_open else None
        ), controls
    coming = (table.definition.bidding and table_after(game, draft)) or table
    ranking = ft.Container(Ranking(look.palette, coming, *in_a_row), visible=not is_open)
    either = ft.Stack([ranking, ft.Container(keys(in_a_row), visible=is_open)], height=PAD_HEIGHT)
    above = board(look, scorer, game, draft, (width, height - PAD_HEIGHT - GAP))
    return above, [(either, PAD_HEIGHT), *controls]


def _has_room_in_the_middle(look: Look, table: Table, width: float, height: float) -> bool:
    found = places(look, table, width, height) if look.view.flat else None
    return bool(
        found and found.middle.width >= UPRIGHT_PAD[0] and found.middle.height >= UPRIGHT_PAD[1]
    )


def _question(
    look: Look, nav: Navigator, scorer: Scorer, game: Game, draft: Draft, room: Room, tip: str
) -> tuple[ft.Control, float]:
    words, mode = look.words, entry_mode(game.table)
    tip = entry_tip(words, mode, draft) or tip
    if (question := mode.question(draft)) is None:
        return status_line(look, tip or latest_text(words, game), room)
    latest = tip or ("" if draft.is_begun else latest_text(words, game))
    return prompt(look, nav, scorer, game.table, question, latest, room)
