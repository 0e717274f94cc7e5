"""The question that the pad answers."""

import flet as ft

from companion.scoring.draft import Draft
from companion.scoring.table import Table
from companion.ui.buttons import button
from companion.ui.fitting import fit
from companion.ui.labels import spoken, text
from companion.ui.layout import TARGET, stacked
from companion.ui.table.desk import Desk
from companion.ui.visit import Visit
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
        given = sum(n for player, n in draft.amounts.items() if player != asked)
        if definition.round_sum and draft.amounts and given <= definition.round_sum:
            due = definition.round_sum
            latest = words.say("{n} of {all} are left", n=due - given, all=due)
    elif draft.awaits_winner(table):
        question = words.say("Who went out?")
        actions.append(button(palette, words.say("Nobody"), desk.nobody_won))
    else:
        question = words.say("Tap a player to change something")
    size, lines = fit(question, width - 110 * len(actions), TARGET - 16 * bool(latest), 17)
    said = [spoken(question, text(question, palette.text, size, bold=True, lines=lines), live=True)]
    if latest:
        said.append(spoken(latest, text(latest, palette.muted, 13, lines=1), live=True))
    asking = ft.Container(stacked(*said), expand=True, padding=ft.Padding.only(left=4))
    return ft.Row([asking, *actions], spacing=0, height=TARGET)
