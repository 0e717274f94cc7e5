"""The row of tools under the table."""

from functools import partial

import flet as ft

from companion.content import is_taught
from companion.keeper.scorer import Scorer
from companion.scoring.game import Game
from companion.ui.page import routes
from companion.ui.page.ambient import Handler
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.theme import GOLD, Palette
from companion.ui.parts.seating.seats import SeatsDialog
from companion.ui.parts.undo import Tool, undo_and_redo
from companion.ui.widgets.buttons import tool
from companion.ui.widgets.component import memoized, use_steady
from companion.words.language import Words


def use_tool_row(
    look: Look,
    nav: Navigator,
    scorer: Scorer,
    game: Game,
    point_to_guide: bool,
    other_game: Handler | None,
) -> ft.Control:
    words, palette = look.words, look.palette
    tools = [
        *undo_and_redo(look, nav, scorer, game, scorer.is_entering(game)),
        (
            words.say("Scores"),
            ft.Icons.TABLE_ROWS_OUTLINED,
            partial(nav.go, routes.scores(game.id)),
        ),
    ]
    if scorer.admission.role == "host":
        players = partial(nav.open_dialog, SeatsDialog, scorer, game)
        tools.append((words.say("Players"), ft.Icons.GROUP_OUTLINED, players))
    elif other_game:
        tools.append((words.say("Other game"), ft.Icons.SWAP_HORIZ, other_game))
    toggle_guide, *presses = use_steady(scorer.toggle_guide, *(press for *_, press in tools))
    steady = [(label, icon, press) for (label, icon, _), press in zip(tools, presses, strict=True)]
    has_guide = game.table.status == "playing" and is_taught(game.table.definition.key)
    guided = scorer.guide(game) is not None
    return _Tools(
        words, palette, steady, toggle_guide if has_guide else None, guided, point_to_guide
    )


@memoized
def _Tools(
    words: Words,
    palette: Palette,
    tools: list[Tool],
    toggle_guide: Handler | None,
    guided: bool,
    point_to_guide: bool,
) -> ft.Control:
    row = [tool(palette, *parts) for parts in tools]
    if toggle_guide:
        guide = tool(
            palette,
            words.say("Guide"),
            ft.Icons.SCHOOL if guided else ft.Icons.SCHOOL_OUTLINED,
            toggle_guide,
            selected=guided,
            fill=GOLD if guided else None,
            outline=ft.BorderSide(2.5, palette.accent) if point_to_guide else None,
        )
        row.append(guide)
    return ft.Row(row, spacing=5)
