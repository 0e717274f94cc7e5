"""The table as a watcher sees it. A tap on a seat only says which one is theirs."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.play.guide import GuideState
from companion.scoring.draft import Draft
from companion.scoring.game import Game
from companion.scoring.table import Table
from companion.ui.page.theme import GOLD, INK
from companion.ui.page.visit import Visit
from companion.ui.parts.board.felt import felt_board
from companion.ui.parts.latest import latest_rounds
from companion.ui.parts.result import result_board
from companion.ui.screens.table.menu import use_header_buttons
from companion.ui.screens.table.playing import barrel_of, seat_strip, shows_barrel, status_line
from companion.ui.screens.table.screen import progress_text
from companion.ui.widgets.component import component
from companion.ui.widgets.frames import column, header
from companion.ui.widgets.labels import spoken, text
from companion.ui.widgets.layout import TOUCH, stacked
from companion.ui.widgets.room import GAP, Parts, Room
from companion.words.events import latest_text
from companion.words.watching import Call, call_to

_CALL_HEIGHT = 92
_TV_WIDTH = 1000


class _SeatChoice:
    """It is kept by person, so it holds in the next game too."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    async def tap(self, player: int) -> None:
        chosen = self._visit.chosen
        if game := self._visit.keeper.on_the_table():
            person = game.table.seat(player).person.id
            chosen.person = None if chosen.person == person else person
            self._visit.refresh()


@component
def WatchScreen(visit: Visit, game: Game) -> ft.Control:
    choice = ft.use_memo(lambda: _SeatChoice(visit), [])
    room, words, table = Room.within(*visit.size), visit.words, game.table
    buttons = use_header_buttons(visit, game)
    controls: Parts = [status_line(visit, latest_text(words, game), 28)]
    if table.status == "playing":
        guide = _guide(visit, game)
        own = next((seat for seat in table.seats if seat.person.id == visit.chosen.person), None)
        call = call_to(words, table, own, guide)
        if visit.magnifier.zoom > 1 and visit.size[0] >= _TV_WIDTH and own is None:
            # A TV is nobody's seat.
            call = call._replace(detail="")
        controls.append((_call(visit, call), _CALL_HEIGHT))
        # There is no row of tools to leave room for.
        height = room.board_height(controls) + (0 if room.wide else TOUCH + GAP)
        board = _board(visit, choice, table, guide, room, height)
        subtitle = progress_text(visit, table, None)
    else:
        board = result_board(visit, game, roomy=room.height > 620)
        subtitle = words.say("The game is over")
    name = words.pick(table.definition.names)
    top = header(visit, None, name, subtitle, *buttons, width=room.board_width)
    return room.framed(visit, top, board, controls, partial(latest_rounds, visit, game))


def redraw_when_it_shows(visit: Visit) -> Callable[[], None]:
    """A listener for the keeper. Most taps change nothing for watchers, and they can be many."""
    shown: object = None

    def listen() -> None:
        nonlocal shown
        game = visit.keeper.on_the_table()
        guide = _guide(visit, game) if game else None
        showing = visit.role, visit.keeper.roster, game, guide and (guide.phase, guide.prompt.turn)
        if showing != shown:
            shown = showing
            visit.refresh()

    return listen


def _guide(visit: Visit, game: Game) -> GuideState | None:
    return visit.following(game, visit.keeper.drafts.latest_device(game))


def _board(
    visit: Visit,
    choice: _SeatChoice,
    table: Table,
    guide: GuideState | None,
    room: Room,
    height: float,
) -> ft.Control:
    if not shows_barrel(table):
        return felt_board(visit, choice, table, Draft(), room.board_width, height, guide)
    seats, seats_height = seat_strip(visit, choice, table, Draft(), room, height, guide)
    barrel = barrel_of(visit, table, room, height - seats_height - GAP)
    return column(barrel, seats, spacing=GAP)


def _call(visit: Visit, call: Call) -> ft.Control:
    palette = visit.palette
    lines = stacked(
        text(call.title, INK if call.is_yours else palette.text, 26, bold=True, lines=1),
        text(call.detail, INK if call.is_yours else palette.muted, 14, lines=2, centered=True),
        centered=True,
    )
    return ft.Container(
        spoken(f"{call.title}. {call.detail}", lines, live=True),
        height=_CALL_HEIGHT,
        bgcolor=GOLD if call.is_yours else palette.surface,
        border_radius=18,
        padding=ft.Padding.symmetric(horizontal=12),
    )
