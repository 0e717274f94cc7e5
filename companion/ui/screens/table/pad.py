"""The number pads: a key for each small count, or digits for any number."""

from functools import partial

import flet as ft

from companion.keeper.scorer import Scorer
from companion.scoring.draft import Draft
from companion.scoring.entry.keys import PadKey
from companion.scoring.entry.mode import EntryMode
from companion.scoring.points import shares_wins
from companion.scoring.refusal import Refusal, check_range
from companion.scoring.table import Table
from companion.ui.page.ambient import Handler
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.theme import Palette
from companion.ui.widgets.buttons import button, pressable, primary_button
from companion.ui.widgets.component import component, memoized
from companion.ui.widgets.fields import keyboard_for, or_below, use_text_box, whole_number
from companion.ui.widgets.frames import column, dialog_frame
from companion.ui.widgets.labels import text
from companion.ui.widgets.layout import TOUCH, stacked
from companion.words.language import Words
from companion.words.scores import amount_question, short

_COLUMNS, _ROWS, _KEY_GAP = 6, 3, 5
_FIRST_TYPED = _COLUMNS * _ROWS - 1

PAD_HEIGHT = _ROWS * TOUCH + (_ROWS - 1) * _KEY_GAP


def pad(look: Look, nav: Navigator, scorer: Scorer, mode: EntryMode, draft: Draft) -> ft.Control:
    words, palette, table, asked = look.words, look.palette, mode.table, mode.asked(draft)
    if mode.pad == "digits":
        return _Digits(words, palette, scorer, asked is not None, table.definition.min_amount < 0)
    keys = [
        _Count(palette, scorer, n, asked is not None, wins=n == 0 and shares_wins(table.options))
        for n in range(_FIRST_TYPED)
    ]
    more = None if asked is None else partial(nav.open_dialog, _AmountDialog, scorer, table, asked)
    return _in_rows([*keys, _key(palette, f"{_FIRST_TYPED}+", more)], _COLUMNS)


@memoized
def _Count(palette: Palette, scorer: Scorer, amount: int, enabled: bool, wins: bool) -> ft.Control:
    press = partial(scorer.enter, amount) if enabled else None
    if not wins:
        return _key(palette, str(amount), press)
    cup = ft.Icon(ft.Icons.EMOJI_EVENTS, palette.accent if enabled else palette.line, 18)
    face = ft.Row([_printed(palette, str(amount), enabled), cup], spacing=2, tight=True)
    return _key(palette, str(amount), press, face)


@memoized
def _Digits(
    words: Words, palette: Palette, scorer: Scorer, enabled: bool, signed: bool
) -> ft.Control:
    def press(key: PadKey) -> Handler | None:
        return partial(scorer.press, key) if enabled else None

    digit = [_key(palette, str(n), press(n)) for n in range(10)]
    eraser = ft.Icon(ft.Icons.BACKSPACE_OUTLINED, palette.text if enabled else palette.line)
    others = [_key(palette, words.say("Erase"), press("erase"), eraser), digit[0]]
    if signed:
        sign = _printed(palette, "+/−", enabled)
        others.insert(1, _key(palette, words.say("Minus"), press("sign"), sign))
    parts = [
        ft.Container(_in_rows(digit[1:], 3), expand=3),
        column(*others, spacing=_KEY_GAP),
        button(palette, words.say("Next"), press("next"), height=PAD_HEIGHT, width=76),
    ]
    return ft.Row(parts, spacing=_KEY_GAP, height=PAD_HEIGHT)


def _in_rows(keys: list[ft.Control], columns: int) -> ft.Control:
    rows = (keys[start : start + columns] for start in range(0, len(keys), columns))
    return stacked(*(ft.Row(row, spacing=_KEY_GAP) for row in rows), spacing=_KEY_GAP)


def _key(
    palette: Palette, label: str, on_press: Handler | None, face: ft.Control | None = None
) -> ft.Control:
    face = face or _printed(palette, label, on_press is not None)
    return pressable(palette, label, face, on_press, height=TOUCH, expand=True)


def _printed(palette: Palette, label: str, enabled: bool) -> ft.Control:
    return text(label, palette.text if enabled else palette.line, 19, bold=True)


@component
def _AmountDialog(
    look: Look, nav: Navigator, scorer: Scorer, table: Table, player: int
) -> ft.Control:
    words, palette, definition = look.words, look.palette, table.definition
    box = use_text_box()
    error, set_error = ft.use_state("")

    async def enter() -> None:
        amount = or_below(whole_number(box.text), definition.min_amount)
        try:
            check_range(amount, definition.min_amount, definition.max_amount)
        except Refusal as refusal:
            set_error(look.explain(refusal))
            await box.focus()
        else:
            nav.close_dialog()
            scorer.enter(amount)

    field = box.draw(
        palette,
        enter,
        label=words.say("Number"),
        error=error or None,
        keyboard_type=keyboard_for(definition.min_amount),
        autofocus=True,
    )
    title = amount_question(words, table.unit, short(table.seat(player).name))
    done = primary_button(palette, words.say("OK"), enter, expand=True)
    return dialog_frame(look, nav, title, [field], [done])
