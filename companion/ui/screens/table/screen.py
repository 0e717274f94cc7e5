from functools import partial

import flet as ft

from companion.content import is_taught
from companion.scoring.draft import Draft
from companion.scoring.entry import entry_mode
from companion.scoring.game import Game
from companion.scoring.points import TARGET
from companion.scoring.table import Table
from companion.ui.page import routes
from companion.ui.page.visit import Visit
from companion.ui.parts.board.felt import turn_texts
from companion.ui.parts.latest import latest_rounds
from companion.ui.parts.result import RematchButton, result_board
from companion.ui.screens.table.desk import Desk
from companion.ui.screens.table.guide import guided_board_and_controls
from companion.ui.screens.table.keyboard import Keyboard
from companion.ui.screens.table.menu import use_header_buttons
from companion.ui.screens.table.playing import board_and_controls, shows_barrel, status_line
from companion.ui.screens.table.tools import use_tool_row
from companion.ui.widgets.component import component
from companion.ui.widgets.frames import header
from companion.ui.widgets.layout import PRIMARY_HEIGHT, TOUCH
from companion.ui.widgets.room import Room
from companion.words.events import latest_text
from companion.words.scores import score_text


@component
def TableScreen(visit: Visit, game: Game) -> ft.Control:
    desk = ft.use_memo(lambda: Desk(visit, game.id), [])
    keyboard = ft.use_memo(lambda: Keyboard(visit, desk, game.id), [])
    room, words, table = Room.within(*visit.size), visit.words, game.table
    at = visit.following(game)
    pointing = at is None and _is_first_round_ever(visit, game)
    if table.status == "playing":
        draft = visit.draft(game)
        entering = draft.is_begun or (at is not None and at.phase != "deal")
        subtitle = progress_text(visit, table, None if at and at.phase != "scoring" else draft)
        if at:
            board, controls = guided_board_and_controls(visit, desk, game, at, room)
        else:
            tip = words.say("New to the game? Tap Guide.") if pointing else ""
            board, controls = board_and_controls(visit, desk, game, draft, room, tip)
    else:
        entering = False
        subtitle = words.say("The game is over")
        board = result_board(visit, game, roomy=room.height > 620)
        # The status lies where Record round was, so a double tap there can't start a rematch.
        status = status_line(visit, latest_text(words, game), 36)
        controls = [(RematchButton(visit, game), PRIMARY_HEIGHT), status]
    controls.append((use_tool_row(visit, game, entering, pointing), TOUCH))
    name = words.pick(table.definition.names)
    top = header(
        visit,
        routes.HOME if visit.role == "host" else None,
        name,
        subtitle,
        *use_header_buttons(visit, game),
        width=room.board_width,
    )
    screen = room.framed(visit, top, board, controls, partial(latest_rounds, visit, game))
    return keyboard.around(screen) if entry_mode(table).pad else screen


def _is_first_round_ever(visit: Visit, game: Game) -> bool:
    key = game.table.definition.key
    return key not in visit.keeper.preferences.familiar and is_taught(key)


def progress_text(visit: Visit, table: Table, draft: Draft | None) -> str:
    """With the `draft`, it also says who deals, where the board does not."""
    words, number = visit.words, table.rounds + 1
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
