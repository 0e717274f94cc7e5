"""The chart of a game's lives or depth, round by round."""

from math import ceil

import flet as ft

from companion.scoring.definition import is_a_depth
from companion.scoring.game import Game
from companion.scoring.log import CatchUp, Round
from companion.scoring.standings import ranked, standings
from companion.ui.drawing.charts import round_marks
from companion.ui.drawing.lines import Lines, PlayerLine
from companion.ui.page.look import Look
from companion.words.scores import unit_heading

_MOST_POINTS, _MOST_LINES = 60, 10


def progress_chart(look: Look, game: Game, width: float) -> list[ft.Control]:
    """None for a game with no rounds. A crowd is cut down to its best ten."""
    table, words = game.table, look.words
    if not table.rounds:
        return []
    scored = {s.number: s.after for s in game.steps if isinstance(s.event, Round | CatchUp)}
    tables = {0: game.opening} | scored
    known = sorted(tables)
    rounds = (*known[: -1 : ceil((len(known) - 1) / _MOST_POINTS)], known[-1])
    scores = [{row.seat.player: row.score for row in standings(tables[n])} for n in rounds]
    seats = [
        row.seat
        for row in ranked(standings(table))
        if row.seat.player == table.scorer_for(row.seat.player)
    ]
    lines = [
        PlayerLine(
            seat.name, look.palette.player(seat.player), tuple(at.get(seat.player) for at in scores)
        )
        for seat in seats[:_MOST_LINES]
        if seat.player in scores[-1]
    ]
    values = [0, *(value for line in lines for value in line.values if value is not None)]
    marks = round_marks(min(values), max(values), whole=True)[
        :: 1 if is_a_depth(table.unit) else -1
    ]
    title = words.say("{what} by round", what=unit_heading(words, table.unit))
    return [Lines(words, look.palette, title, width, lines, rounds, marks)]
