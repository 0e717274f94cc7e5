"""The field in which names are typed, one after another."""

import flet as ft

from companion.ui.page.look import Look
from companion.ui.screens.setup.lineup import Lineup
from companion.ui.widgets.buttons import icon_button
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import TextBox, name_field
from companion.words.scores import short


@component
def NameEntry(look: Look, lineup: Lineup, box: TextBox) -> ft.Control:
    words, palette = look.words, look.palette
    needs_names = ft.use_memo(lambda: not lineup.names and not lineup.known, [])
    _, set_redraws = ft.use_state(0)

    async def add() -> None:
        # The next name may be on its way, so the field is made ready before all else is redrawn.
        if added := lineup.seat(box.text):
            box.set("")
            set_redraws(lambda count: count + 1)
        await box.focus()
        if added:
            lineup.changed()
            # Enter makes Flutter let go of the field, which can undo a focus that came too soon.
            await box.focus()

    error = look.explain(lineup.problem) if lineup.problem else None
    helper = None
    if lineup.newest in lineup.names:
        seat = lineup.names.index(lineup.newest) + 1
        helper = words.say("{name} has seat {n}.", name=short(lineup.newest), n=seat)
    field = name_field(
        look,
        box,
        error,
        add,
        helper=helper or " ",
        autofocus=needs_names,
        on_change=lineup.forget_problem if error else None,
        expand=True,
    )
    add_button = icon_button(
        palette, words.say("Add"), ft.Icons.PERSON_ADD_ALT, add, fill=palette.raised
    )
    return ft.Row([field, add_button], vertical_alignment=ft.CrossAxisAlignment.START)
