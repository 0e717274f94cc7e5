"""The rows of the scorecard."""

from collections.abc import Callable, Mapping

import flet as ft

from companion.scoring.game import Step
from companion.scoring.log import CatchUp, Round
from companion.scoring.standings import standings
from companion.scoring.table import Seat, Table
from companion.ui.page.theme import Palette
from companion.ui.parts.scorecard.columns import FIRST_COLUMN, Columns
from companion.ui.widgets.buttons import pressable
from companion.ui.widgets.component import memoized
from companion.ui.widgets.fitting import fit
from companion.ui.widgets.labels import spoken, text
from companion.ui.widgets.layout import stacked
from companion.words.events import step_text
from companion.words.language import Words
from companion.words.scores import brief_score, score_text

ROW_HEIGHT = 48

_NAMES_HEIGHT = 62
_CAPTION_HEIGHT = 18


def names_row(words: Words, palette: Palette, columns: Columns, table: Table) -> ft.Control:
    def head(seat: Seat, score: int) -> ft.Control:
        size, lines = fit(seat.name, columns.each - 4, 30, 17)
        total = brief_score(table.unit, score)
        figures = stacked(
            text(
                seat.name, palette.player(seat.player), size, bold=True, lines=lines, centered=True
            ),
            text(total, palette.text, fit(total, columns.each - 4, 24, 19)[0], bold=True),
            centered=True,
        )
        label = f"{seat.name}, {score_text(words, table.unit, score)}"
        return spoken(label, figures)

    corner = _first_cell(palette, words.say("Round"), words.say("Dealer"), 13, _NAMES_HEIGHT)
    heads = {
        seat.player: head(seat, score)
        for seat, score, _ in standings(table)
        if seat.player in columns.shown
    }
    cells = ft.Stack([corner, *_cells(columns, heads, _NAMES_HEIGHT)])
    return ft.Container(cells, height=_NAMES_HEIGHT, bgcolor=palette.raised, border_radius=12)


@memoized
def StepRow(
    words: Words, palette: Palette, columns: Columns, step: Step, edit: Callable[[str], None]
) -> ft.Control:
    label, fill, height = step_text(words, step), palette.surface, ROW_HEIGHT
    match step.event:
        case Round() as played:
            number, dealer = step.after.rounds, columns.names[played.dealer]
            marks = _marks(words, palette, step, played)
            cells = [_first_cell(palette, str(number), dealer, 16)]
            cells += _cells(columns, {player: mark for player, (mark, _) in marks.items()})
            if columns.pages > 1 and step.before.counts_lives:
                # The row's only mark may be on another page.
                height += _CAPTION_HEIGHT
                cells.append(ft.Container(text(label, palette.muted, 13), left=14, bottom=5))
            heard = [f"{columns.names[p]} {said}" for p, (_, said) in marks.items() if said]
            head = words.say("Round {n}, {name} dealt", n=number, name=dealer)
            label = ", ".join([head, label, *heard])
        case CatchUp():
            missed = step.after.rounds - step.before.rounds
            span = f"{step.before.rounds + 1}–" * (missed > 1) + str(step.after.rounds)
            cells = [_first_cell(palette, words.say("Caught up"), span if missed else "", 11)]
            totals = {s.player: text(f"= {s.score}", palette.text, 14) for s in step.after.seats}
            cells += _cells(columns, totals)
        case _:
            fill = palette.background
            line = ft.Container(text(label, palette.muted, 14), alignment=ft.Alignment.CENTER_LEFT)
            cells = [ft.Container(line, left=12, top=0, bottom=0)]
    content = ft.Stack(cells, width=columns.width, height=height)
    return pressable(
        palette,
        label,
        content,
        lambda: edit(step.entry.id),
        fill=fill,
        radius=10,
        height=height,
    )


def _marks(
    words: Words, palette: Palette, step: Step, played: Round
) -> dict[int, tuple[ft.Control, str]]:
    """For each player with something in the round: the cell, and any number to read out."""
    if step.before.counts_lives:
        return {p: (_lost_lives(palette, step, p, -n), "") for p, n in played.amounts.items()}
    marks: dict[int, tuple[ft.Control, str]] = {}
    for seat in step.before.seats:
        total = step.after.seat(seat.player).score
        mark: ft.Control
        if seat.player in played.winners:
            mark, said = ft.Icon(ft.Icons.EMOJI_EVENTS, palette.accent, 20), ""
        elif step.before.unit == "wins":
            continue
        elif seat.player in played.amounts:
            said = str(total - seat.score)
            mark = text(said, palette.text, 17, bold=True)
        else:
            said = words.say("missed it and got {n}", n=total - seat.score)
            mark = text(f"({total - seat.score})", palette.muted, 16)
        running = text(str(total), palette.muted, 11)
        marks[seat.player] = stacked(mark, running, spacing=0, centered=True), said
    return marks


def _lost_lives(palette: Palette, step: Step, player: int, lost: int) -> ft.Control:
    seat = step.after.seat(player)
    if seat.score == step.before.seat(player).score:
        return text("=", palette.muted, 20, bold=True)
    hearts: list[ft.Control] = [
        ft.Icon(ft.Icons.HEART_BROKEN, palette.heart, 20) for _ in range(lost)
    ]
    left = text(str(seat.score), palette.muted, 11)
    return stacked(ft.Row(hearts, spacing=0, tight=True), left, spacing=0, centered=True)


def _cells(
    columns: Columns, contents: Mapping[int, ft.Control], height: float = ROW_HEIGHT
) -> list[ft.Control]:
    shown = (player for player in columns.shown if player in contents)
    return [_placed(contents[p], columns.left(p), columns.each, height) for p in shown]


def _first_cell(
    palette: Palette, top: str, bottom: str, size: float, height: float = ROW_HEIGHT
) -> ft.Control:
    lines = [text(top, palette.text, size, bold=True, lines=2, centered=True)]
    if bottom:
        lines.append(text(bottom, palette.muted, 12, lines=1, centered=True))
    return _placed(stacked(*lines, spacing=0), 4, FIRST_COLUMN - 6, height)


def _placed(content: ft.Control, left: float, width: float, height: float) -> ft.Control:
    return ft.Container(
        content, alignment=ft.Alignment.CENTER, left=left, top=0, width=width, height=height
    )
