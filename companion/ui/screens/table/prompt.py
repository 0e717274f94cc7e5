"""The question that the pad answers."""

import flet as ft

from companion.keeper.scorer import Scorer
from companion.scoring.entry.mode import Question, Shortcut
from companion.scoring.table import Table
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.theme import Palette
from companion.ui.screens.table.record import record_if_at_once
from companion.ui.widgets.buttons import quick_button
from companion.ui.widgets.component import memoized
from companion.ui.widgets.labels import button_label, fitted, spoken
from companion.ui.widgets.layout import TOUCH, stacked
from companion.ui.widgets.room import Room
from companion.words.entry import question_text, shortcut_label
from companion.words.language import Words

_SHORTCUT_WIDTH = 88


def prompt(
    look: Look,
    nav: Navigator,
    scorer: Scorer,
    table: Table,
    question: Question,
    latest: str,
    room: Room,
) -> tuple[ft.Control, float]:
    """With its height."""
    words, palette = look.words, look.palette
    width, height = room.controls_width, room.grown(TOUCH + 4)
    asks, actions = question_text(words, table, question), list[ft.Control]()
    if question.shortcut:
        actions.append(_Shortcut(words, palette, nav, scorer, question.shortcut))
    across = width - 8 - _SHORTCUT_WIDTH * len(actions)
    down = height * (0.45 if latest else 1)
    said = [spoken(asks, fitted(asks, palette.text, (across, down), 18, bold=True), live=True)]
    if latest:
        news = fitted(latest, palette.muted, (across, height - down), 14)
        said.append(spoken(latest, news, live=True))
    asking = ft.Container(stacked(*said, spacing=0), expand=True, padding=ft.Padding.only(left=4))
    return ft.Row([asking, *actions], spacing=0, height=height), height


@memoized
def _Shortcut(
    words: Words, palette: Palette, nav: Navigator, scorer: Scorer, shortcut: Shortcut
) -> ft.Control:
    async def take() -> None:
        scorer.take(shortcut)
        await record_if_at_once(nav, scorer)

    label, room = shortcut_label(words, shortcut), (_SHORTCUT_WIDTH - 18, TOUCH - 6)
    return quick_button(
        palette,
        label,
        button_label(label, palette.text, room, 15),
        take,
        fill=palette.raised,
        width=_SHORTCUT_WIDTH,
        height=TOUCH,
    )
