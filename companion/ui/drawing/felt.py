"""The table's felt."""

import flet as ft

from companion.ui.drawing.geometry import Box
from companion.ui.page.theme import FELT, RIM
from companion.ui.widgets.component import memoized


@memoized
def Felt(box: Box) -> ft.Control:
    """Plain, since a gradient of this size slows every frame where there is no graphics card."""
    return ft.Container(
        bgcolor=FELT,
        border=ft.Border.all(min(14, box.width / 30), RIM),
        border_radius=min(box.width, box.height) * 0.44,
        **box.placed,
    )
