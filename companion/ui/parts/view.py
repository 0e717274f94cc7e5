"""How this device shows the table."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any

import flet as ft

from companion.keeper.sharing import Admission, Device
from companion.records.preferences import TEXT_SIZES
from companion.scoring.table import Table
from companion.ui.page.device import remember_view, speak
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.board.barrel import shows_barrel
from companion.ui.widgets.buttons import menu_row, pressable, primary_button
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import chip, chips, switch
from companion.ui.widgets.frames import dialog_frame
from companion.ui.widgets.labels import heading, note
from companion.ui.widgets.layout import PRIMARY_HEIGHT, STRETCH
from companion.words.history import percent


@component
def ViewDialog(look: Look, nav: Navigator, admission: Admission, table: Table) -> ft.Control:
    has_a_felt = table.status == "playing" and not shows_barrel(look, table)
    words, palette, view, device = look.words, look.palette, look.view, admission.device
    choose = partial(_choose, nav, device)

    def turn() -> None:
        """The dialog makes way, so that the seats can be seen moving."""
        device.is_turning = True
        nav.close_dialog()

    flat = words.say("Lie flat"), words.say("Each seat faces its player, where there is room")
    rows = [switch(palette, *flat, view.flat, partial(choose, flat=not view.flat))]
    if has_a_felt:
        rows.append(menu_row(palette, words.say("Turn the table"), ft.Icons.ROTATE_RIGHT, turn))
    rows.append(_reading_aloud(look, device, choose))
    if admission.role != "watcher":
        quick = words.say("Quick rounds"), words.say("A round records itself after three seconds")
        rows.append(switch(palette, *quick, view.quick, partial(choose, quick=not view.quick)))
    return dialog_frame(look, nav, words.say("View"), rows + text_size_rows(look, nav, device))


def text_size_rows(look: Look, nav: Navigator, device: Device) -> list[ft.Control]:
    words, palette = look.words, look.palette
    labels: dict[int | None, str] = {None: words.say("The device’s")}
    labels.update((size, percent(words, size / 100)) for size in TEXT_SIZES)
    sizes = [
        chip(
            palette,
            label,
            size == look.view.text_size,
            partial(_choose, nav, device, text_size=size),
        )
        for size, label in labels.items()
    ]
    return [heading(palette, words.say("Text size")), chips(sizes)]


def turning_row(look: Look, nav: Navigator, device: Device) -> ft.Control:
    """Takes the place of the main button while the table is being turned."""
    words, palette = look.words, look.palette

    def turn(label: str, icon: ft.IconData, by: int) -> ft.Control:
        async def press() -> None:
            await _choose(nav, device, turned=device.view.turned + by)

        face = ft.Icon(icon, palette.text, 30)
        return pressable(palette, label, face, press, fill=palette.raised, expand=True)

    def done() -> None:
        device.is_turning = False
        nav.redraw()

    parts = [
        turn(words.say("Turn anticlockwise"), ft.Icons.ROTATE_LEFT, -1),
        turn(words.say("Turn clockwise"), ft.Icons.ROTATE_RIGHT, 1),
        primary_button(palette, words.say("Done"), done, expand=True),
    ]
    return ft.Row(parts, spacing=6, height=PRIMARY_HEIGHT, vertical_alignment=STRETCH)


def _reading_aloud(
    look: Look, device: Device, choose: Callable[..., Awaitable[None]]
) -> ft.Control:
    words, palette, is_on = look.words, look.palette, look.view.aloud
    if words.language not in device.voices:
        why = words.say("Read aloud needs a browser with an English voice on the device itself.")
        return note(palette, why)

    async def toggle() -> None:
        await choose(aloud=not is_on)
        if not is_on:
            await speak(words.language, words.say("Read aloud"))

    about = words.say("Who lost, who deals and who won")
    return switch(palette, words.say("Read aloud"), about, is_on, toggle)


async def _choose(nav: Navigator, device: Device, **changes: Any) -> None:
    device.view = replace(device.view, **changes)
    nav.redraw()
    await remember_view(device.view)
