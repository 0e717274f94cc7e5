"""The end of a game: who won, and the places."""

import flet as ft

from companion.keeper.keeper import Keeper
from companion.scoring.game import Game
from companion.scoring.log import Round
from companion.scoring.standings import (
    Standing,
    final_score,
    final_standings,
    ranked,
    tied_for_the_win,
)
from companion.scoring.table import Table
from companion.ui.drawing.cheer import Cup
from companion.ui.page.look import Look
from companion.ui.page.theme import CREAM, FELT_SHADES, GOLD, INK, ON_FELT_MUTED, RIM
from companion.ui.widgets.fitting import text_width
from companion.ui.widgets.labels import fitted, fitted_name, prose, spoken, text
from companion.ui.widgets.layout import scrolling, stacked
from companion.ui.widgets.room import Room
from companion.words.events import standing_text
from companion.words.names import or_guest
from companion.words.scores import rounds_text, score_text

_MEDALS = {1: GOLD, 2: "#D5DBDD", 3: "#E0A370"}
_AROUND_A_NAME = 94
_CONTROLS_HEIGHT, _ROW_HEIGHT, _SMALL_BANNER, _LARGE_BANNER = 156, 56, 140, 210


def result_board(
    look: Look, keeper: Keeper, game: Game, room: Room, *tools: ft.Control
) -> ft.Control:
    """The banner and then the rows give way, so that every place shows if it can."""
    spare = (
        room.height - (0 if room.wide else _CONTROLS_HEIGHT) - _ROW_HEIGHT * len(game.table.seats)
    )
    rows = place_rows(look, game, room.board_width, snug=spare < _SMALL_BANNER)
    return scrolling(
        [_banner(look, keeper, game, room.board_width, spare > _LARGE_BANNER), *tools, *rows],
        spacing=4,
    )


def place_rows(look: Look, game: Game, width: float, snug: bool = False) -> list[ft.Control]:
    table = game.table
    round_at = {s.after.clock: s.number for s in game.steps if isinstance(s.event, Round)}
    return [
        _place_row(look, table, row, round_at.get(row.seat.out_at or 0), width, snug)
        for row in ranked(final_standings(table))
    ]


def _banner(look: Look, keeper: Keeper, game: Game, width: float, roomy: bool) -> ft.Control:
    words, table = look.words, game.table
    outcome = standing_text(words, table)
    when = words.when(game.played_at, keeper.now())
    details = f"{rounds_text(words, table.rounds)} · {when}"
    size = 84 if roomy else 44
    lines = stacked(
        Cup(size) if table.status == "finished" else ft.Icon(ft.Icons.FLAG_OUTLINED, GOLD, size),
        prose(outcome, CREAM, 30, bold=True, centered=True)
        if roomy
        else fitted(outcome, CREAM, (width - 34, 40), 24, bold=True, centered=True),
        fitted(details, ON_FELT_MUTED, (width - 62, 40 if roomy else 20), 14, centered=True),
        spacing=4,
        centered=True,
    )
    return ft.Container(
        spoken(f"{outcome}, {details}", lines, live=True),
        gradient=ft.RadialGradient(colors=list(FELT_SHADES), radius=1.3),
        border=ft.Border.all(6, RIM),
        border_radius=32,
        padding=24 if roomy else 10,
    )


def _place_row(
    look: Look, table: Table, row: Standing, out_in: int | None, width: float, snug: bool
) -> ft.Control:
    words, palette = look.words, look.palette
    seat, place = row.seat, row.place
    score, called = (
        score_text(words, table.unit, final_score(table, seat)),
        or_guest(words, seat.name),
    )
    remarks = [
        score_text(words, "wins", seat.wins) if table.unit != "wins" and seat.wins else "",
        words.say("out in round {n}", n=out_in) if out_in and place != 1 else "",
        words.say("on the bus") if seat.rides and seat.is_in else "",
        words.say("left") if seat.away else "",
        words.say("Team {n}", n=seat.team).lower() if seat.team else "",
        words.say("won the tie")
        if place == 1 and table.tie_winner is not None and tied_for_the_win(table)
        else "",
        "" if seat in table.contenders else words.say("took no part"),
    ]
    remark = ", ".join(filter(None, remarks))
    figures = [text(score, palette.text, 16, bold=True)]
    if remark:
        figures.append(text(remark, palette.muted, 12))
    beside = max(text_width(score, 16), text_width(remark, 12)) + _AROUND_A_NAME
    color, room = palette.player(seat.player), (width - beside, 38 if snug else 48)
    name = fitted_name(called, table.names.values(), color, room, 19)
    parts: list[ft.Control] = [
        ft.Container(name, expand=True),
        ft.Column(
            list(figures), spacing=0, tight=True, horizontal_alignment=ft.CrossAxisAlignment.END
        ),
    ]
    ordinal = words.ordinal(place) if place else ""
    if place:
        medal = ft.Container(
            text(ordinal, INK if place in _MEDALS else palette.text, 14, bold=True),
            width=44,
            height=36,
            alignment=ft.Alignment.CENTER,
            bgcolor=_MEDALS.get(place, palette.raised),
            border_radius=18,
        )
        parts.insert(0, medal)
    label = ", ".join(filter(None, [ordinal, called, score, remark]))
    return ft.Container(
        spoken(label, ft.Row(parts, spacing=12)),
        bgcolor=palette.surface,
        border_radius=16,
        padding=ft.Padding.symmetric(horizontal=12, vertical=2 if snug else 8),
    )
