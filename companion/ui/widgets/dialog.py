"""The page's one dialog, which shows whatever the navigator has opened."""

import flet as ft

from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.widgets.frames import DIALOG_WIDTH
from companion.ui.widgets.layout import MARGIN
from companion.ui.widgets.zoom import ZoomedSnugly


def dialog_of(look: Look, nav: Navigator) -> ft.AlertDialog | None:
    shown = nav.dialog
    if shown is None:
        return None

    def dismissed() -> None:
        if nav.dialog is shown:
            nav.close_dialog()

    content: ft.Control = ft.Container(shown(look), width=DIALOG_WIDTH, padding=MARGIN)
    if (zoom := look.zoom) > 1:
        width, height = (side - 2 * MARGIN / zoom for side in look.size)
        keyboard = ft.context.page.media.view_insets.bottom / zoom
        content = ft.Container(
            ZoomedSnugly(content, zoom, min(width, DIALOG_WIDTH), height - keyboard)
        )
    return ft.AlertDialog(
        content=content,
        content_padding=0,
        actions_padding=0,
        inset_padding=MARGIN,
        bgcolor=look.palette.background,
        barrier_color="#B3000000",
        shape=ft.RoundedRectangleBorder(radius=24, side=ft.BorderSide(1, look.palette.line)),
        on_dismiss=dismissed,
    )
