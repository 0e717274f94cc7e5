from itertools import islice

import flet as ft

from companion.content import is_taught
from companion.store.folder import Notice
from companion.ui import APP_NAME
from companion.ui.page import routes
from companion.ui.page.visit import Visit
from companion.ui.parts.history_rows import game_row, night_row
from companion.ui.parts.settings import SettingsDialog
from companion.ui.parts.site import site_cards
from companion.ui.screens.home.cards import in_play_card, more_games, new_game_card
from companion.ui.screens.share.screen import share_card
from companion.ui.widgets.buttons import icon_button
from companion.ui.widgets.component import component
from companion.ui.widgets.fitting import fit
from companion.ui.widgets.frames import (
    dismissible_warning,
    side_by_side,
)
from companion.ui.widgets.labels import heading, note, text
from companion.ui.widgets.layout import scrolling
from companion.ui.widgets.tabs import content_width, top_level
from companion.words.refusals import notice_text

_LATEST_RESULTS = 3
_NIGHTS_TO_LOOK_AT = 5
_TWO_CARDS = 690


@component
def HomeScreen(visit: Visit) -> ft.Control:
    words, palette, keeper = visit.words, visit.palette, visit.keeper
    width, height = visit.size
    wide = content_width(visit) >= _TWO_CARDS
    roomy = width >= 1100 and height >= 600

    in_play = [in_play_card(visit, game) for game in keeper.in_play()]
    results = _latest_night(visit)
    new = [
        heading(palette, words.say("New game")),
        *(new_game_card(visit, d, roomy) for d in keeper.definitions.values() if is_taught(d.key)),
    ]
    more = [
        heading(palette, words.say("More games · scoring only")),
        *more_games(visit, (content_width(visit) - 24) / 2 if wide else content_width(visit)),
    ]
    notices = [_notice(visit, notice) for notice in keeper.notices()]
    if site := visit.services.site:
        notices += site_cards(visit, site)
    if sharing := visit.services.sharing:
        results.insert(0, share_card(visit, sharing))
    if wide:
        resumable = [heading(palette, words.say("In play")), *in_play] if in_play else []
        body = side_by_side(scrolling([*new, *more]), scrolling([*notices, *resumable, *results]))
    else:
        body = scrolling([*notices, *in_play, *new, *more, *results])
    return top_level(visit, routes.HOME, _title(visit, roomy), body)


def _latest_night(visit: Visit) -> list[ft.Control]:
    """Tonight so far, or else the last night on which a game was played to its end."""
    words, palette, keeper = visit.words, visit.palette, visit.keeper
    for night in islice(keeper.archive.nights(), _NIGHTS_TO_LOOK_AT):
        if ended := [game for game in night.games if game.status != "playing"]:
            tonight = night.is_going_on(keeper.now())
            return [
                heading(palette, words.say("So far") if tonight else words.say("Last time")),
                night_row(visit, night),
                *(game_row(visit, game, at_the_table=True) for game in ended[:_LATEST_RESULTS]),
            ]
    return [note(palette, words.say("Pick a game to play. Its result will show here."))]


def _title(visit: Visit, roomy: bool) -> ft.Control:
    size, _ = fit(APP_NAME, content_width(visit) - 104, 42, 34 if roomy else 26)
    name = text(APP_NAME, visit.palette.text, size, bold=True, lines=1)
    side = 56 if roomy else 38
    settings = icon_button(
        visit.palette,
        visit.words.say("Settings"),
        ft.Icons.SETTINGS_OUTLINED,
        lambda: visit.open_dialog(SettingsDialog),
    )
    return ft.Row(
        [
            ft.Image("icons/icon-192.png", width=side, height=side, exclude_from_semantics=True),
            ft.Container(ft.Semantics(content=name, header=True, container=True), expand=True),
            settings,
        ],
        spacing=12,
        height=104 if roomy else 68,
    )


def _notice(visit: Visit, notice: Notice) -> ft.Control:
    message = notice_text(visit.words, notice)
    return dismissible_warning(visit, message, lambda: visit.keeper.dismiss(notice))
