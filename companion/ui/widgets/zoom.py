"""Measuring the device's text size, and zooming to it."""

from collections.abc import Callable

import flet as ft

from companion.ui.widgets.component import component, memoized

_GAUGE = 16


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
