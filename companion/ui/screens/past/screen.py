"""A past game: its places, its chart and its scorecard."""

from functools import partial

import flet as ft

from companion.exchange.dates import read_clear_date
from companion.history.dates import date_of
from companion.keeper.erasing import erase_game
from companion.keeper.keeper import Keeper
from companion.keeper.past import redate
from companion.keeper.scorer import Scorer
from companion.scoring.game import Game, Step
from companion.scoring.log import Amendment, CatchUp, Remark, Shelve
from companion.scoring.options import note_in
from companion.ui.page import routes
from companion.ui.page.ambient import Handler
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.services import Services
from companion.ui.parts.posters import ShareResultDialog
from companion.ui.parts.result import place_rows
from companion.ui.parts.scorecard.editor import edit_step
from companion.ui.parts.scorecard.scorecard import Scorecard
from companion.ui.parts.seating.seats import SeatsDialog
from companion.ui.parts.sending import send_game, send_game_label
from companion.ui.parts.tie import tie_button
from companion.ui.parts.undo import undo_and_redo
from companion.ui.parts.writing import write
from companion.ui.screens.past.progress import progress_chart
from companion.ui.screens.past.versions import choice_of_version, passed_over
from companion.ui.widgets.buttons import Tool, button, icon_button, primary_button, tool_row
from companion.ui.widgets.component import component
from companion.ui.widgets.confirm import ConfirmDialog
from companion.ui.widgets.fields import date_field, use_text_box
from companion.ui.widgets.frames import (
    TWO_COLUMNS_FROM,
    column,
    column_width,
    dialog_frame,
    header,
    page_frame,
    side_by_side,
)
from companion.ui.widgets.labels import heading, note, warning
from companion.ui.widgets.layout import MARGIN, scrolling, stacked
from companion.words.events import standing_text
from companion.words.history import day_text

_WIDEST = 1200


@component
def PastScreen(
    look: Look, nav: Navigator, services: Services, scorer: Scorer, game: Game
) -> ft.Control:
    words, palette, table = look.words, look.palette, game.table
    top = header(
        look,
        nav,
        routes.HISTORY,
        words.pick(table.definition.names),
        day_text(words, date_of(game.played_at)),
        *(icon_button(palette, *parts) for parts in _undo_and_redo(look, nav, scorer, game)),
        width=column_width(look, _WIDEST) if table.result else None,
    )
    about = [
        *_standing(look, nav, scorer, game),
        *place_rows(look, game, column_width(look, _WIDEST)),
        *tie_button(look, nav, scorer, game),
        *progress_chart(look, game, column_width(look, _WIDEST)),
    ]
    if table.result:
        about.insert(0, heading(palette, standing_text(words, table)))
        about.append(note(palette, note_in(table.options)))
    if table.shelf == "kept" and table.status == "finished":
        share = partial(nav.open_dialog, ShareResultDialog, services.keeper, game)
        about.append(button(palette, words.say("Share the result"), share, icon=ft.Icons.IOS_SHARE))
    if table.shelf == "kept":
        send = partial(send_game, look, nav, services, game)
        about.append(button(palette, send_game_label(words, game), send, icon=ft.Icons.SEND))
    width = min(look.size[0] - 2 * MARGIN, _WIDEST)
    if table.result:
        alone = column(top, scrolling(about, 4), _tools(look, nav, scorer, game), spacing=4)
        return page_frame(look, alone, column_width(look, _WIDEST))
    if look.size[0] >= TWO_COLUMNS_FROM:
        left = column(scrolling(about, 4), _tools(look, nav, scorer, game), spacing=6)
        body = side_by_side(left, column(Scorecard(look, nav, scorer, game, (width - 24) / 2)))
    else:
        body = column(
            Scorecard(look, nav, scorer, game, width, stacked(*about, spacing=4)),
            _tools(look, nav, scorer, game),
        )
    return page_frame(look, column(top, body, spacing=4), _WIDEST)


def _undo_and_redo(
    look: Look, nav: Navigator, scorer: Scorer, game: Game
) -> list[tuple[str, ft.IconData, Handler | None]]:
    """Here Undo takes back only changes to the game, and not the playing of it."""
    (label, icon, undo), redo = undo_and_redo(look, nav, scorer, game)
    changed = len(game.done) > bool(game.table.result) and isinstance(
        game.done[-1].action, Amendment | Remark
    )
    return [] if game.table.is_rival else [(label, icon, undo if changed else None), redo]


