import flet as ft

from companion.store.folder import Notice
from companion.ui import APP_NAME
from companion.ui.component import component
from companion.ui.frames import (
    TWO_COLUMNS_FROM,
    column,
    dismissible_warning,
    page_frame,
    side_by_side,
)
from companion.ui.home.cards import ended_card, in_play_card, new_game_card
from companion.ui.settings import SettingsDialog
from companion.ui.visit import Visit
from companion.ui.widgets import heading, icon_button, note, scrolling, text
from companion.words.refusals import notice_text

_LATEST_RESULTS = 5


@component
def HomeScreen(visit: Visit) -> ft.Control:
    words, palette, keeper = visit.words, visit.palette, visit.keeper
    width, height = visit.size
    wide = width >= TWO_COLUMNS_FROM
    roomy = wide and height >= 600

    in_play = [in_play_card(visit, game) for game in keeper.in_play()]
    ended = [ended_card(visit, summary) for summary in keeper.latest_ended(_LATEST_RESULTS)]
    results = [
        heading(palette, words.say("Latest results")),
        *(ended or [note(palette, words.say("Pick a game to play. Its result will show here."))]),
    ]
    new = [
        heading(palette, words.say("New game")),
        *(new_game_card(visit, definition, roomy) for definition in keeper.definitions.values()),
    ]
    notices = [_notice(visit, notice) for notice in keeper.notices()]
    if wide:
        resumable = [heading(palette, words.say("In play")), *in_play] if in_play else []
        body = side_by_side(scrolling(new), scrolling([*notices, *resumable, *results]))
    else:
        body = scrolling([*notices, *in_play, *new, *results])
    return page_frame(visit, column(_title(visit, roomy), body, spacing=0), widest=1040)


def _title(visit: Visit, roomy: bool) -> ft.Control:
    name = text(APP_NAME, visit.palette.text, 34 if roomy else 26, bold=True, lines=1)
    settings = icon_button(
        visit.palette,
        visit.words.say("Settings"),
        ft.Icons.SETTINGS_OUTLINED,
        lambda: visit.open_dialog(SettingsDialog),
    )
    return ft.Row(
        [
            ft.Image("icon.svg", width=56 if roomy else 38, exclude_from_semantics=True),
            ft.Container(ft.Semantics(content=name, header=True, container=True), expand=True),
            settings,
        ],
        spacing=12,
        height=130 if roomy else 68,
    )


def _notice(visit: Visit, notice: Notice) -> ft.Control:
    message = notice_text(visit.words, notice)
    return dismissible_warning(visit, message, lambda: visit.keeper.dismiss(notice))
