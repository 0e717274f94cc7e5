"""Lives, drawn."""

import flet as ft

from companion.ui.page.theme import Palette
from companion.ui.widgets.labels import text

_SMALLEST_HEART = 15
_FALL = ft.Animation(550, ft.AnimationCurve.EASE_IN_BACK)


def hearts(
    palette: Palette,
    lives: int,
    losing: int,
    at_first: int,
    width: float,
    height: float,
    instead: ft.Control | None = None,
) -> ft.Control:
    """Whole, breaking or empty, so that colour is not needed to tell them apart.

    A lost heart falls away, and bares its outline or whatever is shown `instead` of those.
    """
    slots = max(at_first, lives)
    size = min(height, width / slots)
    if width / slots < _SMALLEST_HEART:
        icon = ft.Icons.HEART_BROKEN if losing else ft.Icons.FAVORITE
        count = f"{lives}−{losing}" if losing else str(lives)
        return instead or counted(palette, icon, palette.heart, count, height)

    def heart(slot: int) -> ft.Control:
        is_whole, is_lost = slot < lives - losing, slot >= lives
        return ft.Icon(
            ft.Icons.FAVORITE if is_whole else ft.Icons.HEART_BROKEN,
            palette.heart if is_whole else palette.danger,
            size,
            offset=ft.Offset(0, 0.9 * is_lost),
            scale=0 if is_lost else 1,
            animate_offset=_FALL,
            animate_scale=_FALL,
        )

    outlines: list[ft.Control] = [
        ft.Icon(ft.Icons.FAVORITE_BORDER, palette.line, size) for _ in range(lives, slots)
    ]
    under = instead or ft.Row(
        outlines, alignment=ft.MainAxisAlignment.END, spacing=0, width=size * slots
    )
    return ft.Stack(
        [under, ft.Row([*map(heart, range(slots))], spacing=0, tight=True)],
        alignment=ft.Alignment.CENTER,
    )


def counted(
    palette: Palette, icon: ft.IconData, color: str, count: str, height: float
) -> ft.Control:
    number = text(count, palette.text, height / 1.2, bold=True)
    return ft.Row([ft.Icon(icon, color, height * 0.9), number], spacing=3, tight=True)
