"""Text boxes, numbers and choices."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from typing import Any, TypeVar

import flet as ft

from companion.ui.page.ambient import Handler, ambient, on_event
from companion.ui.page.look import Look
from companion.ui.page.theme import Palette
from companion.ui.widgets.buttons import icon_button, pressable
from companion.ui.widgets.component import component
from companion.ui.widgets.labels import button_label, prose, read_out, text
from companion.ui.widgets.layout import TOUCH, stacked

T = TypeVar("T")

_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,9}")
_SUM = re.compile(r"[-+]?[0-9]{1,9}([-+][0-9]{1,9})*")


class TextBox:
    """A text field that owns its text, so that only `set` can overwrite what is being typed."""

    def __init__(self, initial: str) -> None:
        self._field: ft.TextField | None = None
        self._pending: str | None = initial

    @property
    def text(self) -> str:
        if self._pending is None and self._field:
            return self._field.value
        return self._pending or ""

    def set(self, value: str) -> None:
        """Takes effect with the next redraw."""
        self._pending = value

    async def focus(self) -> None:
        if self._field:
            await self._field.focus()

    def draw(self, palette: Palette, on_submit: Handler | None = None, **more: Any) -> ft.TextField:
        if more.get("autofocus") and self._field is None and self.text:
            # Typing then replaces the old text. Flutter counts in UTF-16 units.
            more["selection"] = ft.TextSelection(0, len(self.text.encode("utf-16-le")) // 2)
        running = ambient().magnifier.running
        large, small = (ft.TextStyle(size=size * running) for size in (16, 14))
        more.setdefault("text_style", large)
        self._field = ft.TextField(
            value=self.text,
            key="text-box",
            on_submit=on_event(on_submit),
            filled=True,
            fill_color=palette.surface,
            border=ft.OutlineInputBorder(border_radius=14),
            error_max_lines=3,
            label_style=large,
            hint_style=large,
            helper_style=small,
            error_style=small,
            autocorrect=False,
            **more,
        )
        self._pending = None
        return self._field


def use_text_box(initial: str = "") -> TextBox:
    return ft.use_memo(lambda: TextBox(initial), [])


def name_field(
    look: Look, box: TextBox, error: str | None, on_submit: Handler | None, **more: Any
) -> ft.TextField:
    return box.draw(
        look.palette,
        on_submit,
        label=look.words.say("Player name"),
        error=error,
        # Not `capitalization`, with which Flet rewrites "af Klint" as it is typed.
        keyboard_type=ft.KeyboardType.NAME,
        **more,
    )


def date_field(
    look: Look, box: TextBox, today: date, on_submit: Handler | None = None, **more: Any
) -> ft.TextField:
    example = today.isoformat()
    label = look.words.say("Date")
    return box.draw(look.palette, on_submit, label=label, hint_text=example, **more)


def whole_number(typed: str) -> int | None:
    """12+3 is 15."""
    plain = re.sub(r"\s*([-+])\s*", r"\1", typed.strip().replace("−", "-"))
    return sum(map(int, _WHOLE_NUMBER.findall(plain))) if _SUM.fullmatch(plain) else None


def keyboard_for(lowest: int) -> ft.KeyboardType:
    """A phone's number keyboard may have no minus."""
    return ft.KeyboardType.NUMBER if lowest >= 0 else ft.KeyboardType.TEXT


def or_below(number: int | None, lowest: int) -> int:
    """Text that is no number becomes one too low, so that the range check refuses it."""
    return lowest - 1 if number is None else number


@component
def NumberBox(
    look: Look,
    label: str,
    value: int | None,
    limits: tuple[int, int],
    on_change: Callable[[int | None], object],
) -> ft.Control:
    """Reports None while the text is not a whole number. Its owner may hold a 0 as None."""
    box = use_text_box("" if value is None else str(value))
    reported = ft.use_ref(value)
    if value != reported.current and (value, reported.current) != (None, 0):
        box.set("" if value is None else str(value))
        reported.current = value

    def typed() -> object:
        reported.current = whole_number(box.text)
        return on_change(reported.current)

    keyboard = keyboard_for(limits[0])
    return small_field(look, box, label, _number_width(limits), keyboard, on_change=on_event(typed))


def small_field(
    look: Look, box: TextBox, label: str, width: float, keyboard: ft.KeyboardType, **more: Any
) -> ft.Control:
    """For a number. Its `label` is only read out."""
    field = box.draw(
        look.palette,
        width=width,
        height=TOUCH,
        content_padding=ft.Padding.symmetric(horizontal=4),
        text_align=ft.TextAlign.CENTER,
        text_style=ft.TextStyle(size=18 * ambient().magnifier.boxed, weight=ft.FontWeight.BOLD),
        keyboard_type=keyboard,
        **more,
    )
    return ft.MergeSemantics(content=ft.Semantics(content=field, label=label))


def _number_width(limits: tuple[int, int]) -> float:
    return TOUCH if limits[1] < 100 else 60 if limits[1] < 10_000 else 76


