"""Larger text, as the device asks for it, and larger everything on a TV.

Flutter enlarges each text and leaves its box as it was. So the whole page is zoomed instead, as
far as the screen has room, and only running text is enlarged beyond that.
"""

from collections.abc import Callable
from dataclasses import dataclass

import flet as ft

from companion.ui.widgets.component import component, memoized

_LEAST_ROOM = (300, 346)
_TV_ROOM = (1280, 680)
_GAUGE = 16


@dataclass(frozen=True)
class Magnifier:
    """`boxed` and `running` are what to multiply the size of such a text by."""

    zoom: float
    boxed: float
    running: float

    @staticmethod
    def of(text_scale: float, room: tuple[float, float], is_tv: bool) -> "Magnifier":
        def most(least: tuple[float, float]) -> float:
            return max(1, min(room[0] / least[0], room[1] / least[1]))

        for_text = max(1, min(text_scale, most(_LEAST_ROOM)))
        zoom = max(for_text, most(_TV_ROOM)) if is_tv else for_text
        return Magnifier(zoom, 1 / text_scale, 1 / min(zoom, max(text_scale, 1)))


def in_use() -> Magnifier:
    """That of the page being drawn, so that it need not be handed down to every text."""
    found: Magnifier = ft.context.page.data
    return found


@memoized
def Gauge(on_measured: Callable[[float], None]) -> ft.Control:
    """Flet does not tell the device's text scale, but it tells the size of what has been scaled."""
    scaled = ft.Icon(ft.Icons.CIRCLE, ft.Colors.TRANSPARENT, _GAUGE, apply_text_scaling=True)
    measured = ft.Container(
        scaled, on_size_change=lambda event: on_measured(round(event.height / _GAUGE, 2))
    )
    return ft.Container(measured, left=0, top=0, ignore_interactions=True)


def zoomed(content: ft.Control, zoom: float, width: float, height: float) -> ft.Control:
    """For a `Stack`. The size is that before zooming."""
    scale = ft.Scale(zoom, alignment=ft.Alignment.TOP_LEFT)
    return ft.Container(content, width=width, height=height, scale=scale, left=0, top=0)


@component
def ZoomedSnugly(content: ft.Control, zoom: float, width: float, tallest: float) -> ft.Control:
    """As tall as `content` turns out to be."""
    height, set_height = ft.use_state(tallest)
    measured = ft.Container(content, on_size_change=lambda event: set_height(event.height))
    at_the_top = ft.Container(measured, alignment=ft.Alignment.TOP_CENTER)
    layer = zoomed(at_the_top, zoom, width, tallest)
    return ft.Stack([layer], width=width * zoom, height=height * zoom)
