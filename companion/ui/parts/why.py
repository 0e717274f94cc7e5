"""The rules behind one step, over whatever screen asked."""

from collections.abc import Sequence

import flet as ft

from companion.play.rulebook import Passage
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.passages import PassageCard
from companion.ui.widgets.component import component
from companion.ui.widgets.frames import dialog_frame


@component
def WhyDialog(look: Look, nav: Navigator, passages: Sequence[Passage]) -> ft.Control:
    words = look.words
    cards = [
        PassageCard(words, look.palette, passage, titled=passage is not passages[0])
        for passage in passages
    ]
    return dialog_frame(look, nav, words.pick(passages[0].title), cards)
