"""Every round, newest first, under a row of names and scores that stays in view."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.scoring.game import Game
from companion.ui import routes
from companion.ui.component import component
from companion.ui.frames import column, header, page_frame
from companion.ui.sheet.columns import Columns
from companion.ui.sheet.editor import edit_step
from companion.ui.sheet.rows import ROW_HEIGHT, StepRow, names_row
from companion.ui.table.tools import undo_and_redo
from companion.ui.visit import Visit
from companion.ui.widgets import MARGIN, button, icon_button, note, spoken, text
from companion.words.events import latest_text

_PAGE = 40
_WIDEST = 1100


@component
def SheetScreen(visit: Visit, game: Game) -> ft.Control:
    words, palette = visit.words, visit.palette
    shown, set_shown = ft.use_state(_PAGE)
    page, set_page = ft.use_state(0)
    edit = ft.use_memo(lambda: partial(edit_step, visit, game.id), [])
    room = min(visit.size[0] - 2 * MARGIN, _WIDEST)
    columns = Columns.within(game.table, room, page)

    def show_more() -> None:
        set_shown(shown + _PAGE)

    def scrolled(event: ft.OnScrollEvent) -> None:
        if event.pixels > event.max_scroll_extent - 5 * ROW_HEIGHT:
            show_more()

    rows: list[ft.Control] = [
        ft.Container(StepRow(words, palette, columns, step, edit), key=step.entry.id)
        for step in reversed(game.steps[-shown:])
    ]
    if more := shown < len(game.steps):
        rows.append(button(palette, words.say("Earlier rounds"), show_more))
    rounds = ft.ListView(rows, spacing=3, expand=True, on_scroll=scrolled if more else None)
    tools = [icon_button(palette, *tool) for tool in undo_and_redo(visit, game)]
    top = header(
        visit,
        routes.table(game.id),
        words.say("Scores"),
        latest_text(words, game),
        ft.Row(tools, spacing=0),
    )
    if game.steps:
        hint = words.say("Tap a round to correct or delete it.")
    else:
        hint = words.say("No rounds yet. Go back to the table to record the first.")
    parts = [top, note(palette, hint), names_row(words, palette, columns, game.table), rounds]
    if columns.pages > 1:
        parts.append(_pager(visit, columns, set_page))
    return page_frame(visit, column(*parts, spacing=6), _WIDEST)


def _pager(visit: Visit, columns: Columns, turn_to: Callable[[int], None]) -> ft.Control:
    words, palette = visit.words, visit.palette
    first = list(columns.names).index(columns.shown[0]) + 1
    last = first + len(columns.shown) - 1
    where = words.say(
        "Players {first}–{last} of {all}", first=first, last=last, all=len(columns.names)
    )

    def turn(label: str, icon: ft.IconData, by: int) -> ft.Control:
        press = partial(turn_to, columns.page + by)
        return icon_button(palette, label, icon, press, fill=palette.raised)

    parts = [
        turn(words.say("Previous players"), ft.Icons.CHEVRON_LEFT, -1),
        spoken(where, text(where, palette.text, bold=True), live=True),
        turn(words.say("Next players"), ft.Icons.CHEVRON_RIGHT, 1),
    ]
    return ft.Row(parts, spacing=20, alignment=ft.MainAxisAlignment.CENTER)
