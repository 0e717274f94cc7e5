"""The question being asked, and the number pad that answers it."""

from functools import partial

import flet as ft

from companion.scoring.draft import Draft
from companion.scoring.refusal import Refusal, check_range
from companion.scoring.table import Table
from companion.ui.component import component, memoized
from companion.ui.fields import or_below, use_text_box, whole_number
from companion.ui.fitting import fit
from companion.ui.frames import dialog_frame
from companion.ui.table.desk import Desk
from companion.ui.theme import Palette
from companion.ui.visit import Visit
from companion.ui.widgets import (
    TARGET,
    Handler,
    button,
    pressable,
    primary_button,
    spoken,
    stacked,
    text,
)
from companion.words.scores import amount_question, short

_COLUMNS, _ROWS, _KEY_GAP = 6, 3, 5
_FIRST_TYPED = _COLUMNS * _ROWS - 1

PAD_HEIGHT = _ROWS * TARGET + (_ROWS - 1) * _KEY_GAP


def prompt(
    visit: Visit, desk: Desk, table: Table, draft: Draft, latest: str, width: float
) -> ft.Control:
    words, palette = visit.words, visit.palette
    actions: list[ft.Control] = []
    if (asked := draft.asked(table)) is not None:
        question = amount_question(words, table.unit, short(table.seat(asked).name))
        actions.append(button(palette, words.say("Sits out"), lambda: desk.sit_out(asked)))
    elif draft.awaits_winner(table):
        question = words.say("Who went out?")
        actions.append(button(palette, words.say("Nobody"), desk.nobody_won))
    else:
        question = words.say("Tap a player to change something")
    size, lines = fit(question, width - 110 * len(actions), TARGET, 17)
    said = [spoken(question, text(question, palette.text, size, bold=True, lines=lines), live=True)]
    if latest:
        said.append(spoken(latest, text(latest, palette.muted, 13, lines=1), live=True))
    asking = ft.Container(stacked(*said), expand=True, padding=ft.Padding.only(left=4))
    return ft.Row([asking, *actions], spacing=0, height=TARGET)


def pad(visit: Visit, desk: Desk, table: Table, draft: Draft) -> ft.Control:
    asked = draft.asked(table)
    keys = [
        _Key(visit.palette, desk, n, asked is not None, wins=n == 0 and table.shares_wins)
        for n in range(_FIRST_TYPED)
    ]
    more = None if asked is None else partial(visit.open_dialog, _AmountDialog, desk, table, asked)
    keys.append(_key(visit.palette, f"{_FIRST_TYPED}+", more))
    rows = (keys[start : start + _COLUMNS] for start in range(0, len(keys), _COLUMNS))
    return stacked(*(ft.Row(row, spacing=_KEY_GAP) for row in rows), spacing=_KEY_GAP)


@memoized
def _Key(palette: Palette, desk: Desk, amount: int, enabled: bool, wins: bool) -> ft.Control:
    return _key(palette, str(amount), partial(desk.enter, amount) if enabled else None, wins)


def _key(palette: Palette, label: str, on_press: Handler | None, wins: bool = False) -> ft.Control:
    face: ft.Control = text(label, palette.text if on_press else palette.line, 19, bold=True)
    if wins:
        cup = ft.Icon(ft.Icons.EMOJI_EVENTS, palette.accent if on_press else palette.line, 18)
        face = ft.Row([face, cup], spacing=2, tight=True)
    return pressable(palette, label, face, on_press, height=TARGET, expand=True)


@component
def _AmountDialog(visit: Visit, desk: Desk, table: Table, player: int) -> ft.Control:
    words, palette, definition = visit.words, visit.palette, table.definition
    box = use_text_box()
    error, set_error = ft.use_state("")

    async def enter() -> None:
        amount = or_below(whole_number(box.text), definition.min_amount)
        try:
            check_range(amount, definition.min_amount, definition.max_amount)
        except Refusal as refusal:
            set_error(visit.explain(refusal))
            await box.focus()
        else:
            visit.close_dialog()
            await desk.enter(amount)

    field = box.draw(
        palette,
        enter,
        label=words.say("Number"),
        error=error or None,
        keyboard_type=ft.KeyboardType.NUMBER,
        autofocus=True,
    )
    title = amount_question(words, table.unit, short(table.seat(player).name))
    done = primary_button(palette, words.say("OK"), enter, expand=True)
    return dialog_frame(visit, title, [field], [done])
