"""The table's menu."""

from functools import partial

import flet as ft

from companion.keeper.scorer import Scorer
from companion.scoring.game import Game
from companion.scoring.log import End
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.services import Services
from companion.ui.parts.board.status import IconButton
from companion.ui.parts.seating.arrive import JoinDialog
from companion.ui.parts.seating.seats import DealDialog
from companion.ui.parts.sending import send_game, send_game_label
from companion.ui.parts.settings import SettingsDialog, looks_button
from companion.ui.parts.writing import write
from companion.ui.screens.table.catch_up import CatchUpDialog
from companion.ui.screens.table.offer import can_run_through
from companion.ui.screens.table.record import forecast, record
from companion.ui.widgets.buttons import button, menu_row, primary_button
from companion.ui.widgets.component import component, use_steady
from companion.ui.widgets.frames import dialog_frame
from companion.ui.widgets.labels import note, warning
from companion.words.events import standing_text


def use_menu_button(
    look: Look, nav: Navigator, services: Services, scorer: Scorer, game: Game
) -> ft.Control:
    (open_menu,) = use_steady(partial(nav.open_dialog, _MenuDialog, services, scorer, game))
    if scorer.admission.role != "host":
        return looks_button(look, nav, services.keeper, scorer.admission)
    return IconButton(look.palette, look.words.say("Menu"), ft.Icons.MORE_VERT, open_menu)


@component
def _MenuDialog(
    look: Look, nav: Navigator, services: Services, scorer: Scorer, game: Game
) -> ft.Control:
    words, palette = look.words, look.palette
    changes = [
        (words.say("Add a player"), ft.Icons.PERSON_ADD_ALT, JoinDialog),
        (words.say("Hand the deal"), ft.Icons.STYLE_OUTLINED, DealDialog),
        (words.say("Catch up"), ft.Icons.FAST_FORWARD_OUTLINED, CatchUpDialog),
        (words.say("End the game"), ft.Icons.FLAG_OUTLINED, _EndDialog),
    ]
    rows = [
        menu_row(palette, label, icon, partial(nav.open_dialog, dialog, scorer, game))
        for label, icon, dialog in changes
        if game.table.status == "playing"
    ]
    if game.table.status != "playing":
        past = partial(nav.go, routes.past(game.id))
        rows.append(menu_row(palette, words.say("Chart, date and more"), ft.Icons.SHOW_CHART, past))
    elif can_run_through(scorer, game):
        label, watch = words.say("Teach the table in a minute"), routes.run_through(game.id)
        rows.append(menu_row(palette, label, ft.Icons.PLAY_CIRCLE_OUTLINE, partial(nav.go, watch)))
    send = partial(send_game, look, nav, services, game)
    rows.append(menu_row(palette, send_game_label(words, game), ft.Icons.SEND_TO_MOBILE, send))
    if services.sharing:
        share = partial(nav.go, routes.SHARE)
        rows.append(menu_row(palette, words.say("Share the table"), ft.Icons.QR_CODE_2, share))
    settings = partial(nav.open_dialog, SettingsDialog, services, scorer.admission)
    rows.append(menu_row(palette, words.say("Settings"), ft.Icons.SETTINGS_OUTLINED, settings))
    return dialog_frame(look, nav, words.pick(game.table.definition.names), rows)


@component
def _EndDialog(look: Look, nav: Navigator, scorer: Scorer, game: Game) -> ft.Control:
    words, palette = look.words, look.palette
    count = primary_button(
        palette,
        words.say("Count it as it stands"),
        partial(write, nav, scorer, game, End(counted=True)) if game.has_scores else None,
        standing_text(words, game.table) if game.has_scores else words.say("No rounds yet"),
    )
    body = [
        count,
        button(
            palette, words.say("Abandon it"), partial(write, nav, scorer, game, End(counted=False))
        ),
        note(palette, words.say("An abandoned game is kept, with no winner. Undo reopens either.")),
    ]
    if (draft := scorer.draft(game)).is_begun:
        unrecorded = words.say("The round on the table is not recorded, and would not count.")
        is_ready, caption = forecast(look, game, draft)
        press = partial(record, nav, scorer, game) if is_ready else None
        first = primary_button(palette, words.say("Record round"), press, caption)
        body[:0] = [warning(palette, unrecorded), first, ft.Divider(color=palette.line)]
    return dialog_frame(look, nav, words.say("End the game"), body)
