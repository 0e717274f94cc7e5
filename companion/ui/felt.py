"""The table's felt."""

import flet as ft

from companion.ui.component import memoized
from companion.ui.geometry import Box
from companion.ui.theme import FELT_SHADES, RIM


@memoized
def Felt(box: Box) -> ft.Control:
    return ft.Container(
        gradient=ft.RadialGradient(colors=list(FELT_SHADES), radius=0.9),
        border=ft.Border.all(min(14, box.width / 30), RIM),
        border_radius=min(box.width, box.height) * 0.44,
        **box.placed,
    )