def _standing(look: Look, nav: Navigator, scorer: Scorer, game: Game) -> list[ft.Control]:
    """Why the game does not count, if it doesn't; else what it was chosen over."""
    words, palette, table = look.words, look.palette, game.table
    if table.is_rival:
        erasing = (
            [_erase_button(look, nav, scorer.keeper, game)] if table.shelf == "deleted" else []
        )
        return [*choice_of_version(look, nav, scorer.keeper, game), *erasing]
    if table.shelf == "deleted":
        back = button(
            palette, words.say("Bring it back"), partial(write, nav, scorer, game, Shelve("kept"))
        )
        return [
            warning(palette, words.say("This game is deleted.")),
            back,
            _erase_button(look, nav, scorer.keeper, game),
        ]
    if table.status == "abandoned":
        return [warning(palette, words.say("This game was abandoned, and does not count."))]
    if table.status == "playing":
        return [warning(palette, words.say("This game is in play again."))]
    return passed_over(look, nav, scorer.keeper, game) if game.setup.choices else []


def _erase_button(look: Look, nav: Navigator, keeper: Keeper, game: Game) -> ft.Control:
    words, label = look.words, look.words.say("Erase for good")

    async def go_ahead() -> None:
        await erase_game(keeper, game)
        nav.replace(routes.DELETED)

    said = words.say("The game is taken out of every file. No backup can bring it back.")
    ask = partial(
        nav.open_dialog,
        ConfirmDialog,
        words.say("Erase this game?"),
        said,
        words.say("Erase it"),
        go_ahead,
    )
    return button(look.palette, label, ask, icon=ft.Icons.DELETE_FOREVER, color=look.palette.danger)


def _tools(look: Look, nav: Navigator, scorer: Scorer, game: Game) -> ft.Control:
    words, kept = look.words, game.table.shelf == "kept"

    async def play_on() -> None:
        await scorer.reopen(game)
        nav.go(routes.table(game.id))

    again = words.say("Resume") if game.table.status == "playing" else words.say("Reopen")
    delete = None if game.table.deleted else partial(write, nav, scorer, game, Shelve("deleted"))
    first: Tool = again, ft.Icons.PLAY_ARROW_OUTLINED, play_on if kept else None
    if totals := _closing_totals(game):
        correct = partial(edit_step, nav, scorer, totals.entry.id)
        first = words.say("Correct"), ft.Icons.EDIT_OUTLINED, correct if kept else None
    elif game.table.result:
        correct = partial(nav.go, routes.correct_result(game.id))
        first = words.say("Correct"), ft.Icons.EDIT_OUTLINED, correct if kept else None
    tools: list[Tool] = [
        first,
        (
            words.say("Date"),
            ft.Icons.EVENT_OUTLINED,
            partial(nav.open_dialog, _DateDialog, scorer.keeper, game),
        ),
        (
            words.say("Players"),
            ft.Icons.GROUP_OUTLINED,
            partial(nav.open_dialog, SeatsDialog, scorer, game),
        ),
        (words.say("Delete"), ft.Icons.DELETE_OUTLINE, delete),
    ]
    if game.table.is_rival:
        tools = [(label, icon, None) for label, icon, _ in tools]
    return tool_row(look.palette, column_width(look, _WIDEST), tools)


def _closing_totals(game: Game) -> Step | None:
    """A catch-up that ended the game. Reopening would take it back, and all its scores with it."""
    last = game.last_step_of_play
    is_over = game.table.status != "playing"
    return last if is_over and last and isinstance(last.event, CatchUp) else None


@component
def _DateDialog(look: Look, nav: Navigator, keeper: Keeper, game: Game) -> ft.Control:
    words, box = look.words, use_text_box(str(date_of(game.played_at) or ""))

    async def save() -> None:
        await nav.close_after(redate(keeper, game, read_clear_date(box.text)))

    actions = [primary_button(look.palette, words.say("Save"), save, expand=True)]
    field = date_field(look, box, keeper.now().date(), save, autofocus=True)
    return dialog_frame(look, nav, words.say("When was it played?"), [field], actions)
