"""The rows of the scorecard."""

from collections.abc import Callable, Iterable, Mapping

import flet as ft

from companion.scoring.game import Step
from companion.scoring.lives import lives_lost
from companion.scoring.log import CatchUp, Round
from companion.scoring.standings import standings
from companion.scoring.table import Seat, Table
from companion.ui.page.theme import Palette
from companion.ui.parts.scorecard.columns import FIRST_COLUMN, Columns
from companion.ui.widgets.buttons import pressable
from companion.ui.widgets.component import memoized
from companion.ui.widgets.labels import fitted, fitted_name, prose, spoken, text
from companion.ui.widgets.layout import stacked
from companion.words.events import step_text
from companion.words.language import Words
from companion.words.scores import brief_score, score_text

ROW_HEIGHT = 48

_CAPTION_SIZE = 13
# In a narrower column a name stands on end.
_ROOM_FOR_A_NAME = 52


def names_row(words: Words, palette: Palette, columns: Columns, table: Table) -> ft.Control:
    on_end, across = columns.each < _ROOM_FOR_A_NAME, columns.each - 3
    name_height = 68 if on_end else 36
    height = name_height + 28

    def head(seat: Seat, score: int) -> ft.Control:
        room = (name_height, across) if on_end else (across, name_height)
        color, names = palette.player(seat.player), columns.names.values()
        name = fitted_name(seat.name, names, color, room, 17, centered=not on_end)
        boxed = ft.Container(
            name, alignment=ft.Alignment(-on_end, 0), width=room[0], height=room[1]
        )
        total = str(score) if on_end else brief_score(table.unit, score)
        figures = stacked(
            ft.RotatedBox(quarter_turns=3, content=boxed) if on_end else boxed,
            fitted(total, palette.text, (across, 23), 19, bold=True),
            spacing=0,
            centered=True,
        )
        return spoken(f"{seat.name}, {score_text(words, table.unit, score)}", figures)

    corner = _first_cell(palette, words.say("Round"), words.say("Dealer"), (), 13, height)
    heads = {
        seat.player: head(seat, score)
        for seat, score, _ in standings(table)
        if seat.player in columns.shown
    }
    cells = ft.Stack([corner, *_cells(columns, heads, height)])
    return ft.Container(cells, height=height, bgcolor=palette.raised, border_radius=12)


@memoized
def StepRow(
    words: Words, palette: Palette, columns: Columns, step: Step, edit: Callable[[str], None]
) -> ft.Control:
    label, fill, caption = step_text(words, step), palette.surface, ""
    cells, room = list[ft.Control](), (columns.each - 3, 22)
    match step.event:
        case Round() as played:
            number, dealer = step.number, columns.names[played.dealer]
            marks = _marks(words, palette, step, played, room)
            cells = [_first_cell(palette, str(number), dealer, columns.names.values(), 16)]
            cells += _cells(columns, {player: mark for player, (mark, _) in marks.items()})
            # The row's only mark may be on another page.
            is_unseen = columns.pages > 1 or not marks
            caption = (
                label if (is_unseen and step.before.counts_lives) or played.key is not None else ""
            )
            heard = [f"{columns.names[p]} {said}" for p, (_, said) in marks.items() if said]
            head = words.say("Round {n}, {name} dealt", n=number, name=dealer)
            label = ", ".join([head, label, *heard])
        case CatchUp(rounds=missed):
            span = f"{step.before.rounds + 1}–" * (missed > 1) + str(step.after.rounds)
            cells = [_first_cell(palette, words.say("Caught up"), span if missed else "", (), 11)]
            totals = {
                s.player: fitted(f"={s.score}", palette.text, room, 14) for s in step.after.seats
            }
            cells += _cells(columns, totals)
        case _:
            fill, caption = palette.background, label
    parts: list[ft.Control] = (
        [ft.Stack(cells, width=columns.width, height=ROW_HEIGHT)] if cells else []
    )
    if caption:
        padding = ft.Padding(12, 0, 8, 5) if cells else ft.Padding(12, 16, 8, 16)
        parts.append(ft.Container(prose(caption, palette.muted, _CAPTION_SIZE), padding=padding))
    content = stacked(*parts, spacing=0)
    return pressable(palette, label, content, lambda: edit(step.entry.id), fill=fill, radius=10)


