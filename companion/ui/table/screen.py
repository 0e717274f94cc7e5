"""Lays out the board and its controls: stacked on a phone, side by side on a wide screen."""

from dataclasses import dataclass

import flet as ft

from companion.scoring.draft import Draft
from companion.scoring.game import Game
from companion.scoring.table import Table
from companion.ui import routes
from companion.ui.component import component
from companion.ui.frames import column, header, page_frame, side_by_side
from companion.ui.table.barrel import Barrel
from companion.ui.table.desk import Desk
from companion.ui.table.felt import felt_board, turn_texts
from companion.ui.table.geometry import Box, strip
from companion.ui.table.latest import latest_rounds
from companion.ui.table.pad import PAD_HEIGHT, pad, prompt
from companion.ui.table.record import record_button
from companion.ui.table.result import RematchButton, result_board
from companion.ui.table.seats import seat_layer
from companion.ui.table.tools import menu_button, tool_row
from companion.ui.visit import Visit
from companion.ui.widgets import (
    HEADER_HEIGHT,
    MARGIN,
    PRIMARY_HEIGHT,
    TARGET,
    scrolling,
    spoken,
    text,
)
from companion.words.events import latest_text
from companion.words.scores import score_text

_GAP = 6
_BETWEEN_COLUMNS = 20
_STATUS_HEIGHT = 24
_SHALLOWEST_BARREL, _SQUEEZED_BARREL = 160, 90
_WIDEST, _WIDEST_STACKED = 1320, 640


@dataclass(frozen=True)
class _Room:
    """`height` is what the board and, when they are stacked, the controls have to share."""

    wide: bool
    board_width: float
    controls_width: float
    height: float

    @staticmethod
    def within(width: float, height: float) -> "_Room":
        inner_height = height - MARGIN - HEADER_HEIGHT - _GAP
        if width < max(560, height * 1.15):
            inner = min(width - 2 * MARGIN, _WIDEST_STACKED)
            return _Room(False, inner, inner, inner_height)
        inner = min(width - 2 * MARGIN, _WIDEST)
        controls = min(380, max(314, inner * 0.3))
        return _Room(True, inner - controls - _BETWEEN_COLUMNS, controls, inner_height)


Parts = list[tuple[ft.Control, float]]


@component
def TableScreen(visit: Visit, game: Game) -> ft.Control:
    desk = ft.use_memo(lambda: Desk(visit, game.id), [])
    room, words, table = _Room.within(*visit.size), visit.words, game.table
    if table.status == "playing":
        draft = visit.keeper.draft(game, visit.device)
        subtitle = _progress(visit, table, draft)
        board, controls = _playing(visit, desk, game, draft, room)
    else:
        subtitle = words.say("The game is over")
        board = result_board(visit, game, roomy=room.height > 620)
        # The status lies where Record round was, so a double tap there can't start a rematch.
        controls = [(RematchButton(visit, game), PRIMARY_HEIGHT), _status(visit, game, 36)]
    controls.append((tool_row(visit, game), TARGET))
    name = words.pick(table.definition.names)
    top = header(visit, routes.HOME, name, subtitle, menu_button(visit, game))
    under = [control for control, _ in controls]
    if not room.wide:
        return page_frame(visit, column(top, board, *under, spacing=_GAP), _WIDEST_STACKED)
    latest = latest_rounds(visit, game, room.height + HEADER_HEIGHT - _height_of(controls))
    beside = column(latest, *under, width=room.controls_width, spacing=_GAP)
    columns = side_by_side(column(top, board, spacing=_GAP), beside, spacing=_BETWEEN_COLUMNS)
    return page_frame(visit, columns, _WIDEST)


def _playing(
    visit: Visit, desk: Desk, game: Game, draft: Draft, room: _Room
) -> tuple[ft.Control, Parts]:
    table, width = game.table, room.board_width
    controls = [
        _question(visit, desk, game, draft, room),
        (record_button(visit, game, draft), PRIMARY_HEIGHT),
    ]
    height = room.height if room.wide else room.height - _height_of(controls) - TARGET - _GAP
    if not table.takes_amounts:
        return felt_board(visit, desk, table, draft, width, height), controls

    keys = pad(visit, desk, table, draft)
    beside_pad = height if room.wide else height - PAD_HEIGHT - _GAP
    with_pad = [controls[0], (keys, PAD_HEIGHT), *controls[1:]]
    if table.definition.picture != "barrel":
        return felt_board(visit, desk, table, draft, width, beside_pad), with_pad

    boxes = strip(len(table.seats), width, min(80, max(54, room.height / 11)))
    seats_height = min(boxes[-1].bottom, height - _SHALLOWEST_BARREL)
    seats = _strip(visit, desk, table, draft, boxes, seats_height)
    depth = beside_pad - seats_height - _GAP
    if room.wide or depth >= _SHALLOWEST_BARREL:
        return column(Barrel(table.seats, width, depth), seats, spacing=_GAP), with_pad
    # On a short screen the pad opens into the barrel's room, and the seats stay where they are.
    if draft.asked(table) is None:
        above = [Barrel(table.seats, width, depth + PAD_HEIGHT + _GAP)]
    elif depth >= _SQUEEZED_BARREL:
        above = [Barrel(table.seats, width, depth), keys]
    else:
        above = [ft.Container(keys, expand=True, alignment=ft.Alignment.BOTTOM_CENTER)]
    return column(*above, seats, spacing=_GAP), controls


def _strip(
    visit: Visit, desk: Desk, table: Table, draft: Draft, boxes: tuple[Box, ...], height: float
) -> ft.Control:
    seats = ft.Stack(seat_layer(visit, desk, table, draft, boxes), height=boxes[-1].bottom)
    return ft.Container(scrolling([seats]), height=height, key="seats")


def _question(
    visit: Visit, desk: Desk, game: Game, draft: Draft, room: _Room
) -> tuple[ft.Control, float]:
    if game.table.counts_lives:
        return _status(visit, game, _STATUS_HEIGHT)
    latest = latest_text(visit.words, game)
    return prompt(visit, desk, game.table, draft, latest, room.controls_width), TARGET


def _status(visit: Visit, game: Game, height: float) -> tuple[ft.Control, float]:
    latest = latest_text(visit.words, game)
    said = spoken(latest, text(latest, visit.palette.muted, 14, lines=1), live=True)
    return ft.Container(said, height=height, alignment=ft.Alignment.CENTER), height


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


def _height_of(parts: Parts) -> float:
    return sum(height + _GAP for _, height in parts)
