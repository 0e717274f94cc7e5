"""One night: its recap, and its games."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import flet as ft

from companion.history.nights import Night
from companion.keeper.keeper import Keeper
from companion.ui import APP_NAME
from companion.ui.page import routes
from companion.ui.page.files import save_file
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.theme import CREAM, FELT_SHADES, GOLD, ON_FELT_MUTED, RIM
from companion.ui.parts.history_rows import game_row
from companion.ui.widgets.buttons import Tool, primary_button, tool_row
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
from companion.ui.widgets.labels import heading, note, prose, spoken, text
from companion.ui.widgets.layout import scrolling, stacked
from companion.ui.widgets.paged import Paged, bookmark_in
from companion.words.history import champion_text, day_text, games_text, night_facts, recap_lines

_GAMES_IN_A_PICTURE, _GAMES_IN_A_TEXT = 6, 50


@dataclass(frozen=True)
class Recap:
    """A night in words, for a picture or a text."""

    title: str
    date: str
    champion: str
    facts: list[str]
    games: list[str]
    note: str

    @property
    def as_text(self) -> str:
        heading = ", ".join(filter(None, [self.title, self.date]))
        parts = "\n".join([heading, self.champion, *self.facts]), "\n".join(self.games), self.note
        return "\n\n".join(filter(None, parts))


@component
def NightScreen(look: Look, nav: Navigator, keeper: Keeper, night: Night) -> ft.Control:
    words, palette = look.words, look.palette
    done, set_done = ft.use_state("")
    shown = _recap(look, keeper, night, _GAMES_IN_A_PICTURE)
    # A redraw replaces the control, and only the latest can be captured.
    latest: ft.MutableRef[ft.Screenshot] = ft.use_ref()
    picture = latest.current = ft.Screenshot(content=_card(shown))

    async def copy() -> None:
        recap = _recap(look, keeper, night, _GAMES_IN_A_TEXT).as_text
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


def _recap(look: Look, keeper: Keeper, night: Night, most: int) -> Recap:
    words = look.words
    title, written = keeper.notebook.title_and_note(night)
    counted = [game for game in night.games if game.counts]
    games = recap_lines(words, counted[-most:], keeper.roster)
    if (more := len(counted) - most) > 0:
        games.append(words.say("and {n} more", n=more))
    champion = champion_text(words, night, keeper.roster, keeper.now())
    facts = night_facts(words, night, keeper.roster)
    return Recap(title, day_text(words, night.date), champion, facts, games, written)


def _card(recap: Recap) -> ft.Control:
    def lines(texts: list[str], color: str, size: float, bold: bool = False) -> list[ft.Control]:
        return [prose(line, color, size, bold=bold, centered=True) for line in texts if line]

    parts = stacked(
        *lines([recap.title], CREAM, 24, bold=True),
        *lines([recap.date], ON_FELT_MUTED if recap.title else CREAM, 16),
        ft.Icon(ft.Icons.EMOJI_EVENTS, GOLD, 52),
        *lines([recap.champion], GOLD, 21, bold=True),
        *lines(recap.facts, ON_FELT_MUTED, 14),
        ft.Divider(height=12, color="#44FFFFFF"),
        *lines(recap.games, CREAM, 15),
        *lines([recap.note and f"“{recap.note}”"], ON_FELT_MUTED, 15),
        ft.Container(
            text(APP_NAME, ON_FELT_MUTED, 11, centered=True), padding=ft.Padding.only(top=6)
        ),
        spacing=5,
    )
    return ft.Container(
        spoken(recap.as_text, parts),
        gradient=ft.RadialGradient(colors=list(FELT_SHADES), radius=1.2),
        border=ft.Border.all(6, RIM),
        border_radius=28,
        padding=16,
    )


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
