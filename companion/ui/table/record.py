"""The button that records a round."""

from functools import partial

import flet as ft

from companion.scoring.draft import Draft
from companion.scoring.game import Game
from companion.scoring.log import Action
from companion.scoring.refusal import Refusal
from companion.ui.buttons import button, primary_button
from companion.ui.component import Handler, component
from companion.ui.frames import dialog_frame
from companion.ui.labels import note
from companion.ui.layout import PRIMARY_HEIGHT
from companion.ui.visit import Visit
from companion.words.events import forecast_text
from companion.words.scores import score_text


async def record(visit: Visit, game: Game) -> None:
    entered = visit.draft(game)
    try:
        played = entered.as_round(game.table)
    except Refusal as refusal:
        visit.report(refusal)
        return
    if doubt := unlikely_text(visit, game, entered):
        visit.open_dialog(_UnlikelyDialog, game, played, doubt)
    else:
        await visit.write(game, played)


def record_button(visit: Visit, game: Game, draft: Draft) -> ft.Control:
    words, table = visit.words, game.table
    press: Handler | None = partial(record, visit, game)
    try:
        played = draft.as_round(table)
        caption = forecast_text(words, played, table, game.preview(played))
    except Refusal as refusal:
        press, caption = None, visit.explain(refusal)
    return primary_button(visit.palette, words.say("Record round"), press, caption)


def unlikely_text(visit: Visit, game: Game, draft: Draft) -> str:
    """Asks about amounts that are allowed but seldom right; empty when there are none."""
    words, table, due = visit.words, game.table, game.table.definition.round_sum
    takers = [player for player, amount in draft.amounts.items() if amount]
    if table.definition.sweep and [draft.amounts[player] for player in takers] == [due]:
        return words.say(
            "{name} gets all {n}. Whoever takes them all usually gets none, "
            "and the others {n} each.",
            name=table.seat(takers[0]).name,
            n=due,
        )
    return " ".join(
        words.say(
            "{name} gets {amount}, which is unusually many.",
            name=seat.name,
            amount=score_text(words, table.unit, draft.amounts[seat.player]),
        )
        for seat in draft.unlikely(table)
    )


@component
def _UnlikelyDialog(visit: Visit, game: Game, action: Action, doubt: str) -> ft.Control:
    words, palette = visit.words, visit.palette
    actions = [
        button(
            palette, words.say("Change it"), visit.close_dialog, expand=True, height=PRIMARY_HEIGHT
        ),
        primary_button(
            palette, words.say("Yes, record"), lambda: visit.write(game, action), expand=True
        ),
    ]
    return dialog_frame(visit, words.say("Is that right?"), [note(palette, doubt)], actions)
