"""What a guest sees when there is no game to see."""

from contextlib import suppress

import flet as ft

from companion.content import is_taught
from companion.ui import APP_NAME
from companion.ui.page import routes
from companion.ui.page.visit import Visit
from companion.ui.parts.settings import looks_button
from companion.ui.screens.rules.screen import rules_row
from companion.ui.widgets.component import component
from companion.ui.widgets.frames import column, header, page_frame
from companion.ui.widgets.labels import prose, spoken
from companion.ui.widgets.layout import scrolling, stacked
from companion.words.refusals import no_key_text

_WIDEST = 520


@component
def WaitingScreen(visit: Visit) -> ft.Control:
    words = visit.words
    rulebooks = [
        rules_row(visit, definition, words.say("Rules"))
        for key, definition in visit.keeper.definitions.items()
        if is_taught(key)
    ]
    waiting = _notice(visit, words.say("The game shows here as soon as the host starts one."))
    top = header(visit, None, APP_NAME, "", looks_button(visit))
    return page_frame(visit, column(top, scrolling([waiting, *rulebooks])), _WIDEST)


@component
def ShutOutScreen(visit: Visit) -> ft.Control:
    """It leaves for the server's own page, or Flet would cover it while trying to reconnect."""

    async def leave() -> None:
        # The socket closes before any answer can come.
        with suppress(RuntimeError, TimeoutError):
            await visit.load(routes.HOME)

    ft.use_effect(leave, [])
    return page_frame(visit, _notice(visit, no_key_text(visit.words)), _WIDEST)


def _notice(visit: Visit, message: str) -> ft.Control:
    icon = ft.Image("icons/icon-512.png", width=88, exclude_from_semantics=True)
    said = spoken(message, prose(message, visit.palette.text, 19, centered=True), live=True)
    return ft.Container(stacked(icon, said, spacing=18, centered=True), padding=28)
