"""A game's cover, the dealer's chip and the leader's crown."""

from typing import Any

import flet as ft
import flet.canvas as cv

from companion.scoring.definition import Definition
from companion.ui.page.theme import CREAM, GOLD, INK
from companion.ui.widgets.component import memoized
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


@memoized
def Crown(size: float) -> ft.Control:
    corners = (
        (0.1, 0.85),
        (0, 0.15),
        (0.28, 0.45),
        (0.5, 0.02),
        (0.72, 0.45),
        (1, 0.15),
        (0.9, 0.85),
    )
    outline: list[cv.Path.PathElement] = [cv.Path.MoveTo(0.9 * size, 0.85 * size)]
    outline += [cv.Path.LineTo(x * size, y * size) for x, y in corners]
    edge = ft.Paint(INK, stroke_width=1.5, style=ft.PaintingStyle.STROKE)
    shapes: list[cv.Shape] = [cv.Path(outline, paint=paint) for paint in (edge, ft.Paint(GOLD))]
    return cv.Canvas(shapes, width=size, height=size)
