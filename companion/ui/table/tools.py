"""The row of tools under the table, and the menu in its header."""

from functools import partial

import flet as ft

from companion.content import is_taught
from companion.scoring.game import Game
from companion.scoring.log import End, Redo, Round, Undo
from companion.ui import routes
from companion.ui.component import component
from companion.ui.frames import dialog_frame
from companion.ui.players.arrive import JoinDialog
from companion.ui.players.catch_up import CatchUpDialog
from companion.ui.players.seats import DealDialog, SeatsDialog
from companion.ui.settings import SettingsDialog, looks_button
from companion.ui.table.record import record_button
from companion.ui.theme import GOLD
from companion.ui.visit import Visit
from companion.ui.widgets import (
    Handler,
    button,
    icon_button,
    menu_row,
    note,
    primary_button,
    tool,
    warning,
)
from companion.words.events import standing_text


def undo_and_redo(
    visit: Visit, game: Game, entering: bool = False
) -> list[tuple[str, ft.IconData, Handler | None]]:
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


def tool_row(visit: Visit, game: Game, entering: bool, point_to_guide: bool) -> ft.Control:
    words, palette = visit.words, visit.palette

    scores = partial(visit.go, routes.sheet(game.id))
    players = partial(visit.open_dialog, SeatsDialog, game)
    tools = [
        *undo_and_redo(visit, game, entering),
        (words.say("Scores"), ft.Icons.TABLE_ROWS_OUTLINED, scores),
    ]
    if visit.role == "host":
        tools.append((words.say("Players"), ft.Icons.GROUP_OUTLINED, players))
    elif (other := visit.keeper.on_the_table()) and other.id != game.id:
        tools.append((words.say("Other game"), ft.Icons.SWAP_HORIZ, visit.follow_the_table))
    row = [tool(palette, *parts) for parts in tools]
    if game.table.status == "playing" and is_taught(game.table.definition.key):
        on = visit.keeper.is_guided(game, visit.device)
        guide = tool(
            palette,
            words.say("Guide"),
            ft.Icons.SCHOOL if on else ft.Icons.SCHOOL_OUTLINED,
            partial(visit.keeper.toggle_guide, game, visit.device),
            selected=on,
            fill=GOLD if on else None,
            outline=ft.BorderSide(2.5, palette.accent) if point_to_guide else None,
        )
        row.append(guide)
    return ft.Row(row, spacing=5)


def header_buttons(visit: Visit, game: Game) -> list[ft.Control]:
    words, palette = visit.words, visit.palette
    menu = partial(visit.open_dialog, _MenuDialog, game)
    if visit.role == "host":
        buttons = [icon_button(palette, words.say("Menu"), ft.Icons.MORE_VERT, menu)]
    else:
        buttons = [looks_button(visit)]
    rules = partial(visit.go, routes.table_rules(game.id))
    return [icon_button(palette, words.say("Rules"), ft.Icons.MENU_BOOK, rules), *buttons]


@component
def _MenuDialog(visit: Visit, game: Game) -> ft.Control:
    words, palette = visit.words, visit.palette
    changes = [
        (words.say("Add a player"), ft.Icons.PERSON_ADD_ALT, JoinDialog),
        (words.say("Hand the deal"), ft.Icons.STYLE_OUTLINED, DealDialog),
        (words.say("Catch up"), ft.Icons.FAST_FORWARD_OUTLINED, CatchUpDialog),
        (words.say("End the game"), ft.Icons.FLAG_OUTLINED, _EndDialog),
    ]
    rows = [
        menu_row(palette, label, icon, partial(visit.open_dialog, dialog, game))
        for label, icon, dialog in changes
        if game.table.status == "playing"
    ]
    if game.table.status != "playing":
        past = partial(visit.go, routes.past(game.id))
        rows.append(menu_row(palette, words.say("Chart, date and more"), ft.Icons.SHOW_CHART, past))
    if visit.venue.sharing:
        share = partial(visit.go, routes.SHARE)
        rows.append(menu_row(palette, words.say("Share the table"), ft.Icons.QR_CODE_2, share))
    settings = partial(visit.open_dialog, SettingsDialog)
    rows.append(menu_row(palette, words.say("Settings"), ft.Icons.SETTINGS_OUTLINED, settings))
    return dialog_frame(visit, words.pick(game.table.definition.names), rows)


@component
def _EndDialog(visit: Visit, game: Game) -> ft.Control:
    words, palette = visit.words, visit.palette
    count = primary_button(
        palette,
        words.say("Count it as it stands"),
        partial(visit.write, game, End(counted=True)) if game.has_scores else None,
        standing_text(words, game.table) if game.has_scores else words.say("No rounds yet"),
    )
    body = [
        count,
        button(palette, words.say("Abandon it"), partial(visit.write, game, End(counted=False))),
        note(palette, words.say("An abandoned game is kept, with no winner. Undo reopens either.")),
    ]
    if (draft := visit.draft(game)).is_begun:
        unrecorded = words.say("The round on the table is not recorded, and would not count.")
        record = record_button(visit, game, draft)
        body[:0] = [warning(palette, unrecorded), record, ft.Divider(color=palette.line)]
    return dialog_frame(visit, words.say("End the game"), body)
