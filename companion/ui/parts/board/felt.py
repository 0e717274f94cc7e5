"""The seats round the felt, or in a grid when they are too many for it."""

from collections.abc import Callable

import flet as ft

from companion.play.guide import GuideState
from companion.scoring.draft import Draft
from companion.scoring.table import Table
from companion.ui.drawing.felt import Felt
from companion.ui.drawing.geometry import Box, grid, ring
from companion.ui.page.look import Look
from companion.ui.page.theme import CREAM, FELT, ON_FELT_MUTED
from companion.ui.parts.board.seats import SeatTaps, seat_layer
from companion.ui.widgets.component import memoized
from companion.ui.widgets.fitting import fit
from companion.ui.widgets.labels import spoken, text
from companion.ui.widgets.layout import stacked
from companion.ui.widgets.room import Room
from companion.words.language import Words
from companion.words.scores import short

_BANNER_HEIGHT, _ROOM_FOR_A_BANNER = 34, 150
_LARGEST_FELT = (860, 640)


def turn_texts(words: Words, table: Table, draft: Draft) -> tuple[str, ...]:
    """Who deals, and then who starts if that is known."""
    deals = words.say("{name} deals", name=short(table.seat(draft.dealer(table)).name))
    if (starter := draft.starter(table)) is None:
        return (deals,)
    return deals, words.say("{name} starts", name=short(table.seat(starter).name))


def felt_board(
    look: Look,
    taps: SeatTaps,
    table: Table,
    draft: Draft,
    width: float,
    height: float,
    guide: GuideState | None = None,
    middle: Callable[[Box], ft.Control] | None = None,
) -> ft.Control:
    """Unless something else is drawn in the `middle`, it says who deals and who starts."""
    turns = turn_texts(look.words, table, draft)
    felt_width, felt_height = min(width, _LARGEST_FELT[0]), min(height, _LARGEST_FELT[1])
    if found := ring(len(table.seats), felt_width, felt_height, not Room.within(*look.size).wide):
        layers = [
            Felt(found.felt),
            middle(found.middle) if middle else _Middle(found.middle, *turns),
            *seat_layer(look, taps, table, draft, found.seats, guide),
        ]
        board = ft.Stack(layers, width=felt_width, height=felt_height)
        return ft.Container(board, alignment=ft.Alignment.CENTER, height=height)
    has_banner = height >= _ROOM_FOR_A_BANNER
    boxes = grid(len(table.seats), width, height - _BANNER_HEIGHT * has_banner)
    seats = ft.Stack(seat_layer(look, taps, table, draft, boxes, guide), height=boxes[-1].bottom)
    banner = [_banner(" · ".join(turns), width)] if has_banner else []
    scroller = ft.Column([seats], scroll=ft.ScrollMode.ALWAYS, expand=True)
    return ft.Column([*banner, scroller], spacing=0, height=height)


@memoized
def _Middle(box: Box, deals: str, starts: str = "") -> ft.Control:
    large, lines = fit(deals, box.width - 6, box.height * 0.55, min(34, box.width / 5.5))
    said = [text(deals, CREAM, large, bold=True, lines=lines, centered=True)]
    if starts:
        small, lines = fit(starts, box.width - 6, box.height * 0.42, max(14, large * 0.72))
        said.append(text(starts, ON_FELT_MUTED, small, lines=lines, centered=True))
    return ft.Container(
        spoken(", ".join(filter(None, [deals, starts])), stacked(*said, spacing=4)),
        alignment=ft.Alignment.CENTER,
        **box.placed,
    )


def _banner(message: str, width: float) -> ft.Control:
    size, _ = fit(message, width - 16, 22, 17)
    return ft.Container(
        spoken(message, text(message, CREAM, size, bold=True, lines=1)),
        alignment=ft.Alignment.CENTER,
        bgcolor=FELT,
        border_radius=12,
        height=_BANNER_HEIGHT,
    )
