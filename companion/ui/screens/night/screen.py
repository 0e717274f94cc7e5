"""One night: its recap, and its games."""

from collections.abc import Iterator
from functools import partial

import flet as ft

from companion.history.nights import Night
from companion.keeper.keeper import Keeper
from companion.ui.drawing.poster import most_columns
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.services import Services
from companion.ui.parts.history_rows import game_row
from companion.ui.parts.posters import use_poster
from companion.ui.parts.sending import send_night
from companion.ui.widgets.buttons import button, primary_button, tool_row
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import use_text_box
from companion.ui.widgets.frames import (
    TWO_COLUMNS_FROM,
    column,
    column_width,
    dialog_frame,
    header,
    page_frame,
    side_by_side,
)
from companion.ui.widgets.labels import heading
from companion.ui.widgets.layout import scrolling, stacked
from companion.ui.widgets.paged import Paged, bookmark_in
from companion.words.history import games_text
from companion.words.posters import night_poster

_WIDEST = 960


@component
def NightScreen(look: Look, nav: Navigator, services: Services, night: Night) -> ft.Control:
    words, palette, keeper = look.words, look.palette, services.keeper
    notebook, width, is_over = (
        keeper.notebook,
        column_width(look, _WIDEST),
        keeper.notebook.is_over(night),
    )
    written = notebook.title_and_note(night)
    shown = night_poster(words, night, keeper.roster, written, is_over, most_columns(width))
    card, sharing = use_poster(look, nav, shown, width, f"game-night-{night.date or 'undated'}")
    edit = partial(nav.open_dialog, _NoteDialog, keeper, night)
    send = partial(send_night, look, nav, services, night)
    recap = [
        card,
        *_ending(look, keeper, night, is_over),
        tool_row(
            palette, width, [*sharing, (words.say("Title and note"), ft.Icons.EDIT_OUTLINED, edit)]
        ),
        button(palette, words.say("Send this night"), send, icon=ft.Icons.SEND),
    ]
    wide = look.size[0] >= TWO_COLUMNS_FROM

    def rows() -> Iterator[ft.Control]:
        if not wide:
            yield stacked(*recap, spacing=6)
        yield heading(palette, games_text(words, len(night.games)))
        yield from (game_row(look, nav, keeper, game) for game in reversed(night.games))

    games = Paged(palette, rows, words.say("More games"), bookmark_in(nav))
    body = side_by_side(scrolling(recap, 6), column(games)) if wide else games
    top = header(look, nav, routes.HISTORY, words.say("Game night"))
    return page_frame(look, column(top, body), _WIDEST)


def _ending(look: Look, keeper: Keeper, night: Night, is_over: bool) -> list[ft.Control]:
    words, palette, close = look.words, look.palette, partial(keeper.notebook.close, night)
    if not night.is_going_on(keeper.now()):
        return []
    if is_over:
        return [
            button(
                palette,
                words.say("The night is not over"),
                partial(close, False),
                icon=ft.Icons.UNDO,
            )
        ]
    return [
        primary_button(
            palette, words.say("End the night"), close, words.say("And crown its champion")
        )
    ]


@component
def _NoteDialog(look: Look, nav: Navigator, keeper: Keeper, night: Night) -> ft.Control:
    words, palette, notebook = look.words, look.palette, keeper.notebook
    title, written = notebook.title_and_note(night)
    title_box, note_box = use_text_box(title), use_text_box(written)

    async def save() -> None:
        await nav.close_after(notebook.annotate(night, title_box.text, note_box.text))

    fields = [
        ft.Container(title_box.draw(palette, save, label=words.say("Title"), autofocus=True)),
        ft.Container(note_box.draw(palette, label=words.say("Note"), multiline=True, min_lines=3)),
    ]
    actions = [primary_button(palette, words.say("Save"), save, expand=True)]
    return dialog_frame(look, nav, words.say("Title and note"), fields, actions)
