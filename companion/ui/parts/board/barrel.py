"""The barrel, with the seats in a strip under it."""

import flet as ft

from companion.play.guide import GuideState
from companion.scoring.draft import Draft
from companion.scoring.entry import entry_mode
from companion.scoring.standings import standings
from companion.scoring.table import Table
from companion.ui.drawing.barrel import Barrel
from companion.ui.drawing.geometry import strip
from companion.ui.page.look import Look
from companion.ui.parts.board.seats import SeatTaps, seat_layer
from companion.ui.widgets.layout import scrolling
from companion.ui.widgets.room import Room

SHALLOWEST_BARREL = 160
_MOST_DIVERS = 12


def shows_barrel(table: Table) -> bool:
    return table.definition.picture == "barrel" and entry_mode(table).pad is not None


def barrel_of(look: Look, table: Table, room: Room, depth: float) -> ft.Control:
    # Those who have left stay in the barrel for as long as there is room for them.
    has_room = len(table.seats) <= _MOST_DIVERS
    divers = [row for row in standings(table) if has_room or not row.seat.away]
    return Barrel(look.palette, divers, room.board_width, depth)


def seat_strip(
    look: Look,
    taps: SeatTaps,
    table: Table,
    draft: Draft,
    room: Room,
    board_height: float,
    guide: GuideState | None = None,
) -> tuple[ft.Control, float]:
    """The seats under the barrel, and their height."""
    boxes = strip(len(table.seats), room.board_width, min(80, max(54, room.height / 11)))
    height = min(boxes[-1].bottom, board_height - SHALLOWEST_BARREL)
    seats = ft.Stack(seat_layer(look, taps, table, draft, boxes, guide), height=boxes[-1].bottom)
    return ft.Container(scrolling([seats]), height=height, key="seats"), height
