"""The table as a watcher sees it. A tap on a seat only says which one is theirs."""

from dataclasses import dataclass
from functools import partial

import flet as ft

from companion.keeper.keeper import Keeper
from companion.keeper.sharing import Admission, Device
from companion.scoring.game import Game
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.theme import GOLD, INK
from companion.ui.parts.board.boards import board_of
from companion.ui.parts.board.status import progress_text, status_line, use_rules_button
from companion.ui.parts.latest import latest_rounds
from companion.ui.parts.result import result_board
from companion.ui.parts.settings import looks_button
from companion.ui.parts.view import ViewDialog, turning_row
from companion.ui.widgets.buttons import icon_button
from companion.ui.widgets.component import component
from companion.ui.widgets.frames import header
from companion.ui.widgets.labels import fitted, spoken
from companion.ui.widgets.layout import TOUCH, stacked
from companion.ui.widgets.room import GAP, Parts, Room
from companion.words.events import latest_text
from companion.words.watching import Call, call_to

_CALL_HEIGHT = 92
_TV_WIDTH = 1000


@dataclass(frozen=True)
class _SeatChoice:
    """A watcher's own seat. It is kept by person, so it holds in the next game too."""

    nav: Navigator
    keeper: Keeper
    device: Device

    async def tap(self, player: int) -> None:
        if game := self.keeper.on_the_table():
            person = game.table.seat(player).person.id
            self.device.person = None if self.device.person == person else person
            self.nav.redraw()


@component
def WatchScreen(
    look: Look, nav: Navigator, keeper: Keeper, admission: Admission, game: Game
) -> ft.Control:
    choice = _SeatChoice(nav, keeper, admission.device)
    room, words, table = Room.within(*look.size), look.words, game.table
    view = partial(nav.open_dialog, ViewDialog, admission, table)
    buttons = (
        icon_button(look.palette, words.say("View"), ft.Icons.VISIBILITY_OUTLINED, view),
        use_rules_button(look, nav, game),
        looks_button(look, nav, keeper, admission),
    )
    controls: Parts = [status_line(look, latest_text(words, game), room)]
    if table.status == "playing":
        guide = keeper.drafts.watched_guide(game)
        own = next(
            (seat for seat in table.seats if seat.person.id == admission.device.person), None
        )
        call = call_to(words, table, own, guide, keeper.drafts.watched_draft(game))
        if look.zoom > 1 and look.size[0] >= _TV_WIDTH and own is None:
            # A TV is nobody's seat.
            call = call._replace(detail="")
        controls.append((_call(look, call, room.controls_width), _CALL_HEIGHT))
        if admission.device.is_turning:
            turning = turning_row(look, nav, admission.device)
            controls[-1] = ft.Container(turning, height=_CALL_HEIGHT), _CALL_HEIGHT
        # There is no row of tools to leave room for.
        height = room.board_height(controls) + (0 if room.wide else TOUCH + GAP)
        drawn, bids = board_of(look, table), keeper.drafts.watched_draft(game)
        board = drawn(look, choice, game, bids, (room.board_width, height), guide)
        subtitle = progress_text(look, table)
    else:
        board = result_board(look, keeper, game, room)
        subtitle = words.say("The game is over")
    name = words.pick(table.definition.names)
    top = header(look, nav, None, name, subtitle, *buttons, width=room.board_width)
    return room.framed(
        look, top, board, controls, partial(latest_rounds, look, game, room.controls_width)
    )


def _call(look: Look, call: Call, width: float) -> ft.Control:
    palette, room = look.palette, (width - 24, _CALL_HEIGHT / 2 - 4)
    lines = stacked(
        fitted(call.title, INK if call.is_yours else palette.text, room, 26, bold=True),
        fitted(call.detail, INK if call.is_yours else palette.muted, room, 14, centered=True),
        centered=True,
    )
    return ft.Container(
        spoken(f"{call.title.removesuffix('?')}. {call.detail}", lines, live=True),
        height=_CALL_HEIGHT,
        bgcolor=GOLD if call.is_yours else palette.surface,
        border_radius=18,
        padding=ft.Padding.symmetric(horizontal=12),
    )
