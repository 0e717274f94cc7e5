"""Seats drawn at their places."""

from collections.abc import Sequence
from typing import Protocol

import flet as ft

from companion.play.guide import GuideState
from companion.scoring.draft import Draft
from companion.scoring.game import Game
from companion.ui.drawing.geometry import Box
from companion.ui.drawing.hearts import counted, hearts
from companion.ui.page.look import Look
from companion.ui.page.theme import Palette
from companion.ui.parts.board.badges import Badges
from companion.ui.parts.board.seat_views import SeatView, seat_views
from companion.ui.widgets.buttons import quick_button
from companion.ui.widgets.component import memoized
from companion.ui.widgets.fitting import LINE_HEIGHT, fits, text_width
from companion.ui.widgets.labels import fitted, fitted_name, text
from companion.ui.widgets.layout import stacked
from companion.words.language import Words
from companion.words.scores import brief_score

_PADDING = 4
_SMALLEST_BESIDE_A_TOTAL = 13


class SeatTaps(Protocol):
    """Whoever is told of a tap on a seat. Equal ones spare the seats a redraw."""

    async def tap(self, player: int) -> None: ...


def seat_layer(
    look: Look,
    taps: SeatTaps,
    game: Game,
    draft: Draft,
    boxes: Sequence[Box],
    guide: GuideState | None = None,
) -> list[ft.Control]:
    """The controls for a `Stack`. With a `guide`, whoever's turn it is has a frame."""
    views = seat_views(look.words, game, draft, guide.prompt.turn if guide else None)
    names = tuple(view.name for view in views)
    return [
        _Seat(look.words, look.palette, taps, view, names, box)
        for view, box in zip(views, boxes, strict=True)
    ]


@memoized
def _Seat(
    words: Words, palette: Palette, taps: SeatTaps, view: SeatView, names: Sequence[str], box: Box
) -> ft.Control:
    """Its badges lie on its upper edge and inside its box, so they can't be taken for another's."""
    across, down = (box.height, box.width) if box.turns % 2 else (box.width, box.height)
    badge = min(max(14, down * 0.23), 26)
    color = palette.muted if view.absence else palette.player(view.player)
    width, height = across - 2 * _PADDING - 2, down - badge - _PADDING
    room = width, height * 0.58
    name = fitted_name(
        view.name, names, color, room, height * 0.48, bold=not view.absence, centered=True
    )
    if view.marked:
        border = ft.Border.all(3, palette.heart if view.losing else palette.accent)
    else:
        border = ft.Border.all(1.5, palette.line if view.absence else color)
    radius = min(18, down / 5)
    lines = stacked(name, _standing(palette, view, width, height * 0.42), spacing=0, centered=True)
    layers = [
        ft.Container(
            bgcolor=_fill(palette, view),
            border=border,
            border_radius=radius,
            left=0,
            right=0,
            top=badge / 2,
            bottom=0,
        ),
        ft.Container(lines, left=_PADDING, right=_PADDING, top=badge, bottom=_PADDING),
        Badges(words, palette, view.leads, view.deals, view.change, (across, badge)),
    ]
    face: ft.Control = ft.Stack(layers, width=across, height=down)
    return quick_button(
        palette,
        view.label,
        ft.RotatedBox(quarter_turns=box.turns, content=face) if box.turns else face,
        None if view.absence else lambda: taps.tap(view.player),
        fill=ft.Colors.TRANSPARENT,
        radius=radius,
        hint=view.hint or None,
        **box.placed,
    )


def _fill(palette: Palette, view: SeatView) -> str:
    if view.absence:
        return palette.background
    return palette.danger_surface if view.losing else palette.surface


def _standing(palette: Palette, view: SeatView, width: float, height: float) -> ft.Control:
    def line(value: str, color: str, largest: float, bold: bool) -> ft.Control:
        size = min(largest, height / LINE_HEIGHT, width / text_width(value, 1))
        return text(value, color, size, bold=bold, lines=1)

    if view.unit == "lives":
        said, color = view.absence or view.ride, palette.accent if view.ride else palette.muted
        instead = line(said, color, 17 if view.ride else 15, bool(view.ride)) if said else None
        lives = 0 if said else view.score
        return hearts(palette, lives, view.losing, view.starting_lives, width, height, instead)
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
    if view.aside:
        if not fits(view.aside, width, height * 0.4, 10):
            tall = min(height, (width - 4) / (1 + text_width(str(view.score), 1)))
            return counted(palette, ft.Icons.INFO_OUTLINE, palette.accent, str(view.score), tall)
        score = line(str(view.score), palette.text, min(32, height * 0.5), bold=True)
        aside = fitted(view.aside, palette.accent, (width, height * 0.4), 12)
        return stacked(score, aside, spacing=0, centered=True)
    if view.unit == "wins":
        return counted(palette, ft.Icons.EMOJI_EVENTS, palette.accent, str(view.score), height)
    if view.unit == "losses":
        return counted(palette, ft.Icons.THUMB_DOWN, palette.muted, str(view.score), height * 0.85)
    return line(brief_score(view.unit, view.score), palette.text, 32, bold=True)
