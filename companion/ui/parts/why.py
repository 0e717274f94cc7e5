"""The rules behind one step, over whatever screen asked."""

from collections.abc import Sequence

import flet as ft

from companion.play.rulebook import Passage
from companion.ui.page.visit import Visit
from companion.ui.parts.passages import PassageCard
from companion.ui.widgets.component import component
from companion.ui.widgets.frames import dialog_frame


@component
def WhyDialog(visit: Visit, passages: Sequence[Passage]) -> ft.Control:
    words = visit.words
    cards = [
        PassageCard(words, visit.palette, passage, titled=passage is not passages[0])
        for passage in passages
    ]
    return dialog_frame(visit, words.pick(passages[0].title), cards)
