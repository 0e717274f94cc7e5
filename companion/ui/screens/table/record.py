"""The button that records a round."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.keeper.scorer import Scorer
from companion.scoring.draft import Draft
from companion.scoring.entry import entry_mode
from companion.scoring.entry.mode import Doubt
from companion.scoring.game import Game
from companion.scoring.refusal import Refusal
from companion.ui.page.ambient import Handler
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.widgets.buttons import button, primary_button
from companion.ui.widgets.component import component
from companion.ui.widgets.frames import dialog_frame
from companion.ui.widgets.labels import note
from companion.ui.widgets.layout import PRIMARY_HEIGHT
from companion.words.entry import doubts_text
from companion.words.events import forecast_text


async def record(nav: Navigator, scorer: Scorer, game: Game, despite: Sequence[Doubt] = ()) -> None:
    if doubts := await scorer.record(game, despite):
        nav.open_dialog(_DoubtsDialog, scorer, game, doubts)
    else:
        nav.close_dialog()


def record_button(
    look: Look, nav: Navigator, scorer: Scorer, game: Game, draft: Draft
) -> ft.Control:
    words, table = look.words, game.table
    press: Handler | None = partial(record, nav, scorer, game)
    try:
        played = entry_mode(table).round(draft)
        caption = forecast_text(words, played, table, game.preview(played))
    except Refusal as refusal:
        press, caption = None, look.explain(refusal)
    return primary_button(look.palette, words.say("Record round"), press, caption)


@component
def _DoubtsDialog(
    look: Look, nav: Navigator, scorer: Scorer, game: Game, doubts: Sequence[Doubt]
) -> ft.Control:
    words, palette = look.words, look.palette
    actions = [
        button(
            palette, words.say("Change it"), nav.close_dialog, expand=True, height=PRIMARY_HEIGHT
        ),
        primary_button(
            palette,
            words.say("Yes, record"),
            partial(record, nav, scorer, game, doubts),
            expand=True,
        ),
    ]
    return dialog_frame(
        look,
        nav,
        words.say("Is that right?"),
        [note(palette, doubts_text(words, game.table.unit, doubts))],
        actions,
    )
