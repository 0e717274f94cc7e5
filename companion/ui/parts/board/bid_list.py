"""The players in a list, with their bids in large type."""

from collections.abc import Sequence
from math import ceil

import flet as ft

from companion.play.guide import GuideState
from companion.scoring.draft import Draft
from companion.scoring.entry import entry_mode
from companion.scoring.game import Game
from companion.ui.drawing.emblems import Crown, dealer_chip
from companion.ui.drawing.geometry import Box
from companion.ui.page.look import Look
from companion.ui.page.theme import Palette
from companion.ui.parts.board.call import DealCall, turn_texts
from companion.ui.parts.board.felt import felt_board
from companion.ui.parts.board.seat_views import SeatView, seat_views, table_after
from companion.ui.parts.board.seats import SeatTaps
from companion.ui.widgets.buttons import quick_button
from companion.ui.widgets.component import memoized
from companion.ui.widgets.fitting import clipped
from companion.ui.widgets.labels import fitted, fitted_name
from companion.ui.widgets.layout import stacked
from companion.words.entry import question_text
from companion.words.language import Words

_HEAD, _BETWEEN, _TALLEST, _LOWEST, _WIDEST = 22, 4, 76, 36, 640
_NARROWEST_COLUMN, _ROOM_FOR_THE_CALL = 170, 40
_ROOMY_ROW, _ROOMY_CALL = 52, 64


def bid_board(
    look: Look,
    taps: SeatTaps,
    game: Game,
    draft: Draft,
    size: tuple[float, float],
    guide: GuideState | None = None,
) -> ft.Control:
    """In two columns where one is too long, and as plain seats where even those are."""
    words, palette, table, (width, height) = look.words, look.palette, game.table, size
    count, room = len(table.seats), height - _HEAD
    columns = 1 + (room / count - _BETWEEN < _LOWEST)
    down = ceil(count / columns)
    # Rows that can spare it leave room for the question in large type.
    if (room - _ROOMY_CALL) / down - _BETWEEN >= _ROOMY_ROW:
        room -= _ROOMY_CALL
    each, tall = (
        (min(width, _WIDEST * columns) + _BETWEEN) / columns - _BETWEEN,
        min(room / down - _BETWEEN, _TALLEST),
    )
    if tall < _LOWEST or each < _NARROWEST_COLUMN:
        return felt_board(look, taps, game, draft, size)
    views, names = seat_views(words, game, draft, None), tuple(table.names.values())
    question, after = entry_mode(table).question(draft), table_after(game, draft)
    layers: list[ft.Control] = []
    for position, view in enumerate(views):
        box = Box(
            position // down * (each + _BETWEEN),
            _HEAD + position % down * (tall + _BETWEEN),
            each,
            tall,
        )
        asked = question.kind if question and question.player == view.player else None
        counts = [
            "?" if asked == kind else str(held.get(view.player, ""))
            for kind, held in (("bid", draft.bids), ("tricks", draft.tricks))
        ]
        gain = after.seat(view.player).score - view.score if after else None
        counts.append((str(view.score) if gain is None else f"{gain:+}").replace("-", "−"))
        color = palette.player(table.scorer_for(view.player))
        layers.append(_Row(words, palette, taps, view, color, names, tuple(counts), box))
    layers += [
        _Heads(words, palette, Box(n * (each + _BETWEEN), 0, each, _HEAD)) for n in range(columns)
    ]
    across, used = (each + _BETWEEN) * columns - _BETWEEN, _HEAD + down * (tall + _BETWEEN)
    if height - used >= _ROOM_FOR_THE_CALL and not after:
        turns, color = turn_texts(words, table, draft), palette.text
        if question and question.player is not None:
            turns = question_text(words, table, question), *turns[: question.kind == "bid"]
            color = palette.player(table.scorer_for(question.player))
        layers.append(DealCall(Box(0, used, across, height - used), turns, (color, palette.muted)))
    board = ft.Stack(layers, width=across, height=height)
    return ft.Container(board, alignment=ft.Alignment.CENTER, height=height)


def _widths(width: float) -> tuple[float, float, float]:
    """Of the bid, the tricks and the total."""
    return width * 0.15, width * 0.15, width * 0.24


@memoized
def _Heads(words: Words, palette: Palette, box: Box) -> ft.Control:
    heads = zip(
        (words.say("Bid"), words.say("Took"), words.say("Total")), _widths(box.width), strict=True
    )
    cells: list[ft.Control] = [
        ft.Container(
            fitted(head, palette.muted, (width, _HEAD - 4), 13),
            width=width,
            alignment=ft.Alignment.CENTER,
        )
        for head, width in heads
    ]
    row = ft.Row(cells, spacing=0, alignment=ft.MainAxisAlignment.END)
    return ft.Container(ft.Semantics(content=row, exclude_semantics=True), **box.placed)


@memoized
def _Row(
    words: Words,
    palette: Palette,
    taps: SeatTaps,
    view: SeatView,
    color: str,
    names: Sequence[str],
    counts: Sequence[str],
    box: Box,
) -> ft.Control:
    widths, large = _widths(box.width), box.height * 0.56
    color = palette.muted if view.absence else color
    badge = min(max(18, box.height * 0.4), 22)
    room = box.width - sum(widths) - 14, box.height - 6
    asides = view.absence, view.partners, view.aside, "" if any(counts[:2]) else view.entry
    aside = " · ".join(filter(None, asides))
    marks = [Crown(badge)] if view.leads else []
    marks += [dealer_chip(words.say("D"), badge)] if view.deals else []
    has_two_lines = bool(aside) and box.height >= 48
    across = room[0] - len(marks) * (badge + 4)
    name = fitted_name(
        view.name, names, color, (across, room[1] * (0.62 if has_two_lines else 1)), large * 0.66
    )
    name.expand = name.expand_loose = True
    lines: list[ft.Control] = [ft.Row([name, *marks], spacing=4)]
    if has_two_lines:
        lines.append(fitted(clipped(aside, (room[0], 15), 10), palette.muted, (room[0], 15), 12))
    figures = zip(
        counts,
        (palette.accent, palette.text, palette.accent if counts[2][0] == "+" else palette.text),
        widths,
        strict=True,
    )
    cells = [
        ft.Container(
            fitted(value, shade, (width - 10, room[1]), large, bold=True),
            width=width,
            alignment=ft.Alignment.CENTER,
        )
        for value, shade, width in figures
    ]
    called = ft.Container(stacked(*lines, spacing=0), expand=True, padding=ft.Padding.only(left=10))
    face = ft.Container(
        ft.Row([called, *cells], spacing=0),
        width=box.width,
        height=box.height,
        border_radius=14,
        foreground_decoration=ft.BoxDecoration(
            border=ft.Border.all(3, palette.accent), border_radius=14
        )
        if view.marked
        else None,
    )
    press = None if view.absence else lambda: taps.tap(view.player)
    return quick_button(palette, view.label, face, press, hint=view.hint or None, **box.placed)
