"""What the screens with a stage share: a panel, and the others playing at their own pace."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import flet as ft

from companion.play.deal import Deal
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.stage.games import drawing_of
from companion.ui.parts.stage.stage import Stage
from companion.ui.widgets.frames import header
from companion.ui.widgets.labels import fitted, spoken
from companion.ui.widgets.layout import stacked
from companion.ui.widgets.panel import Choice, Saying, choice_row, panel
from companion.ui.widgets.room import GAP, Parts, Room, height_of
from companion.words.games import game_words

_BETWEEN_MOVES, _AFTER_A_SLIGHT_ONE = 1.3, 0.55
_LINE_HEIGHT = 26


def use_pace(
    nav: Navigator, deal: Deal, move: Callable[[], None] | None, slowness: float = 1
) -> None:
    """Makes `move` once the last one has had time to be read. An open dialog pauses play."""
    is_slight = bool(deal.happenings) and deal.happenings[-1].is_slight
    waiting = move if nav.dialog is None else None

    async def play_on() -> None:
        if waiting:
            await asyncio.sleep(slowness * (_AFTER_A_SLIGHT_ONE if is_slight else _BETWEEN_MOVES))
            waiting()

    ft.use_effect(play_on, [deal, waiting is None])


def staged(
    look: Look,
    stage: Stage,
    top: ft.Control,
    saying: Saying,
    actions: Sequence[Choice] | None,
    links: Sequence[Choice],
) -> ft.Control:
    """Without `actions`, the panel offers the game's own moves. Its remark is the latest move."""
    deal, drawing = stage.scene.deal, drawing_of(stage.key)
    lines = [] if stage.cast else game_words(stage.key).commentary(look.words, deal.happenings)
    room = Room.within(*look.size)
    width = room.controls_width
    latest = "".join(lines[-1:])
    row = choice_row(look.palette, width, actions or drawing.choices(stage, deal))
    saying = replace(saying, remark=latest) if saying.remark is None else saying
    controls: Parts = [panel(look.palette, room, saying, row, links)]
    height = room.height if room.wide else room.height - height_of(controls)
    board = drawing.Board(stage, deal, room.board_width, height - GAP)
    centered = ft.Container(board, alignment=ft.Alignment.CENTER, expand=True)
    return room.framed(look, top, centered, controls, partial(_earlier_moves, look, lines, width))


def stepping_header(
    look: Look, nav: Navigator, back: str, title: str, leave: str, index: int, steps: int
) -> ft.Control:
    words, palette = look.words, look.palette
    step = words.say("Step {n} of {all}", n=index + 1, all=steps)
    where = step if index < steps else words.say("Done")
    bar = ft.ProgressBar(
        index / steps, bar_height=4, color=palette.accent, bgcolor=palette.raised, border_radius=2
    )
    under = ft.Container(
        ft.Semantics(content=bar, exclude_semantics=True), left=0, right=0, bottom=0
    )
    width = Room.within(*look.size).board_width
    return ft.Stack([header(look, nav, back, title, where, leave=leave, width=width), under])


def _earlier_moves(look: Look, lines: Sequence[str], width: float, height: float) -> ft.Control:
    def line(move: str) -> ft.Control:
        said = fitted(move, look.palette.muted, (width - 16, _LINE_HEIGHT), 14)
        return ft.Container(spoken(move, said), height=_LINE_HEIGHT)

    lines = lines[:-1][max(len(lines) - 1 - int((height - 16) // _LINE_HEIGHT), 0) :]
    moves = stacked(*map(line, lines), spacing=0)
    return ft.Container(moves, expand=True, alignment=ft.Alignment.BOTTOM_LEFT, padding=8)
