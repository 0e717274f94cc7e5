"""One night: its recap, and its games."""

from collections.abc import Iterator
from functools import partial

import flet as ft

from companion.history.nights import Night
from companion.keeper.keeper import Keeper
from companion.ui.page import routes
from companion.ui.page.files import save_file
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.services import Services
from companion.ui.parts.history_rows import game_row
from companion.ui.parts.recap import recap_card, recap_of
from companion.ui.parts.sending import send_night
from companion.ui.widgets.buttons import Tool, button, primary_button, tool_row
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
from companion.ui.widgets.labels import heading, note
from companion.ui.widgets.layout import scrolling, stacked
from companion.ui.widgets.paged import Paged, bookmark_in
from companion.words.history import games_text

_GAMES_IN_A_TEXT = 50


@component
def NightScreen(look: Look, nav: Navigator, services: Services, night: Night) -> ft.Control:
    words, palette, keeper = look.words, look.palette, services.keeper
    done, set_done = ft.use_state("")
    written = keeper.notebook.title_and_note(night)
    told = partial(recap_of, words, night, keeper.roster, written, keeper.now())
    shown = told()
    # A redraw replaces the control, and only the latest can be captured.
    latest: ft.MutableRef[ft.Screenshot] = ft.use_ref()
    picture = latest.current = ft.Screenshot(content=recap_card(shown))

    async def copy() -> None:
        recap = told(_GAMES_IN_A_TEXT).as_text
        try:
            await ft.Clipboard().set(recap)
        except RuntimeError:
            nav.open_dialog(_TextDialog, recap)
        else:
            set_done(words.say("The recap is copied."))

    async def save() -> None:
        content = await (latest.current or picture).capture(pixel_ratio=3.0)
        await save_file(f"game-night-{night.date or 'undated'}.png", content)

    edit = partial(nav.open_dialog, _NoteDialog, keeper, night)
    tools: list[Tool] = [
        (words.say("Title and note"), ft.Icons.EDIT_OUTLINED, edit),
        (words.say("Copy as text"), ft.Icons.CONTENT_COPY, copy),
        (words.say("Save as picture"), ft.Icons.IMAGE_OUTLINED, save),
    ]
    recap = [
        picture,
        tool_row(palette, column_width(look, 960), tools),
        button(
            palette,
            words.say("Send this night"),
            partial(send_night, look, nav, services, night),
            icon=ft.Icons.SEND,
        ),
        *([note(palette, done)] if done else []),
    ]
    wide = look.size[0] >= TWO_COLUMNS_FROM

    def rows() -> Iterator[ft.Control]:
        if not wide:
            yield stacked(*recap, spacing=6)
        yield heading(palette, games_text(words, len(night.games)))
        yield from (game_row(look, nav, keeper, game) for game in reversed(night.games))

    games = Paged(palette, rows, words.say("More games"), bookmark_in(nav))
    body = side_by_side(scrolling(recap, 6), column(games)) if wide else games
    top = header(look, nav, routes.HISTORY, shown.title or shown.date)
    return page_frame(look, column(top, body), widest=960)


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


@component
def _TextDialog(look: Look, nav: Navigator, recap: str) -> ft.Control:
    """Where the browser keeps the clipboard to itself."""
    words = look.words
    field = use_text_box(recap).draw(look.palette, multiline=True, read_only=True, autofocus=True)
    hint = note(look.palette, words.say("The app may not copy here, so copy it yourself."))
    return dialog_frame(look, nav, words.say("Copy as text"), [hint, field])