def stepper_width(limits: tuple[int, int]) -> float:
    return _number_width(limits) + 2 * TOUCH


def stepper(
    look: Look,
    label: str,
    value: int | None,
    limits: tuple[int, int],
    on_change: Callable[[int | None], object],
) -> ft.Control:
    low, high = limits

    def step(by: int) -> Handler | None:
        stepped = min(max((value or 0) + by, low), high)
        return None if stepped == value else lambda: on_change(stepped)

    less, more = (
        look.words.say("{what}: less", what=label),
        look.words.say("{what}: more", what=label),
    )
    parts = [
        icon_button(look.palette, less, ft.Icons.REMOVE, step(-1)),
        NumberBox(look, label, value, limits, on_change),
        icon_button(look.palette, more, ft.Icons.ADD, step(1)),
    ]
    # A screen reader is not told of a change to a field that lacks the focus.
    told = read_out("" if value is None else f"{label}: {value}")
    return ft.Stack([ft.Row(parts, spacing=0, tight=True), told])


def labelled(palette: Palette, label: str, control: ft.Control) -> ft.Control:
    name = ft.Container(text(label, palette.text), expand=True, padding=4)
    return ft.Row([name, control], spacing=0)


def chip(
    palette: Palette, label: str, selected: bool, on_press: Handler, name: str | None = None
) -> ft.Control:
    return pressable(
        palette,
        name or label,
        prose(label, palette.text, 15, bold=selected, centered=True),
        on_press,
        **_chosen(palette, selected),
        padding=ft.Padding.symmetric(horizontal=16, vertical=15),
    )


def chips(controls: list[ft.Control]) -> ft.Control:
    return ft.Row(controls, wrap=True, spacing=6, run_spacing=6)


def segments(
    palette: Palette,
    width: float,
    labels: Mapping[T, str],
    chosen: T,
    on_choose: Callable[[T], object],
) -> ft.Control:
    """Chips that share one row of that `width`, however large the text."""
    each = (width + 4) / len(labels) - 4

    def segment(value: T, label: str) -> ft.Control:
        selected = value == chosen
        face = button_label(label, palette.text, (each - 16, TOUCH - 8), 15, bold=selected)
        press, outlined = partial(on_choose, value), _chosen(palette, selected)
        return pressable(palette, label, face, press, **outlined, width=each, height=TOUCH)

    return ft.Row([segment(*pair) for pair in labels.items()], spacing=4)


def _chosen(palette: Palette, selected: bool) -> dict[str, Any]:
    return {
        "selected": selected,
        "fill": palette.raised if selected else palette.surface,
        "outline": ft.BorderSide(*((2.5, palette.accent) if selected else (1, palette.line))),
        "radius": TOUCH / 2,
    }


def choices(
    palette: Palette,
    labels: Mapping[T, str],
    chosen: T | None,
    on_choose: Callable[[T], object],
    examples: Mapping[T, str] | None = None,
) -> ft.Control:
    """One row for each alternative, with room for a whole sentence, and for an example under it."""

    def row(value: T, label: str) -> ft.Control:
        selected = value == chosen
        icon = ft.Icons.RADIO_BUTTON_CHECKED if selected else ft.Icons.RADIO_BUTTON_UNCHECKED
        mark = ft.Icon(icon, color=palette.accent if selected else palette.muted)
        example = examples[value] if examples else None
        lines = [prose(label, palette.text, 15, bold=bool(example))]
        lines += [prose(example, palette.muted, 13)] if example else []
        return pressable(
            palette,
            label,
            ft.Row([mark, ft.Container(stacked(*lines), expand=True)], spacing=12),
            partial(on_choose, value),
            hint=example,
            selected=selected,
            fill=palette.raised if selected else palette.surface,
            padding=12,
        )

    return stacked(*(row(value, label) for value, label in labels.items()), spacing=4)


def switch(palette: Palette, label: str, about: str, on: bool, on_press: Handler) -> ft.Control:
    lines = stacked(prose(label, palette.text, bold=True), prose(about, palette.muted, 13))
    icon, color = (
        (ft.Icons.TOGGLE_ON, palette.accent) if on else (ft.Icons.TOGGLE_OFF, palette.muted)
    )
    return pressable(
        palette,
        label,
        ft.Row([ft.Container(lines, expand=True), ft.Icon(icon, color, 44)]),
        on_press,
        selected=on,
        fill=palette.raised if on else palette.surface,
        padding=ft.Padding.symmetric(horizontal=14, vertical=8),
    )


def toggle(
    palette: Palette, label: str, icons: list[ft.IconData], color: str, on: bool, on_press: Handler
) -> ft.Control:
    face: list[ft.Control] = [ft.Icon(icon, color if on else palette.line, 22) for icon in icons]
    return pressable(
        palette,
        label,
        ft.Row(face, spacing=0, tight=True),
        on_press,
        selected=on,
        outline=ft.BorderSide(3, color) if on else None,
        width=TOUCH + 12 * (len(icons) - 1),
        height=TOUCH,
    )
