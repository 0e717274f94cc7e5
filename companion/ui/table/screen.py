import flet as ft

from companion.scoring.draft import Draft
from companion.scoring.game import Game
from companion.scoring.table import Table
from companion.ui import routes
from companion.ui.component import component
from companion.ui.frames import column, header, page_frame, side_by_side
from companion.ui.table.desk import Desk
from companion.ui.table.felt import turn_texts
from companion.ui.table.latest import latest_rounds
from companion.ui.table.playing import board_and_controls, status_line
from companion.ui.table.result import RematchButton, result_board
from companion.ui.table.room import BETWEEN_COLUMNS, GAP, Room, height_of
from companion.ui.table.tools import menu_button, tool_row
from companion.ui.visit import Visit
from companion.ui.widgets import (
    HEADER_HEIGHT,
    PRIMARY_HEIGHT,
    TARGET,
    scrolling,
)
from companion.words.scores import score_text


@component
def TableScreen(visit: Visit, game: Game) -> ft.Control:
    desk = ft.use_memo(lambda: Desk(visit, game.id), [])
    room, words, table = Room.within(*visit.size), visit.words, game.table
    if table.status == "playing":
        draft = visit.draft(game)
        entering = draft.is_begun
        subtitle = _progress(visit, table, draft)
        board, controls = board_and_controls(visit, desk, game, draft, room)
    else:
        entering = False
        subtitle = words.say("The game is over")
        board = result_board(visit, game, roomy=room.height > 620)
        # The status lies where Record round was, so a double tap there can't start a rematch.
        controls = [(RematchButton(visit, game), PRIMARY_HEIGHT), status_line(visit, game, 36)]
    controls.append((tool_row(visit, game, entering), TARGET))
    name = words.pick(table.definition.names)
    top = header(visit, routes.HOME, name, subtitle, menu_button(visit, game))
    under = [control for control, _ in controls]
    if room.wide:
        latest = latest_rounds(visit, game, room.height + HEADER_HEIGHT - height_of(controls))
        beside = column(latest, *under, width=room.controls_width, spacing=GAP)
        content = side_by_side(column(top, board, spacing=GAP), beside, spacing=BETWEEN_COLUMNS)
    else:
        content = column(top, board, *under, spacing=GAP)
    framed = page_frame(visit, content, room.width)
    if room.page_height > visit.size[1]:
        return scrolling([ft.Container(framed, height=room.page_height)])
    return framed


def _progress(visit: Visit, table: Table, draft: Draft) -> str:
    words, number = visit.words, table.rounds + 1
    if table.round_limit:
        parts = [words.say("Round {n} of {all}", n=number, all=table.round_limit)]
    elif table.options.ends == "target":
        target = score_text(words, table.unit, table.options.target)
        parts = [words.say("Round {n}, to {target}", n=number, target=target)]
    else:
        parts = [words.say("Round {n}", n=number)]
    if table.takes_amounts:
        parts.append(", ".join(turn_texts(words, table, draft)))
    return " · ".join(parts)
