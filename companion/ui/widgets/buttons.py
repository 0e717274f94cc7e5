"""Buttons. Every one has an accessible name and a visible keyboard focus."""

from collections.abc import Sequence
from typing import Any

import flet as ft

from companion.ui.page.ambient import Handler, ambient, on_event
from companion.ui.page.theme import GOLD, INK, Palette
from companion.ui.widgets.fitting import fit
from companion.ui.widgets.labels import prose, read_out, text
from companion.ui.widgets.layout import (
    PRIMARY_HEIGHT,
    TOUCH,
    stacked,
)

Tool = tuple[str, ft.IconData, Handler | None]

_TOOL_GAP = 5


@ft.control("Semantics")  # type: ignore[arg-type]
class _Named(ft.Semantics):
    """Semantics under the names that Flet's client reads, which are not those that Flet sends."""

    hint: str | None = None
    on_click: ft.ControlEventHandler["_Named"] | None = None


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
    hint: str | None = None,
    **layout: Any,
) -> ft.Control:
    """Disabled without `on_press`. `layout` takes Flet's size and position properties."""
    pressed = ft.FilledButton(
        content=_Named(
            content=content, label=label, hint=hint, selected=selected, exclude_semantics=True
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


def quick_button(
    palette: Palette,
    label: str,
    content: ft.Control,
    on_press: Handler | None,
    *,
    fill: str | None = None,
    radius: float = 14,
    hint: str | None = None,
    **layout: Any,
) -> ft.Control:
    """For the taps of a round. It has no ripple, which takes far longer to draw than the tap.

    Flet gives only its own buttons the keyboard's focus, so it becomes one once that is needed.
    """
    if palette.focusable:
        return pressable(
            palette, label, content, on_press, fill=fill, radius=radius, hint=hint, **layout
        )
    face = ft.Container(
        content,
        on_click=on_event(on_press),
        alignment=ft.Alignment.CENTER,
        bgcolor=fill or palette.surface,
        border_radius=radius,
        clip_behavior=ft.ClipBehavior.NONE,
    )
    named = _Named(
        content=face,
        label=label,
        hint=hint,
        on_click=on_event(on_press),
        disabled=on_press is None,
        button=True,
        container=True,
        exclude_semantics=True,
    )
    return ft.Container(named, **layout)


def button(
    palette: Palette,
    label: str,
    on_press: Handler | ft.ClientAction | None,
    *,
    icon: ft.IconData | None = None,
    color: str | None = None,
    **layout: Any,
) -> ft.Control:
    """It grows with larger text, unless it is given a size or a share of a row."""
    color = (color or palette.text) if on_press else palette.line
    if layout:
        layout.setdefault("height", TOUCH)
    drawn = (text if layout else prose)(label, color, 15, bold=True, centered=True)
    content: ft.Control = drawn
    if icon:
        drawn.expand = drawn.expand_loose = True
        content = ft.Row([ft.Icon(icon, color=color, size=20), drawn], tight=True, spacing=6)
    padding = ft.Padding.symmetric(horizontal=8 if layout else 14, vertical=0 if layout else 15)
    return pressable(
        palette, label, content, on_press, fill=palette.raised, padding=padding, **layout
    )


def primary_button(
    palette: Palette,
    label: str,
    on_press: Handler | ft.ClientAction | None,
    caption: str = "",
    **layout: Any,
) -> ft.Control:
    """It grows with larger text, unless it is given a share of a row."""
    color, drawn = INK if on_press else palette.muted, text if layout else prose
    lines = [drawn(label, color, 18, bold=True, centered=True)]
    if caption:
        lines.append(drawn(caption, color, 13, centered=True))
    least_height = ft.Container(width=0, height=PRIMARY_HEIGHT - 8)
    face = pressable(
        palette,
        label,
        ft.Row([least_height, ft.Container(stacked(*lines), expand=True)], spacing=0),
        on_press,
        fill=GOLD if on_press else palette.surface,
        radius=16,
        padding=ft.Padding.symmetric(horizontal=8, vertical=4),
    )
    # The button's name stays the same while its caption changes, so that is read out apart.
    return ft.Stack([face, read_out(caption)] if caption else [face], **layout)


def icon_button(
    palette: Palette, label: str, icon: ft.IconData, on_press: Handler | None, **layout: Any
) -> ft.Control:
    drawn = ft.Icon(icon, color=palette.text if on_press else palette.line, size=24)
    layout = {"fill": ft.Colors.TRANSPARENT} | layout
    return pressable(palette, label, drawn, on_press, width=TOUCH, height=TOUCH, **layout)


def tool_row(palette: Palette, width: float, tools: Sequence[Tool], **last: Any) -> ft.Control:
    """Buttons that share the `width`. `last` is how the last of them differs in looks."""
    room = (width + _TOOL_GAP) / len(tools) - _TOOL_GAP - 2, TOUCH - 22
    size = min(fit(label, *room, 13 * ambient().magnifier.growth) for label, *_ in tools)

    def drawn(label: str, icon: ft.IconData, on_press: Handler | None, **look: Any) -> ft.Control:
        color = INK if look.get("selected") else palette.text if on_press else palette.line
        name = text(label, color, size, centered=True)
        face = stacked(ft.Icon(icon, color, 20), name, spacing=0, centered=True)
        return pressable(palette, label, face, on_press, height=TOUCH, expand=True, **look)

    return ft.Row(
        [*(drawn(*tool) for tool in tools[:-1]), drawn(*tools[-1], **last)], spacing=_TOOL_GAP
    )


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
