"""The button that records a round."""

from functools import partial

import flet as ft

from companion.scoring.draft import Draft
from companion.scoring.entry import entry_mode
from companion.scoring.game import Game
from companion.scoring.log import Action
from companion.scoring.refusal import Refusal
from companion.ui.page.visit import Visit
from companion.ui.widgets.buttons import button, primary_button
from companion.ui.widgets.component import Handler, component
from companion.ui.widgets.frames import dialog_frame
from companion.ui.widgets.labels import note
from companion.ui.widgets.layout import PRIMARY_HEIGHT
from companion.words.entry import doubts_text
from companion.words.events import forecast_text


async def record(visit: Visit, game: Game) -> None:
    entered = visit.draft(game)
    try:
        played = entry_mode(game.table).round(entered)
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
        played = entry_mode(table).round(draft)
        caption = forecast_text(words, played, table, game.preview(played))
    except Refusal as refusal:
        press, caption = None, visit.explain(refusal)
    return primary_button(visit.palette, words.say("Record round"), press, caption)


def unlikely_text(visit: Visit, game: Game, draft: Draft) -> str:
    return doubts_text(visit.words, game.table.unit, entry_mode(game.table).doubts(draft))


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
