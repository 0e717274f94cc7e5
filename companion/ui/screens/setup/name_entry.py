"""The field in which names are typed, one after another."""

import flet as ft

from companion.ui.page.ambient import ambient
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.screens.setup.lineup import Lineup
from companion.ui.screens.setup.typed_names import TypedNames
from companion.ui.widgets.buttons import icon_button
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import name_field
from companion.ui.widgets.labels import prose, spoken
from companion.ui.widgets.layout import stacked
from companion.words.names import short

# Flutter follows the caret only in a field that is taller than a line. Wide spacing keeps the line
# before out of that spare room.
_SIZE, _SPACING, _SPARE, _PADDING = 16, 2, 4, 10


@component
def NameEntry(look: Look, nav: Navigator, lineup: Lineup, typed: TypedNames) -> ft.Control:
    words, palette = look.words, look.palette
    needs_names = ft.use_memo(lambda: not lineup.names and not lineup.known, [])

    async def add() -> None:
        typed.seat_the_last()
        await typed.box.focus()

    async def changed(event: ft.Event[ft.TextField]) -> None:
        typed.read(str(event.data))

    def show_the_last_line() -> None:
        if typed.drop_the_hidden_lines():
            nav.redraw()

    ft.use_effect(show_the_last_line, [nav.loads])
    magnifier = ambient().magnifier
    size = _SIZE * magnifier.growth
    field = name_field(
        look,
        typed.box,
        None,
        None,
        autofocus=needs_names,
        on_change=changed,
        multiline=True,
        fit_parent_size=True,
        text_style=ft.TextStyle(size=_SIZE * magnifier.running, height=_SPACING),
        cursor_height=1.25 * size,
        content_padding=ft.Padding.symmetric(horizontal=12, vertical=_PADDING),
    )
    add_button = icon_button(
        palette, words.say("Add"), ft.Icons.PERSON_ADD_ALT, add, fill=palette.raised
    )
    height = size * _SPACING + _SPARE + 2 * _PADDING
    row = ft.Row([ft.Container(field, height=height, expand=True), add_button])
    return stacked(row, _news(look, lineup, typed), spacing=4)


def _news(look: Look, lineup: Lineup, typed: TypedNames) -> ft.Control:
    words, said, color = look.words, " ", look.palette.muted
    if lineup.problem:
        said, color = look.explain(lineup.problem), look.palette.danger
        if typed.can_bring_back(lineup.refused):
            said += " " + words.say("Backspace brings back what you typed.")
    elif lineup.is_taken_back:
        said = words.say("{name} has no seat until you press Enter.", name=lineup.newest)
    elif lineup.newest in lineup.names:
        seat = lineup.names.index(lineup.newest) + 1
        said = words.say("{name} has seat {n}.", name=short(lineup.newest, lineup.names), n=seat)
    line = spoken(said, prose(said, color, 14), live=True)
    return ft.Container(line, padding=ft.Padding.only(left=16))
