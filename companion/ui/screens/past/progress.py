"""The chart of a game's lives or depth, round by round."""

from math import ceil

import flet as ft

from companion.scoring.definition import is_a_depth
from companion.scoring.game import Game
from companion.scoring.log import CatchUp, Round
from companion.scoring.standings import ranked, standings
from companion.ui.drawing.charts import Lines, Series
from companion.ui.page.look import Look
from companion.words.names import called
from companion.words.scores import unit_heading

_MOST_POINTS, _MOST_LINES = 60, 10


def progress_chart(look: Look, game: Game) -> list[ft.Control]:
    """None for a game with no rounds. A crowd is cut down to its best ten."""
    table, words = game.table, look.words
    if not table.rounds:
        return []
    scored = {s.after.rounds: s.after for s in game.steps if isinstance(s.event, Round | CatchUp)}
    tables = {0: game.opening} | scored
    known = sorted(tables)
    rounds = (*known[: -1 : ceil((len(known) - 1) / _MOST_POINTS)], table.rounds)
    scores = [{row.seat.player: row.score for row in standings(tables[n])} for n in rounds]
    lines: list[Series] = []
    for seat, score, _ in ranked(standings(table))[:_MOST_LINES]:
        # A latecomer's line begins level, at the score that they arrived with.
        first = next((at[seat.player] for at in scores if seat.player in at), score)
        values = tuple(at.get(seat.player, first) for at in scores)
        color, dashed = look.palette.player(seat.player), len(lines) % 2 == 1
        lines.append(Series(called(table, seat.player), color, values, dashed))
    title = words.say("{what} by round", what=unit_heading(words, table.unit))
    return [Lines(look.palette, title, rounds, lines, downward=is_a_depth(table.unit))]
