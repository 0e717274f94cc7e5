"""Text, and what a screen reader makes of it."""

from collections.abc import Iterable
from typing import Any

import flet as ft

from companion.ui.page.ambient import ambient
from companion.ui.page.theme import Palette
from companion.ui.widgets.fitting import LINE_HEIGHT, SMALLEST, fit, fits, longest_word
from companion.words.names import initials, shortened

_BODY_SIZE, _LEAST_FOR_A_NAME = 16, 11
_SPACING = ft.TextStyle(height=LINE_HEIGHT, letter_spacing=0)


def text(
    value: str,
    color: str,
    size: float = 16,
    *,
    bold: bool = False,
    lines: int | None = None,
    centered: bool = False,
    expand: bool = False,
) -> ft.Text:
    """In a box of a given size, with which it is zoomed."""
    return ft.Text(
        value,
        color=color,
        size=size * ambient().magnifier.boxed,
        weight=ft.FontWeight.BOLD if bold else ft.FontWeight.NORMAL,
        max_lines=lines,
        overflow=ft.TextOverflow.ELLIPSIS if lines else ft.TextOverflow.VISIBLE,
        text_align=ft.TextAlign.CENTER if centered else ft.TextAlign.START,
        style=_SPACING,
        expand=expand,
    )


def prose(value: str, color: str, size: float = 16, **look: Any) -> ft.Text:
    """Running text, whose surroundings give way. Headings grow less, as they are large already.

    It grows no further than leaves its longest word whole.
    """
    if (grown := min(size, _BODY_SIZE) * ambient().magnifier.growth) > size:
        grown = min(grown, ambient().magnifier.longest_word / longest_word(value))
    return text(value, color, max(size, grown), **look)


def fitted(
    value: str, color: str, room: tuple[float, float], largest: float, **look: Any
) -> ft.Text:
    """As large as the `room` allows, up to `largest`; or beyond, if larger text is asked for."""
    grown = max(largest, min(largest, _BODY_SIZE) * ambient().magnifier.growth)
    return text(value, color, fit(value, *room, grown), **look)


def button_label(
    value: str, color: str, room: tuple[float, float], largest: float, bold: bool = True
) -> ft.Text:
    """It wraps within the `room`, where the button would let it run to its edges."""
    label = fitted(value, color, room, largest, bold=bold, centered=True)
    label.width = room[0]
    return label


def fitted_name(
    name: str,
    among: Iterable[str],
    color: str,
    room: tuple[float, float],
    largest: float,
    **look: Any,
) -> ft.Text:
    shown = fitting_name(name, among, room, largest)
    return fitted(shown, color, room, largest, **{"bold": True} | look)


def fitting_name(name: str, among: Iterable[str], room: tuple[float, float], largest: float) -> str:
    """Shortened rather than made hard to read."""
    least = min(max(_LEAST_FOR_A_NAME, 0.6 * largest), room[1] / LINE_HEIGHT - 0.01)
    shown = shortened(name, among, lambda form: fits(form, *room, least))
    return shown if fits(shown, *room, SMALLEST) else initials(name, among)


def spoken(label: str, content: ft.Control, live: bool = False) -> ft.Semantics:
    """`content` is read out as `label`; at once when it changes, if `live`."""
    return ft.Semantics(
        content=content, label=label, exclude_semantics=True, container=True, live_region=live
    )


def read_out(label: str) -> ft.Control:
    """Nothing to see, for a `Stack`: only heard, whenever it changes."""
    return ft.Container(spoken(label, ft.Container(), live=True), width=2, height=2)


def heading(palette: Palette, label: str) -> ft.Control:
    title = ft.Semantics(content=prose(label, palette.muted, 15), header=True, container=True)
    return ft.Container(title, padding=ft.Padding.only(left=4, top=10))


def note(palette: Palette, message: str) -> ft.Control:
    said = spoken(message, prose(message, palette.muted, 14))
    return ft.Container(said, padding=ft.Padding.symmetric(horizontal=4))


def warning(palette: Palette, message: str, dismiss: ft.Control | None = None) -> ft.Control:
    said = spoken(message, prose(message, palette.text, 15), live=True)
    parts: list[ft.Control] = [
        ft.Icon(ft.Icons.ERROR_OUTLINE, color=palette.danger),
        ft.Container(said, expand=True),
    ]
    return ft.Container(
        ft.Row([*parts, dismiss] if dismiss else parts, spacing=10),
        bgcolor=palette.danger_surface,
        border=ft.Border.all(1, palette.danger),
        border_radius=14,
        padding=ft.Padding.only(left=12, top=8, bottom=8, right=4 if dismiss else 12),
    )