def _marks(
    words: Words, palette: Palette, step: Step, played: Round, room: tuple[float, float]
) -> dict[int, tuple[ft.Control, str]]:
    """For each player with something in the round: the cell, and any number to read out."""
    if step.before.counts_lives:
        return {
            p: (_lost_lives(palette, step, p, -n, room[0]), "") for p, n in played.amounts.items()
        }
    marks: dict[int, tuple[ft.Control, str]] = {}
    for seat in step.before.seats:
        total = step.after.seat(seat.player).score
        mark: ft.Control
        if seat.player in played.winners:
            mark, said = ft.Icon(ft.Icons.EMOJI_EVENTS, palette.accent, 20), ""
        elif step.before.unit == "wins" or _had_no_part(step, played, seat):
            continue
        elif seat.player in played.bids:
            marks[seat.player] = _bid_mark(words, palette, step, played, seat.player, room)
            continue
        elif step.before.scorer_for(seat.player) in played.amounts:
            said = str(total - seat.score)
            mark = fitted(said, palette.text, room, 17, bold=True)
        else:
            said = words.say("missed it and got {n}", n=total - seat.score)
            mark = fitted(f"({total - seat.score})", palette.muted, room, 16)
        running = fitted(str(total), palette.muted, room, 11)
        marks[seat.player] = stacked(mark, running, spacing=0, centered=True), said
    return marks


def _had_no_part(step: Step, played: Round, seat: Seat) -> bool:
    """They were out, or the points were another's alone."""
    is_anothers = step.before.definition.keys or not (seat.is_in or seat.away)
    return bool(is_anothers) and not step.gain(seat.player)


def _bid_mark(
    words: Words,
    palette: Palette,
    step: Step,
    played: Round,
    player: int,
    room: tuple[float, float],
) -> tuple[ft.Control, str]:
    """A miss that gives nothing is a blot, as on paper."""
    bid, tricks, gain = played.bids[player], played.tricks[player], step.gain(player)
    points: ft.Control = fitted(str(gain), palette.text, room, 17, bold=True)
    if not gain and bid != tricks and step.before.hands:
        points = ft.Icon(ft.Icons.CIRCLE, palette.muted, 18)
    small = room[0], 12
    under = [f"{bid}/{tricks}", str(step.after.seat(player).score)]
    lines = (fitted(line, palette.muted, small, 10) for line in under)
    said = words.say("bid {n}, took {tricks}", n=bid, tricks=tricks)
    return stacked(points, *lines, spacing=0, centered=True), f"{said}, {gain}"


def _lost_lives(palette: Palette, step: Step, player: int, lost: int, width: float) -> ft.Control:
    seat = step.after.seat(player)
    if not lives_lost(step.before.seat(player), seat):
        return text("=", palette.muted, 20, bold=True)
    hearts: list[ft.Control] = [
        ft.Icon(ft.Icons.HEART_BROKEN, palette.heart, min(20, width / lost)) for _ in range(lost)
    ]
    bus = ft.Icon(ft.Icons.DIRECTIONS_BUS, palette.muted, 13)
    left = bus if seat.rides else text(str(seat.score), palette.muted, 11)
    return stacked(ft.Row(hearts, spacing=0, tight=True), left, spacing=0, centered=True)


def _cells(
    columns: Columns, contents: Mapping[int, ft.Control], height: float = ROW_HEIGHT
) -> list[ft.Control]:
    shown = (player for player in columns.shown if player in contents)
    return [_placed(contents[p], columns.left(p), columns.each, height) for p in shown]


def _first_cell(
    palette: Palette,
    top: str,
    bottom: str,
    names: Iterable[str],
    size: float,
    height: float = ROW_HEIGHT,
) -> ft.Control:
    """`bottom` is one of the `names`, if there are any."""
    width = FIRST_COLUMN - 4
    lines = [fitted(top, palette.text, (width, 27), size, bold=True, centered=True)]
    if bottom:
        lines.append(
            fitted_name(bottom, names, palette.muted, (width, 17), 12, bold=False, centered=True)
        )
    return _placed(stacked(*lines, spacing=0), 3, width, height)


def _placed(content: ft.Control, left: float, width: float, height: float) -> ft.Control:
    return ft.Container(
        content, alignment=ft.Alignment.CENTER, left=left, top=0, width=width, height=height
    )
