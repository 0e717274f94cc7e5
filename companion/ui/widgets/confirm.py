"""Asking before something that can't be undone."""

import flet as ft

from companion.ui.page.ambient import Handler, handle
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.widgets.buttons import button
from companion.ui.widgets.component import component
from companion.ui.widgets.frames import dialog_frame
from companion.ui.widgets.labels import prose, spoken
from companion.ui.widgets.layout import PRIMARY_HEIGHT


@component
def ConfirmDialog(
    look: Look, nav: Navigator, title: str, said: str, label: str, on_yes: Handler
) -> ft.Control:
    palette = look.palette
    is_working, set_working = ft.use_state(False)

    async def go_ahead() -> None:
        set_working(True)
        await handle(on_yes)
        set_working(False)

    actions = [
        button(
            palette, look.words.say("Cancel"), nav.close_dialog, expand=True, height=PRIMARY_HEIGHT
        ),
        button(
            palette,
            label,
            None if is_working else go_ahead,
            color=palette.danger,
            expand=True,
            height=PRIMARY_HEIGHT,
        ),
    ]
    return dialog_frame(look, nav, title, [spoken(said, prose(said, palette.text, 15))], actions)
