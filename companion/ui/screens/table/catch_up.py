"""Setting every score and the dealer, after rounds that nobody recorded."""

import flet as ft

from companion.keeper.scorer import Scorer
from companion.scoring.game import Game
from companion.scoring.log import CatchUp
from companion.scoring.rules import scoring_of
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.scorecard.totals import use_totals
from companion.ui.parts.writing import write
from companion.ui.widgets.buttons import primary_button
from companion.ui.widgets.component import component
from companion.ui.widgets.frames import dialog_frame
from companion.ui.widgets.labels import note


@component
def CatchUpDialog(look: Look, nav: Navigator, scorer: Scorer, game: Game) -> ft.Control:
    words, palette, table = look.words, look.palette, game.table
    as_entered = scoring_of(table.definition).as_entered
    scores = {
        seat.player: as_entered(table, seat)
        for seat in table.seats_present
        if table.scorer_for(seat.player) == seat.player
    }
    bags = {p: table.seat(p).bags for p in scores if table.definition.bidding == "contract"}
    as_it_stands = CatchUp(scores, scorer.draft(game).dealer(table), bags=bags)
    rows, filled_in = use_totals(look, table, table.names, as_it_stands)

    async def save() -> None:
        await write(nav, scorer, game, filled_in())

    hint = words.say("Missed some rounds? Set the scores as they are now, and tap who deals next.")
    body = [note(palette, hint), *rows]
    done = primary_button(palette, words.say("Save"), save, expand=True)
    return dialog_frame(look, nav, words.say("Catch up"), body, [done])
