"""Passing a poster on, as a picture or as text."""

import flet as ft

from companion.history.dates import date_of
from companion.history.summary import summarize
from companion.keeper.keeper import Keeper
from companion.scoring.game import Game
from companion.ui.drawing.poster import poster_card
from companion.ui.page.files import save_file
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.widgets.buttons import Tool, tool_row
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import use_text_box
from companion.ui.widgets.frames import dialog_frame, dialog_width
from companion.ui.widgets.labels import note
from companion.words.posters import Poster, game_poster


def use_poster(
    look: Look, nav: Navigator, poster: Poster, width: float, file_name: str
) -> tuple[ft.Control, list[Tool]]:
    """Its card, and the tools that share it. `file_name` holds nothing that a user has typed."""
    words = look.words
    is_copied, set_copied = ft.use_state(False)
    # A redraw replaces the control, and only the latest can be captured.
    latest: ft.MutableRef[ft.Screenshot] = ft.use_ref()
    picture = latest.current = ft.Screenshot(content=poster_card(poster, width))

    async def copy() -> None:
        try:
            await ft.Clipboard().set(poster.as_text)
        except RuntimeError:
            nav.open_dialog(_TextDialog, poster.as_text)
        else:
            set_copied(True)

    async def save() -> None:
        await save_file(
            f"{file_name}.png", await (latest.current or picture).capture(pixel_ratio=3.0)
        )

    copying = words.say("Copied") if is_copied else words.say("Copy as text")
    return picture, [
        (words.say("Save as picture"), ft.Icons.IMAGE_OUTLINED, save),
        (copying, ft.Icons.CHECK if is_copied else ft.Icons.CONTENT_COPY, copy),
    ]


@component
def ShareResultDialog(look: Look, nav: Navigator, keeper: Keeper, game: Game) -> ft.Control:
    poster, width = game_poster(look.words, summarize(game), keeper.roster), dialog_width(look)
    card, tools = use_poster(
        look, nav, poster, width, f"game-{date_of(game.played_at) or 'undated'}"
    )
    actions = [ft.Container(tool_row(look.palette, width, tools), expand=True)]
    return dialog_frame(look, nav, look.words.say("Share the result"), [card], actions)


@component
def _TextDialog(look: Look, nav: Navigator, said: str) -> ft.Control:
    """Where the browser keeps the clipboard to itself."""
    words = look.words
    field = use_text_box(said).draw(look.palette, multiline=True, read_only=True, autofocus=True)
    hint = note(look.palette, words.say("The app may not copy here, so copy it yourself."))
    return dialog_frame(look, nav, words.say("Copy as text"), [hint, field])
