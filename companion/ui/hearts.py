"""Lives, drawn."""

import flet as ft

from companion.ui.theme import Palette
from companion.ui.widgets import text

_SMALLEST_HEART = 15


def hearts(
    palette: Palette, lives: int, losing: int, at_first: int, width: float, height: float
) -> ft.Control:
    """Whole, breaking or empty, so that colour is not needed to tell them apart."""
    slots, kept = max(at_first, lives), max(lives - losing, 0)
    size = min(height, width / slots)
    if width / slots < _SMALLEST_HEART:
        icon = ft.Icons.HEART_BROKEN if losing else ft.Icons.FAVORITE
        count = f"{lives}−{losing}" if losing else str(lives)
        return counted(palette, icon, palette.heart, count, height)
    icons: list[ft.Control] = [
        *(ft.Icon(ft.Icons.FAVORITE, palette.heart, size) for _ in range(kept)),
        *(ft.Icon(ft.Icons.HEART_BROKEN, palette.danger, size) for _ in range(kept, lives)),
        *(ft.Icon(ft.Icons.FAVORITE_BORDER, palette.line, size) for _ in range(lives, slots)),
    ]
    return ft.Row(icons, spacing=0, tight=True)


def counted(
    palette: Palette, icon: ft.IconData, color: str, count: str, height: float
) -> ft.Control:
    number = text(count, palette.text, height / 1.2, bold=True)
    return ft.Row([ft.Icon(icon, color, height * 0.9), number], spacing=3, tight=True)
