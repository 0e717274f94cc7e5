"""What a guest sees when there is no game to see."""

from contextlib import suppress

import flet as ft

from companion.content import is_taught
from companion.keeper.keeper import Keeper
from companion.keeper.sharing import Admission
from companion.ui import APP_NAME
from companion.ui.page import routes
from companion.ui.page.files import load
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.passages import rules_row
from companion.ui.parts.settings import looks_button
from companion.ui.widgets.component import component
from companion.ui.widgets.frames import column, header, page_frame
from companion.ui.widgets.labels import prose, spoken
from companion.ui.widgets.layout import scrolling, stacked
from companion.words.refusals import no_key_text

_WIDEST = 520


@component
def WaitingScreen(look: Look, nav: Navigator, keeper: Keeper, admission: Admission) -> ft.Control:
    words = look.words
    rulebooks = [
        rules_row(look, nav, definition, words.say("Rules"))
        for key, definition in keeper.definitions.items()
        if is_taught(key)
    ]
    waiting = _notice(look, words.say("The game shows here as soon as the host starts one."))
    top = header(look, nav, None, APP_NAME, "", looks_button(look, nav, keeper, admission))
    return page_frame(look, column(top, scrolling([waiting, *rulebooks])), _WIDEST)


@component
def ShutOutScreen(look: Look) -> ft.Control:
    """It leaves for the server's own page, or Flet would cover it while trying to reconnect."""

    async def leave() -> None:
        # The socket closes before any answer can come.
        with suppress(RuntimeError, TimeoutError):
            await load(routes.HOME)

    ft.use_effect(leave, [])
    return page_frame(look, _notice(look, no_key_text(look.words)), _WIDEST)


def _notice(look: Look, message: str) -> ft.Control:
    icon = ft.Image("icons/icon-512.png", width=88, exclude_from_semantics=True)
    said = spoken(message, prose(message, look.palette.text, 19, centered=True), live=True)
    return ft.Container(stacked(icon, said, spacing=18, centered=True), padding=28)
