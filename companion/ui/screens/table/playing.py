"""The board of a game in play, and the controls that go with it."""

import flet as ft

from companion.play.guide import GuideState
from companion.scoring.draft import Draft
from companion.scoring.entry import entry_mode
from companion.scoring.game import Game
from companion.scoring.standings import standings
from companion.scoring.table import Table
from companion.ui.drawing.barrel import Barrel
from companion.ui.drawing.geometry import strip
from companion.ui.page.visit import Visit
from companion.ui.parts.board.felt import felt_board
from companion.ui.parts.board.seats import SeatTaps, seat_layer
from companion.ui.screens.table.desk import Desk
from companion.ui.screens.table.pad import PAD_HEIGHT, pad
from companion.ui.screens.table.prompt import prompt
from companion.ui.screens.table.record import record_button
from companion.ui.widgets.frames import column
from companion.ui.widgets.labels import spoken, text
from companion.ui.widgets.layout import PRIMARY_HEIGHT, TOUCH, scrolling
from companion.ui.widgets.room import GAP, Parts, Room
from companion.words.entry import entry_tip
from companion.words.events import latest_text

_STATUS_HEIGHT = 24
_SHALLOWEST_BARREL, _SQUEEZED_BARREL = 160, 90
_MOST_DIVERS = 12


def board_and_controls(
    visit: Visit, desk: Desk, game: Game, draft: Draft, room: Room, tip: str
) -> tuple[ft.Control, Parts]:
    """A `tip` takes the place of the latest round."""
    table, width, mode = game.table, room.board_width, entry_mode(game.table)
    controls = [
        _question(visit, desk, game, draft, room, tip),
        (record_button(visit, game, draft), PRIMARY_HEIGHT),
    ]
    height = room.board_height(controls)
    if not mode.pad:
        return felt_board(visit, desk, table, draft, width, height), controls

    keys = pad(visit, desk, mode, draft)
    beside_pad = height if room.wide else height - PAD_HEIGHT - GAP
    with_pad = [controls[0], (keys, PAD_HEIGHT), *controls[1:]]
    if not shows_barrel(table):
        return felt_board(visit, desk, table, draft, width, beside_pad), with_pad

    seats, seats_height = seat_strip(visit, desk, table, draft, room, height)
    depth = beside_pad - seats_height - GAP
    if room.wide or depth >= _SHALLOWEST_BARREL:
        return column(barrel_of(visit, table, room, depth), seats, spacing=GAP), with_pad
    # On a short screen the pad opens into the barrel's room, and the seats stay where they are.
    if mode.asked(draft) is None:
        above = [barrel_of(visit, table, room, depth + PAD_HEIGHT + GAP)]
    elif depth >= _SQUEEZED_BARREL:
        above = [barrel_of(visit, table, room, depth), keys]
    else:
        above = [ft.Container(keys, expand=True, alignment=ft.Alignment.BOTTOM_CENTER)]
    return column(*above, seats, spacing=GAP), controls


def shows_barrel(table: Table) -> bool:
    return table.definition.picture == "barrel" and entry_mode(table).pad is not None


def barrel_of(visit: Visit, table: Table, room: Room, depth: float) -> ft.Control:
    # Those who have left stay in the barrel for as long as there is room for them.
    has_room = len(table.seats) <= _MOST_DIVERS
    divers = [row for row in standings(table) if has_room or not row.seat.away]
    return Barrel(visit.palette, divers, room.board_width, depth)


def seat_strip(
    visit: Visit,
    desk: SeatTaps,
    table: Table,
    draft: Draft,
    room: Room,
    board_height: float,
    guide: GuideState | None = None,
) -> tuple[ft.Control, float]:
    """The seats under the barrel, and their height."""
    boxes = strip(len(table.seats), room.board_width, min(80, max(54, room.height / 11)))
    height = min(boxes[-1].bottom, board_height - _SHALLOWEST_BARREL)
    seats = ft.Stack(seat_layer(visit, desk, table, draft, boxes, guide), height=boxes[-1].bottom)
    return ft.Container(scrolling([seats]), height=height, key="seats"), height


def _question(
    visit: Visit, desk: Desk, game: Game, draft: Draft, room: Room, tip: str
) -> tuple[ft.Control, float]:
    words, mode = visit.words, entry_mode(game.table)
    tip = entry_tip(words, mode, draft) or tip
    if (question := mode.question(draft)) is None:
        return status_line(visit, tip or latest_text(words, game), _STATUS_HEIGHT)
    latest = tip or ("" if draft.is_begun else latest_text(words, game))
    return prompt(visit, desk, game.table, question, latest, room.controls_width), TOUCH


def status_line(visit: Visit, latest: str, height: float) -> tuple[ft.Control, float]:
    said = spoken(latest, text(latest, visit.palette.muted, 14, lines=1), live=True)
    return ft.Container(said, height=height, alignment=ft.Alignment.CENTER), height
