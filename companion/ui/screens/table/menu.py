"""The buttons in the table's header, and its menu."""

from functools import partial

import flet as ft

from companion.scoring.game import Game
from companion.scoring.log import End
from companion.ui.page import routes
from companion.ui.page.visit import Visit
from companion.ui.parts.seating.arrive import JoinDialog
from companion.ui.parts.seating.seats import DealDialog
from companion.ui.parts.settings import SettingsDialog, looks_button
from companion.ui.screens.table.catch_up import CatchUpDialog
from companion.ui.screens.table.record import record_button
from companion.ui.widgets.buttons import button, icon_button, menu_row, primary_button
from companion.ui.widgets.component import component, memoized, use_steady
from companion.ui.widgets.frames import dialog_frame
from companion.ui.widgets.labels import note, warning
from companion.words.events import standing_text

_IconButton = memoized(icon_button)


def use_header_buttons(visit: Visit, game: Game) -> list[ft.Control]:
    words, palette = visit.words, visit.palette
    read, open_menu = use_steady(
        partial(visit.go, routes.table_rules(game.id)),
        partial(visit.open_dialog, _MenuDialog, game),
    )
    rules = _IconButton(palette, words.say("Rules"), ft.Icons.MENU_BOOK, read)
    if visit.role != "host":
        return [rules, looks_button(visit)]
    return [rules, _IconButton(palette, words.say("Menu"), ft.Icons.MORE_VERT, open_menu)]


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
    if visit.services.sharing:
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
