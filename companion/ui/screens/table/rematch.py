"""The button that starts the same game again."""

import flet as ft

from companion.keeper.scorer import Scorer
from companion.scoring.game import Game
from companion.scoring.log import new_id
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.widgets.buttons import primary_button
from companion.ui.widgets.component import component
from companion.words.names import called


@component
def RematchButton(look: Look, nav: Navigator, scorer: Scorer, game: Game) -> ft.Control:
    words, table = look.words, game.table
    rematch_id = ft.use_memo(new_id, [])
    enough = len(table.seats_present) >= table.definition.min_players

    async def rematch() -> None:
        if not enough:
            nav.go(routes.setup(table.definition.key))
        else:
            started = await scorer.rematch(rematch_id)
            nav.begin(routes.table(started.id))

    if scorer.keeper.rematch_of(game):
        caption = words.say("It has begun. Tap to join it")
    elif enough:
        caption = words.say("{name} deals first", name=called(table, game.rematch_dealer))
    else:
        caption = words.say("More players are needed")
    return primary_button(look.palette, words.say("Rematch"), rematch, caption)
