"""Seats drawn at their places, with the dealer's chip and the starter's mark."""

from collections.abc import Sequence
from typing import Protocol

import flet as ft

from companion.play.guide import GuideState
from companion.scoring.definition import is_a_depth
from companion.scoring.draft import Draft
from companion.scoring.table import Table
from companion.ui.drawing.emblems import dealer_chip
from companion.ui.drawing.geometry import Box
from companion.ui.drawing.hearts import counted, hearts
from companion.ui.page.look import Look
from companion.ui.page.theme import CREAM, FELT, Palette
from companion.ui.parts.board.seat_views import SeatView, seat_views
from companion.ui.widgets.buttons import pressable
from companion.ui.widgets.component import memoized
from companion.ui.widgets.fitting import fit, text_width
from companion.ui.widgets.labels import text
from companion.ui.widgets.layout import GLIDE, stacked
from companion.words.scores import brief_score

_PADDING = 4
_SMALLEST_BESIDE_A_TOTAL = 13


class SeatTaps(Protocol):
    """Whoever is told of a tap on a seat. Equal ones spare the seats a redraw."""

    async def tap(self, player: int) -> None: ...


def seat_layer(
    look: Look,
    taps: SeatTaps,
    table: Table,
    draft: Draft,
    boxes: Sequence[Box],
    guide: GuideState | None = None,
) -> list[ft.Control]:
    """The controls for a `Stack`. With a `guide`, the starter's mark follows the turn."""
    turn = guide.prompt.turn if guide else None
    views = seat_views(look.words, table, draft, turn)
    box_of = {view.player: box for view, box in zip(views, boxes, strict=True)}
    size = min(30, max(20, boxes[0].height * 0.38))
    dealer = box_of[draft.dealer(table)]
    marked = turn if guide and guide.phase != "deal" else draft.starter(table)
    return [
        *(_Seat(look.palette, taps, view, box_of[view.player]) for view in views),
        *([] if marked is None else [_starter_mark(box_of[marked], size * 0.8)]),
        dealer_chip(
            look.words.say("D"),
            size,
            left=max(0, dealer.left - size / 4),
            top=dealer.top - 8,
            animate_position=GLIDE,
            key="dealer",
        ),
    ]


def _starter_mark(box: Box, size: float) -> ft.Control:
    return ft.Container(
        ft.Icon(ft.Icons.PLAY_ARROW_ROUNDED, color=CREAM, size=size * 0.75),
        width=size,
        height=size,
        left=max(0, box.left - size / 4),
        top=box.top - 7,
        bgcolor=FELT,
        border=ft.Border.all(1.5, CREAM),
        shape=ft.BoxShape.CIRCLE,
        alignment=ft.Alignment.CENTER,
        animate_position=GLIDE,
        ignore_interactions=True,
        key="starter",
    )


@memoized
def _Seat(palette: Palette, taps: SeatTaps, view: SeatView, box: Box) -> ft.Control:
    color = palette.muted if view.absence else palette.player(view.player)
    width, height = box.width - 2 * _PADDING - 4, box.height - 2 * _PADDING
    size, lines = fit(view.name, width, max(height * 0.56, 27), largest=max(15, height * 0.32))
    name = text(view.name, color, size, bold=not view.absence, lines=lines, centered=True)
    room = min(height - lines * size * 1.2 - 1, height * 0.42)
    if view.marked:
        outline = ft.BorderSide(3.5, palette.heart if view.losing else palette.accent)
    else:
        outline = ft.BorderSide(1.5, palette.line if view.absence else color)
    return pressable(
        palette,
        view.label,
        stacked(name, _standing(palette, view, width, room), spacing=1, centered=True),
        None if view.absence else lambda: taps.tap(view.player),
        fill=_fill(palette, view),
        outline=outline,
        radius=min(20, box.height / 4),
        padding=ft.Padding.symmetric(horizontal=_PADDING),
        **box.placed,
    )


def _fill(palette: Palette, view: SeatView) -> str:
    if view.absence:
        return palette.background
    return palette.danger_surface if view.losing else palette.surface


def _standing(palette: Palette, view: SeatView, width: float, height: float) -> ft.Control:
    def line(value: str, color: str, largest: float, bold: bool) -> ft.Control:
        size = max(9, min(largest, height / 1.2, width / text_width(value, 1)))
        return text(value, color, size, bold=bold, lines=1)

    if view.unit == "lives":
        absence = line(view.absence, palette.muted, 15, bold=False) if view.absence else None
        lives = 0 if absence else view.score
        return hearts(palette, lives, view.losing, view.starting_lives, width, height, absence)
    if view.absence:
        total_and_why = f"{brief_score(view.unit, view.score)} · {view.absence}"
        return line(total_and_why, palette.muted, 20, bold=False)
    size = min(28, height / 1.2, width / text_width(f"{view.score} {view.entry}", 1))
    if view.entry and view.unit == "points" and size >= _SMALLEST_BESIDE_A_TOTAL:
        total = text(str(view.score), palette.text, size * 0.85, lines=1)
        entry = text(view.entry, palette.accent, size, bold=True, lines=1)
        return ft.Row([total, entry], spacing=size * 0.3, tight=True)
    if view.entry:
        return line(view.entry, palette.accent, 28, bold=True)
    if view.unit == "wins":
        return counted(palette, ft.Icons.EMOJI_EVENTS, palette.accent, str(view.score), height)
    if view.unit == "losses":
        return counted(palette, ft.Icons.THUMB_DOWN, palette.muted, str(view.score), height * 0.85)
    if is_a_depth(view.unit):
        return line(brief_score(view.unit, view.score), palette.muted, 20, bold=False)
    return line(str(view.score), palette.text, 32, bold=True)
