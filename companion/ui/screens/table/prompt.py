"""The question that the pad answers."""

from functools import partial

import flet as ft

from companion.keeper.scorer import Scorer
from companion.scoring.entry.mode import Question
from companion.scoring.table import Table
from companion.ui.page.look import Look
from companion.ui.widgets.buttons import button
from companion.ui.widgets.fitting import fit
from companion.ui.widgets.labels import spoken, text
from companion.ui.widgets.layout import TOUCH, stacked
from companion.words.entry import question_text, shortcut_label


def prompt(
    look: Look, scorer: Scorer, table: Table, question: Question, latest: str, width: float
) -> ft.Control:
    words, palette = look.words, look.palette
    asks, actions = question_text(words, table, question), list[ft.Control]()
    if question.shortcut:
        take = partial(scorer.take, question.shortcut, question.player)
        actions.append(button(palette, shortcut_label(words, question.shortcut), take))
    size, lines = fit(asks, width - 110 * len(actions), TOUCH - 16 * bool(latest), 17)
    said = [spoken(asks, text(asks, palette.text, size, bold=True, lines=lines), live=True)]
    if latest:
        said.append(spoken(latest, text(latest, palette.muted, 13, lines=1), live=True))
    asking = ft.Container(stacked(*said), expand=True, padding=ft.Padding.only(left=4))
    return ft.Row([asking, *actions], spacing=0, height=TOUCH)
