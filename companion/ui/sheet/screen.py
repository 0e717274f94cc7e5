"""Every round, newest first, under a row of names and scores that stays in view."""

from functools import partial

import flet as ft

from companion.scoring.game import Game
from companion.ui import routes
from companion.ui.component import component
from companion.ui.frames import column, header, page_frame
from companion.ui.sheet.editor import edit_step
from companion.ui.sheet.rows import ROW_HEIGHT, Columns, StepRow, names_row
from companion.ui.table.tools import undo_and_redo
from companion.ui.visit import Visit
from companion.ui.widgets import MARGIN, STRETCH, button, icon_button, note
from companion.words.events import latest_text

_PAGE = 40
_WIDEST = 1100


@component
def SheetScreen(visit: Visit, game: Game) -> ft.Control:
    words, palette = visit.words, visit.palette
    shown, set_shown = ft.use_state(_PAGE)
    edit = ft.use_memo(lambda: partial(edit_step, visit, game.id), [])
    room = min(visit.size[0] - 2 * MARGIN, _WIDEST)
    columns = Columns.within(game.table, room)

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
    sheet = ft.Column(
        [names_row(words, palette, columns, game.table), rounds],
        spacing=4,
        horizontal_alignment=STRETCH,
        width=columns.width,
    )
    sideways = ft.ScrollMode.ALWAYS if columns.scrolls else None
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
    body = ft.Row([sheet], scroll=sideways, vertical_alignment=STRETCH, expand=True)
    return page_frame(visit, column(top, note(palette, hint), body), _WIDEST)
