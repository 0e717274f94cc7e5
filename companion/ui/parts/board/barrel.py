"""The barrel, with who deals above it and the seats in a strip under it."""

from collections.abc import Sequence

import flet as ft

from companion.play.guide import GuideState
from companion.scoring.draft import Draft
from companion.scoring.entry import entry_mode
from companion.scoring.game import Game
from companion.scoring.standings import standings
from companion.scoring.table import Table
from companion.ui.drawing.barrel import Barrel
from companion.ui.drawing.geometry import Box, strip
from companion.ui.page.look import Look
from companion.ui.parts.board.call import DealCall, turn_texts
from companion.ui.parts.board.seats import SeatTaps, seat_layer
from companion.ui.widgets.frames import column
from companion.ui.widgets.layout import scrolling
from companion.ui.widgets.room import GAP

_ROOM_FOR_A_PAD, _LEAST_CALL, _LEAST_BARREL = 160, 28, 96
_MOST_DIVERS = 12


def shows_barrel(look: Look, table: Table) -> bool:
    """Lying flat, the seats need the edges that a felt has."""
    has_one = table.definition.picture == "barrel" and entry_mode(table).pad is not None
    return has_one and not look.view.flat


def barrel_board(
    look: Look,
    taps: SeatTaps,
    game: Game,
    draft: Draft,
    size: tuple[float, float],
    guide: GuideState | None = None,
    cover: Sequence[ft.Control] = (),
) -> ft.Control:
    """`cover` lies over the barrel, in a `Stack`, so that the seats stay where they are."""
    (width, height), table, palette = size, game.table, look.palette
    room = height - (_ROOM_FOR_A_PAD if cover else _LEAST_CALL + GAP)
    boxes = strip(len(table.seats), width, min(92, max(60, look.size[1] / 10)), room)
    seats_height = min(boxes[-1].bottom, room)
    seats = ft.Stack(seat_layer(look, taps, game, draft, boxes, guide), height=boxes[-1].bottom)
    above = height - seats_height - GAP
    has_barrel = above >= _LEAST_CALL + _LEAST_BARREL
    call = Box(0, 0, width, min(max(above * 0.2, _LEAST_CALL), 80) if has_barrel else above)
    # Those who have left stay in the barrel for as long as there is room for them.
    has_room = len(table.seats) <= _MOST_DIVERS
    divers = [row for row in standings(table) if has_room or not row.seat.away]
    layers = [
        DealCall(call, turn_texts(look.words, table, draft), (palette.text, palette.muted)),
    ]
    if has_barrel:
        barrel = Barrel(palette, divers, width, above - call.height)
        layers.append(ft.Container(barrel, left=0, right=0, bottom=0))
    strip_of_seats = ft.Container(scrolling([seats]), height=seats_height)
    return column(ft.Stack([*layers, *cover], height=above), strip_of_seats, spacing=GAP)
