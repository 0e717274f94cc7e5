"""The seats round the felt, or in a grid when they are too many for it."""

from collections.abc import Callable

import flet as ft

from companion.play.guide import GuideState
from companion.scoring.draft import Draft
from companion.scoring.entry import entry_mode
from companion.scoring.game import Game
from companion.scoring.table import Table
from companion.ui.drawing.felt import Felt
from companion.ui.drawing.geometry import Box, Ring, flat_ring, grid, ring
from companion.ui.page.look import Look
from companion.ui.page.theme import CREAM, ON_FELT_MUTED
from companion.ui.parts.board.call import DealCall, turn_texts
from companion.ui.parts.board.seats import SeatTaps, seat_layer
from companion.ui.widgets.room import Room

_BANNER_HEIGHT, _ROOM_FOR_A_BANNER = 34, 150
ROOM_FOR_A_PAD, _ROOM_FOR_A_CALL = 200, 170
_LARGEST_FELT = (860, 640)


def places(look: Look, table: Table, width: float, height: float) -> Ring | None:
    """Round the felt, as the device's view has it. None if they don't fit."""
    size = min(width, _LARGEST_FELT[0]), min(height, _LARGEST_FELT[1])
    seats, between = len(table.seats), ROOM_FOR_A_PAD if entry_mode(table).pad else _ROOM_FOR_A_CALL
    found = flat_ring(seats, *size, between) if look.view.flat else None
    found = found or ring(seats, *size, not Room.within(*look.size).wide)
    return found and found.turned(look.view.turned)


def felt_board(
    look: Look,
    taps: SeatTaps,
    game: Game,
    draft: Draft,
    size: tuple[float, float],
    guide: GuideState | None = None,
    middle: Callable[[Box], ft.Control] | None = None,
) -> ft.Control:
    """Unless something else is drawn in the `middle`, it says who deals and who starts."""
    (width, height), count = size, len(game.table.seats)
    turns = turn_texts(look.words, game.table, draft)
    if found := places(look, game.table, width, height):
        colors = CREAM, ON_FELT_MUTED
        layers = [
            Felt(found.felt),
            middle(found.middle)
            if middle
            else DealCall(found.middle, turns, colors, look.view.flat),
            *seat_layer(look, taps, game, draft, found.seats, guide),
        ]
        board = ft.Stack(
            layers, width=min(width, _LARGEST_FELT[0]), height=min(height, _LARGEST_FELT[1])
        )
        return ft.Container(board, alignment=ft.Alignment.CENTER, height=height)
    banner = _BANNER_HEIGHT * (height >= _ROOM_FOR_A_BANNER)
    boxes = grid(count, width, height - banner)
    seats = ft.Stack(seat_layer(look, taps, game, draft, boxes, guide), height=boxes[-1].bottom)
    call = DealCall(Box(0, 0, width, banner), turns, (look.palette.text, look.palette.muted))
    scroller = ft.Column([seats], scroll=ft.ScrollMode.ALWAYS, expand=True)
    above = [ft.Stack([call], height=banner)] if banner else []
    return ft.Column([*above, scroller], spacing=0, height=height)
