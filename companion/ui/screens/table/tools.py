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
from companion.ui.parts.undo import undo_and_redo
from companion.ui.parts.view import ViewDialog
from companion.ui.widgets.buttons import Tool, icon_button, tool_row
from companion.ui.widgets.component import memoized, use_steady


def use_tools(
    look: Look,
    nav: Navigator,
    scorer: Scorer,
    game: Game,
    width: float,
    point_to_guide: bool,
    other_game: Handler | None,
) -> tuple[ft.Control, list[ft.Control]]:
    """The row; and Redo for the header, while there is something to redo."""
    words, palette, admission = look.words, look.palette, scorer.admission
    undo, redo = undo_and_redo(look, nav, scorer, game, scorer.is_entering(game))
    scores = partial(nav.go, routes.scores(game.id))
    tools: list[Tool] = [undo, (words.say("Scores"), ft.Icons.TABLE_ROWS_OUTLINED, scores)]
    if admission.role == "host":
        players = partial(nav.open_dialog, SeatsDialog, scorer, game)
        tools.append((words.say("Players"), ft.Icons.GROUP_OUTLINED, players))
    elif other_game:
        tools.append((words.say("Other game"), ft.Icons.SWAP_HORIZ, other_game))
    view = partial(nav.open_dialog, ViewDialog, admission, game.table)
    tools.append((words.say("View"), ft.Icons.VISIBILITY_OUTLINED, view))
    guided = scorer.guide(game) is not None
    if has_guide := game.table.status == "playing" and is_taught(game.table.definition.key):
        icon = ft.Icons.SCHOOL if guided else ft.Icons.SCHOOL_OUTLINED
        tools.append((words.say("Guide"), icon, scorer.toggle_guide))
    presses = use_steady(*(press for *_, press in tools))
    steady = [(label, icon, press) for (label, icon, _), press in zip(tools, presses, strict=True)]
    row = _Tools(
        palette, width, steady, guided if has_guide else None, has_guide and point_to_guide
    )
    return row, [icon_button(palette, *redo)] if game.undone else []


@memoized
def _Tools(
    palette: Palette, width: float, tools: list[Tool], guided: bool | None, point_to_guide: bool
) -> ft.Control:
    """`guided` is None where the last tool is not the guide."""
    return tool_row(
        palette,
        width,
        tools,
        selected=guided,
        fill=GOLD if guided else None,
        outline=ft.BorderSide(2.5, palette.accent) if point_to_guide else None,
    )
