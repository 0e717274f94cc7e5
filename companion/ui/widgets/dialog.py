"""The page's one dialog, which shows whatever the visit has opened."""

import flet as ft

from companion.ui.page.magnifier import ZoomedSnugly
from companion.ui.page.visit import Visit
from companion.ui.widgets.layout import MARGIN

_WIDTH = 464


def dialog_of(visit: Visit) -> ft.AlertDialog | None:
    shown = visit.dialog
    if shown is None:
        return None

    def dismissed() -> None:
        if visit.dialog is shown:
            visit.close_dialog()

    content: ft.Control = ft.Container(shown(), width=_WIDTH, padding=MARGIN)
    if (zoom := visit.magnifier.zoom) > 1:
        width, height = (side - 2 * MARGIN / zoom for side in visit.size)
        keyboard = visit.page.media.view_insets.bottom / zoom
        content = ft.Container(ZoomedSnugly(content, zoom, min(width, _WIDTH), height - keyboard))
    return ft.AlertDialog(
        content=content,
        content_padding=0,
        actions_padding=0,
        inset_padding=MARGIN,
        bgcolor=visit.palette.background,
        barrier_color="#B3000000",
        shape=ft.RoundedRectangleBorder(radius=24, side=ft.BorderSide(1, visit.palette.line)),
        on_dismiss=dismissed,
    )
