"""Setting every score and the dealer, after rounds that nobody recorded."""

from functools import partial

import flet as ft

from companion.keeper.scorer import Scorer
from companion.scoring.game import Game
from companion.scoring.log import CatchUp
from companion.scoring.rules import scoring_of
from companion.scoring.table import Seat
from companion.ui.drawing.emblems import dealer_chip
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.writing import write
from companion.ui.widgets.buttons import pressable, primary_button
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import or_below, stepper
from companion.ui.widgets.frames import dialog_frame
from companion.ui.widgets.labels import note, text
from companion.ui.widgets.layout import TOUCH


@component
def CatchUpDialog(look: Look, nav: Navigator, scorer: Scorer, game: Game) -> ft.Control:
    words, palette, table = look.words, look.palette, game.table
    limits = scoring_of(table.definition).score_range(table)
    initial: dict[int, int | None] = {seat.player: seat.score for seat in table.seats_present}
    scores, set_scores = ft.use_state(initial)
    dealer, set_dealer = ft.use_state(scorer.draft(game).dealer(table))

    def set_score(player: int, score: int | None) -> None:
        set_scores(lambda current: current | {player: score})

    async def save() -> None:
        given = {player: or_below(n, limits[0]) for player, n in scores.items()}
        await write(nav, scorer, game, CatchUp(given, dealer))

    def row(seat: Seat) -> ft.Control:
        deals = seat.player == dealer
        name = text(seat.name, palette.player(seat.player), 16, bold=True, lines=1, expand=True)
        choose = pressable(
            palette,
            words.say("{name} deals next", name=seat.name),
            ft.Row([name, dealer_chip(words.say("D"), 26)] if deals else [name], spacing=4),
            partial(set_dealer, seat.player),
            selected=deals,
            padding=ft.Padding.symmetric(horizontal=10),
            height=TOUCH,
            expand=True,
        )
        change = partial(set_score, seat.player)
        return ft.Row(
            [choose, stepper(look, seat.name, scores[seat.player], limits, change)], spacing=0
        )

    hint = words.say("Missed some rounds? Set the scores as they are now, and tap who deals next.")
    body = [note(palette, hint), *map(row, table.seats_present)]
    done = primary_button(palette, words.say("Save"), save, expand=True)
    return dialog_frame(look, nav, words.say("Catch up"), body, [done])
