"""A game's cover, and the dealer's chip."""

from typing import Any

import flet as ft

from companion.scoring.definition import Definition
from companion.ui.page.theme import CREAM, GOLD, INK
from companion.ui.widgets.labels import text


def cover(definition: Definition, side: float) -> ft.Control:
    picture = f"covers/{definition.cover}.png"
    return ft.Image(picture, width=side, height=side, exclude_from_semantics=True)


def dealer_chip(letter: str, size: float = 28, **layout: Any) -> ft.Control:
    return ft.Container(
        ft.Semantics(content=text(letter, INK, size * 0.5, bold=True), exclude_semantics=True),
        width=size,
        height=size,
        alignment=ft.Alignment.CENTER,
        bgcolor=CREAM,
        border=ft.Border.all(size / 9, GOLD),
        shape=ft.BoxShape.CIRCLE,
        ignore_interactions=True,
        **layout,
    )
