"""The rules behind one step, over whatever screen asked."""

from collections.abc import Sequence

import flet as ft

from companion.play.rulebook import Passage
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.passages import passage_cards
from companion.ui.widgets.component import component
from companion.ui.widgets.frames import dialog_frame


@component
def WhyDialog(look: Look, nav: Navigator, passages: Sequence[Passage]) -> ft.Control:
    cards = passage_cards(look, passages, first_titled=False)
    return dialog_frame(look, nav, look.words.pick(passages[0].title), cards)
