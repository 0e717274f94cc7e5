"""Sizes and columns that every screen uses."""

from typing import Any

import flet as ft

TOUCH = 48
PRIMARY_HEIGHT = 56
HEADER_HEIGHT = 56
GAP = 8
MARGIN = 12
CENTER = ft.CrossAxisAlignment.CENTER
STRETCH = ft.CrossAxisAlignment.STRETCH
GLIDE = ft.Animation(350, ft.AnimationCurve.EASE_OUT_CUBIC)
FILL_STACK: dict[str, Any] = {"left": 0, "top": 0, "right": 0, "bottom": 0}


def stacked(*controls: ft.Control, spacing: float = 2, centered: bool = False) -> ft.Column:
    return ft.Column(
        list(controls),
        spacing=spacing,
        tight=True,
        alignment=ft.MainAxisAlignment.CENTER,
        horizontal_alignment=CENTER if centered else STRETCH,
    )


def scrolling(controls: list[ft.Control], spacing: float = GAP) -> ft.Column:
    return ft.Column(
        controls,
        spacing=spacing,
        scroll=ft.ScrollMode.AUTO,
        horizontal_alignment=STRETCH,
        expand=True,
    )


def spaced(field: ft.Control, key: str) -> ft.Control:
    """A text field in a list, with room for its floating label."""
    return ft.Container(field, padding=ft.Padding.only(top=8), key=key)
