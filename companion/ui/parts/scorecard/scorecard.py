"""Every round, newest first, under a row of names and scores."""

from collections.abc import Callable, Iterator
from functools import partial

import flet as ft

from companion.keeper.scorer import Scorer
from companion.scoring.game import Game
from companion.scoring.log import Round
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.scorecard.columns import Columns
from companion.ui.parts.scorecard.editor import edit_step
from companion.ui.parts.scorecard.rows import StepRow, names_row
from companion.ui.widgets.buttons import icon_button
from companion.ui.widgets.component import component
from companion.ui.widgets.frames import column
from companion.ui.widgets.labels import note, spoken, text
from companion.ui.widgets.layout import stacked
from companion.ui.widgets.paged import Paged, bookmark_in


@component
def Scorecard(
    look: Look,
    nav: Navigator,
    scorer: Scorer,
    game: Game,
    width: float,
    above: ft.Control | None = None,
) -> ft.Control:
    """The names stay in view, unless there is something `above` them to scroll past."""
    words, palette = look.words, look.palette
    page, set_page = ft.use_state(0)
    edit = ft.use_memo(lambda: partial(edit_step, nav, scorer), [])
    columns = Columns.within(game.table, width, page)
    if game.has_scores and not any(isinstance(step.event, Round) for step in game.steps):
        hint = words.say("There are only totals. Tap their line to correct them.")
    elif game.steps:
        hint = words.say("Tap a round to correct or delete it.")
    else:
        hint = words.say("No rounds yet. Go back to the table to record the first.")
    head = [note(palette, hint), names_row(words, palette, columns, game.table)]

    def rows() -> Iterator[ft.Control]:
        if above:
            yield stacked(above, *head, spacing=8)
        for step in reversed(game.steps):
            yield ft.Container(StepRow(words, palette, columns, step, edit), key=step.entry.id)

    parts = [
        *([] if above else head),
        Paged(palette, rows, words.say("Earlier rounds"), bookmark_in(nav), spacing=3),
    ]
    if columns.pages > 1:
        parts.append(_pager(look, columns, set_page))
    return column(*parts, spacing=6)


def _pager(look: Look, columns: Columns, turn_to: Callable[[int], None]) -> ft.Control:
    words, palette = look.words, look.palette
    first = columns.seated.index(columns.shown[0]) + 1
    last = first + len(columns.shown) - 1
    where = words.say(
        "Players {first}–{last} of {all}", first=first, last=last, all=len(columns.seated)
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
