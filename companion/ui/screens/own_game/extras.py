"""What the form keeps folded: teams, a limit and named keys."""

from functools import partial

import flet as ft

from companion.scoring.definition import MAX_KEYS
from companion.scoring.points import OUT_AT
from companion.ui.page.look import Look
from companion.ui.parts.options import option_rows
from companion.ui.screens.own_game.form import KeyLine, OwnForm
from companion.ui.widgets.buttons import button, icon_button, menu_row
from companion.ui.widgets.fields import small_field, switch, toggle
from companion.ui.widgets.labels import heading, note
from companion.ui.widgets.layout import spaced, stacked


def extra_rows(look: Look, form: OwnForm) -> list[ft.Control]:
    words, palette = look.words, look.palette
    if form.based_on or form.unit == "lives":
        return _keys(look, form) if form.can_have_keys else []
    if not form.is_unfolded:
        unfold = partial(form.set, "is_unfolded", True)
        return [
            menu_row(
                palette, words.say("Teams, a limit or named keys"), ft.Icons.UNFOLD_MORE, unfold
            )
        ]
    teams = words.say("In teams"), words.say("A team has one score. Setup chooses who is in which")
    rows = [switch(palette, *teams, form.teams, partial(form.set, "teams", not form.teams))]
    if form.counting == "lowest":
        limit = words.say("Out at a limit"), words.say("The last one in wins")
        rows.append(switch(palette, *limit, form.has_a_limit, form.toggle_the_limit))
        rows += option_rows(look, form, [OUT_AT.key] if form.has_a_limit else [])
    else:
        rows.append(note(palette, words.say("To be out at a limit, let the lowest win.")))
    return rows + _keys(look, form)


def _keys(look: Look, form: OwnForm) -> list[ft.Control]:
    words, palette = look.words, look.palette

    def row(number: int, line: KeyLine) -> ft.Control:
        name = line.name.draw(palette, label=words.say("Key {n}", n=number))
        points = small_field(
            look,
            line.points,
            words.say("Points of key {n}", n=number),
            60,
            ft.KeyboardType.TEXT,
            hint_text="5",
        )
        ends = words.say("Key {n} ends the deal", n=number)
        parts = [
            ft.Container(name, expand=True),
            points,
            toggle(
                palette,
                ends,
                [ft.Icons.FLAG],
                palette.accent,
                line.ends_the_deal,
                partial(form.toggle_ending, line),
            ),
            icon_button(
                palette,
                words.say("Remove key {n}", n=number),
                ft.Icons.CLOSE,
                partial(form.remove_key, line),
            ),
        ]
        return spaced(ft.Row(parts, spacing=4), line.id)

    about = words.say(
        "With keys, points are given by tapping a player and a key, at any time in a deal. "
        "A key with the flag also ends the deal."
    )
    add = form.add_key if len(form.keys) < MAX_KEYS else None
    return [
        heading(palette, words.say("Named keys")),
        note(palette, about),
        ft.Container(stacked(*(row(*each) for each in enumerate(form.keys, 1))), key="keys"),
        button(palette, words.say("Add a key"), add, icon=ft.Icons.ADD),
    ]
