"""The question that the pad answers."""

import flet as ft

from companion.scoring.draft import Draft
from companion.scoring.table import Table
from companion.ui.buttons import button
from companion.ui.fitting import fit
from companion.ui.labels import spoken, text
from companion.ui.layout import TOUCH, stacked
from companion.ui.table.desk import Desk
from companion.ui.visit import Visit
from companion.words.language import Words
from companion.words.scores import amount_question, short


def prompt(
    visit: Visit, desk: Desk, table: Table, draft: Draft, latest: str, width: float
) -> ft.Control:
    words, palette, definition = visit.words, visit.palette, table.definition
    actions: list[ft.Control] = []
    if (asked := draft.asked(table)) is not None:
        question = amount_question(words, table.unit, short(table.seat(asked).name))
        if definition.sweep:
            actions.append(button(palette, words.say("Took all"), lambda: desk.sweep(asked)))
        else:
            actions.append(button(palette, words.say("Sits out"), lambda: desk.sit_out(asked)))
        latest = _progress(words, table, draft, asked) or latest
    elif draft.awaits_winner(table):
        question = words.say("Who went out?")
        actions.append(button(palette, words.say("Nobody"), desk.nobody_won))
    else:
        question = words.say("Tap a player to change something")
    size, lines = fit(question, width - 110 * len(actions), TOUCH - 16 * bool(latest), 17)
    said = [spoken(question, text(question, palette.text, size, bold=True, lines=lines), live=True)]
    if latest:
        said.append(spoken(latest, text(latest, palette.muted, 13, lines=1), live=True))
    asking = ft.Container(stacked(*said), expand=True, padding=ft.Padding.only(left=4))
    return ft.Row([asking, *actions], spacing=0, height=TOUCH)


def _progress(words: Words, table: Table, draft: Draft, asked: int) -> str:
    """What is being typed, as its seat may be scrolled out of sight; or what is left to give."""
    if draft.typed:
        total = table.seat(asked).score + draft.amounts.get(asked, 0)
        return words.say("{typed}, which makes {total}", typed=draft.typed, total=total)
    others, due = [n for p, n in draft.amounts.items() if p != asked], table.definition.round_sum
    if due is None or not others or due in others:
        return ""
    if sum(others) > due:
        return words.say("{n} too many so far", n=sum(others) - due)
    return words.say("{n} of {all} are left", n=due - sum(others), all=due)
