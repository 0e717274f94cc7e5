"""Buttons. Every one has an accessible name and a visible keyboard focus."""

from typing import Any

import flet as ft

from companion.ui.page.ambient import Handler, on_event
from companion.ui.page.theme import GOLD, INK, Palette
from companion.ui.widgets.labels import prose, read_out, text
from companion.ui.widgets.layout import (
    FILL_STACK,
    PRIMARY_HEIGHT,
    TOUCH,
    stacked,
)


def pressable(
    palette: Palette,
    label: str,
    content: ft.Control,
    on_press: Handler | ft.ClientAction | None,
    *,
    fill: str | None = None,
    outline: ft.BorderSide | None = None,
    radius: float = 14,
    padding: ft.PaddingValue = 0,
    selected: bool | None = None,
    **layout: Any,
) -> ft.Control:
    """Disabled without `on_press`. `layout` takes Flet's size and position properties."""
    pressed = ft.FilledButton(
        content=ft.Semantics(
            content=content, label=label, selected=selected, exclude_semantics=True
        ),
        on_click=None if isinstance(on_press, ft.ClientAction) else on_event(on_press),
        action=on_press if isinstance(on_press, ft.ClientAction) else None,
        disabled=on_press is None,
        style=ft.ButtonStyle(
            bgcolor=fill or palette.surface,
            overlay_color=ft.Colors.with_opacity(0.08, palette.text),
            shadow_color=ft.Colors.TRANSPARENT,
            padding=padding,
            shape=ft.RoundedRectangleBorder(radius=radius),
            side={
                ft.ControlState.FOCUSED: ft.BorderSide(3, palette.text),
                ft.ControlState.DEFAULT: outline or ft.BorderSide(0, ft.Colors.TRANSPARENT),
            },
        ),
    )
    # Unmerged, a screen reader meets the button and its label as two buttons.
    return ft.Container(ft.MergeSemantics(content=pressed), **layout)


def button(
    palette: Palette,
    label: str,
    on_press: Handler | None,
    *,
    icon: ft.IconData | None = None,
    color: str | None = None,
    **layout: Any,
) -> ft.Control:
    color = (color or palette.text) if on_press else palette.line
    content: ft.Control = text(label, color, 15, bold=True, lines=2, centered=True)
    if icon:
        content = ft.Row([ft.Icon(icon, color=color, size=20), content], tight=True, spacing=6)
    layout.setdefault("height", TOUCH)
    padding = ft.Padding.symmetric(horizontal=14)
    return pressable(
        palette, label, content, on_press, fill=palette.raised, padding=padding, **layout
    )


def primary_button(
    palette: Palette, label: str, on_press: Handler | None, caption: str = "", **layout: Any
) -> ft.Control:
    color = INK if on_press else palette.muted
    lines = [text(label, color, 18, bold=True, lines=1, centered=True)]
    if caption:
        lines.append(text(caption, color, 13, lines=1, centered=True))
    face = pressable(
        palette,
        label,
        stacked(*lines, centered=True),
        on_press,
        fill=GOLD if on_press else palette.surface,
        radius=16,
        padding=ft.Padding.symmetric(horizontal=8),
        **FILL_STACK,
    )
    # The button's name stays the same while its caption changes, so that is read out apart.
    return ft.Stack(
        [face, read_out(caption)] if caption else [face], height=PRIMARY_HEIGHT, **layout
    )


def icon_button(
    palette: Palette, label: str, icon: ft.IconData, on_press: Handler | None, **layout: Any
) -> ft.Control:
    drawn = ft.Icon(icon, color=palette.text if on_press else palette.line, size=24)
    layout = {"fill": ft.Colors.TRANSPARENT} | layout
    return pressable(palette, label, drawn, on_press, width=TOUCH, height=TOUCH, **layout)


def tool(
    palette: Palette, label: str, icon: ft.IconData, on_press: Handler | None, **look: Any
) -> ft.Control:
    """One of a row of buttons that share the width."""
    color = INK if look.get("selected") else palette.text if on_press else palette.line
    face = stacked(
        ft.Icon(icon, color, 20), text(label, color, 13, lines=1), spacing=0, centered=True
    )
    return pressable(palette, label, face, on_press, height=TOUCH, expand=True, **look)


def large_row(
    palette: Palette,
    picture: ft.IconData | ft.Control,
    title: str,
    about: str,
    on_press: Handler | ft.ClientAction,
) -> ft.Control:
    drawn = picture if isinstance(picture, ft.Control) else ft.Icon(picture, palette.accent, 32)
    lines = stacked(prose(title, palette.text, 19, bold=True), prose(about, palette.muted, 14))
    row = ft.Row([drawn, ft.Container(lines, expand=True)], spacing=16)
    return pressable(palette, f"{title}, {about}", row, on_press, radius=20, padding=18)


def menu_row(palette: Palette, label: str, icon: ft.IconData, on_press: Handler) -> ft.Control:
    row = ft.Row(
        [ft.Icon(icon, color=palette.accent), prose(label, palette.text, expand=True)], spacing=14
    )
    return pressable(palette, label, row, on_press, padding=14)
