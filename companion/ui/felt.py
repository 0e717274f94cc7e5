"""The table's felt."""

import flet as ft

from companion.ui.component import memoized
from companion.ui.geometry import Box
from companion.ui.theme import FELT, RIM


@memoized
def Felt(box: Box) -> ft.Control:
    """Plain, since a gradient of this size slows every frame where there is no graphics card."""
    return ft.Container(
        bgcolor=FELT,
        border=ft.Border.all(min(14, box.width / 30), RIM),
        border_radius=min(box.width, box.height) * 0.44,
        **box.placed,
    )
