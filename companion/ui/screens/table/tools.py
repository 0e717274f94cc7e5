"""The row of tools under the table."""

from functools import partial

import flet as ft

from companion.content import is_taught
from companion.scoring.game import Game
from companion.scoring.log import Redo, Round, Undo
from companion.ui.page import routes
from companion.ui.page.theme import GOLD, Palette
from companion.ui.page.visit import Visit
from companion.ui.parts.seating.seats import SeatsDialog
from companion.ui.widgets.buttons import tool
from companion.ui.widgets.component import Handler, memoized, use_steady
from companion.words.language import Words

Tool = tuple[str, ft.IconData, Handler | None]


def undo_and_redo(visit: Visit, game: Game, entering: bool = False) -> list[Tool]:
    """In the middle of a round, Undo takes back its taps and leaves the log alone."""
    undo: Handler | None = partial(_undo, visit, game) if game.done else None
    redo = partial(visit.write, game, Redo()) if game.undone else None
    if entering:
        undo = partial(visit.keeper.take_back_tap, game, visit.device)
    return [
        (visit.words.say("Undo"), ft.Icons.UNDO, undo),
        (visit.words.say("Redo"), ft.Icons.REDO, redo),
    ]


async def _undo(visit: Visit, game: Game) -> None:
    """The guide goes back to the end of an undone round, which is what needs mending."""
    undone = await visit.attempt(visit.keeper.write(game, Undo()))
    if undone and isinstance(game.done[-1].action, Round) and (at := visit.following(undone)):
        await visit.keeper.keep_progress(undone, visit.device, at.answered("score").progress)


def use_tool_row(visit: Visit, game: Game, entering: bool, point_to_guide: bool) -> ft.Control:
    words, palette, keeper = visit.words, visit.palette, visit.keeper
    tools = [
        *undo_and_redo(visit, game, entering),
        (
            words.say("Scores"),
            ft.Icons.TABLE_ROWS_OUTLINED,
            partial(visit.go, routes.scores(game.id)),
        ),
    ]
    if visit.role == "host":
        players = partial(visit.open_dialog, SeatsDialog, game)
        tools.append((words.say("Players"), ft.Icons.GROUP_OUTLINED, players))
    elif (other := keeper.on_the_table()) and other.id != game.id:
        tools.append((words.say("Other game"), ft.Icons.SWAP_HORIZ, visit.follow_the_table))
    toggle = partial(keeper.toggle_guide, game, visit.device)
    toggle_guide, *presses = use_steady(toggle, *(press for *_, press in tools))
    steady = [(label, icon, press) for (label, icon, _), press in zip(tools, presses, strict=True)]
    has_guide = game.table.status == "playing" and is_taught(game.table.definition.key)
    guided = keeper.is_guided(game, visit.device)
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
