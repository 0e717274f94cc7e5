"""The board of a game in play, and the controls that go with it."""

import flet as ft

from companion.keeper.scorer import Scorer
from companion.scoring.draft import Draft
from companion.scoring.entry import entry_mode
from companion.scoring.game import Game
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.board.barrel import SHALLOWEST_BARREL, barrel_of, seat_strip, shows_barrel
from companion.ui.parts.board.felt import felt_board
from companion.ui.parts.board.status import status_line
from companion.ui.screens.table.pad import PAD_HEIGHT, pad
from companion.ui.screens.table.prompt import prompt
from companion.ui.screens.table.record import record_button
from companion.ui.widgets.frames import column
from companion.ui.widgets.layout import PRIMARY_HEIGHT, TOUCH
from companion.ui.widgets.room import GAP, Parts, Room
from companion.words.entry import entry_tip
from companion.words.events import latest_text

_STATUS_HEIGHT = 24
_SQUEEZED_BARREL = 90


def board_and_controls(
    look: Look, nav: Navigator, scorer: Scorer, game: Game, draft: Draft, room: Room, tip: str
) -> tuple[ft.Control, Parts]:
    """A `tip` takes the place of the latest round."""
    table, width, mode = game.table, room.board_width, entry_mode(game.table)
    controls = [
        _question(look, scorer, game, draft, room, tip),
        (record_button(look, nav, scorer, game, draft), PRIMARY_HEIGHT),
    ]
    height = room.board_height(controls)
    if not mode.pad:
        return felt_board(look, scorer, table, draft, width, height), controls

    keys = pad(look, nav, scorer, mode, draft)
    beside_pad = height if room.wide else height - PAD_HEIGHT - GAP
    with_pad = [controls[0], (keys, PAD_HEIGHT), *controls[1:]]
    if not shows_barrel(table):
        return felt_board(look, scorer, table, draft, width, beside_pad), with_pad

    seats, seats_height = seat_strip(look, scorer, table, draft, room, height)
    depth = beside_pad - seats_height - GAP
    if room.wide or depth >= SHALLOWEST_BARREL:
        return column(barrel_of(look, table, room, depth), seats, spacing=GAP), with_pad
    # On a short screen the pad opens into the barrel's room, and the seats stay where they are.
    if mode.asked(draft) is None:
        above = [barrel_of(look, table, room, depth + PAD_HEIGHT + GAP)]
    elif depth >= _SQUEEZED_BARREL:
        above = [barrel_of(look, table, room, depth), keys]
    else:
        above = [ft.Container(keys, expand=True, alignment=ft.Alignment.BOTTOM_CENTER)]
    return column(*above, seats, spacing=GAP), controls


def _question(
    look: Look, scorer: Scorer, game: Game, draft: Draft, room: Room, tip: str
) -> tuple[ft.Control, float]:
    words, mode = look.words, entry_mode(game.table)
    tip = entry_tip(words, mode, draft) or tip
    if (question := mode.question(draft)) is None:
        return status_line(look, tip or latest_text(words, game), _STATUS_HEIGHT)
    latest = tip or ("" if draft.is_begun else latest_text(words, game))
    return prompt(look, scorer, game.table, question, latest, room.controls_width), TOUCH
