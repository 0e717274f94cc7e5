"""The number pads: a key for each small count, or digits for any number."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

import flet as ft

from companion.keeper.scorer import Scorer
from companion.scoring.draft import Draft
from companion.scoring.entry import entry_mode
from companion.scoring.entry.keys import PadKey
from companion.scoring.entry.mode import EntryMode, Offer
from companion.scoring.points import shares_wins
from companion.scoring.refusal import Refusal, check_range
from companion.scoring.table import Table
from companion.ui.drawing.geometry import Box
from companion.ui.page.ambient import Handler
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.theme import Palette
from companion.ui.parts.board.felt import ROOM_FOR_A_PAD
from companion.ui.screens.table.record import record_if_at_once
from companion.ui.widgets.buttons import primary_button, quick_button
from companion.ui.widgets.component import component, memoized
from companion.ui.widgets.fields import keyboard_for, or_below, use_text_box, whole_number
from companion.ui.widgets.fitting import LINE_HEIGHT
from companion.ui.widgets.frames import dialog_frame
from companion.ui.widgets.labels import button_label, text
from companion.ui.widgets.layout import TOUCH
from companion.words.entry import offer_text
from companion.words.language import Words
from companion.words.names import called
from companion.words.scores import amount_question

_KEY_GAP = 4
_FIRST_TYPED = 17
# Wide enough for the rows of a phone's keys, or else upright for the middle of a felt.
_ROOM_FOR_SIX = 260

PAD_HEIGHT = 3 * TOUCH + 2 * _KEY_GAP
UPRIGHT_PAD = ROOM_FOR_A_PAD - 1, 5 * TOUCH


def pad(
    look: Look,
    nav: Navigator,
    scorer: Scorer,
    mode: EntryMode,
    draft: Draft,
    size: tuple[float, float],
) -> ft.Control:
    """Its keys seldom change, so showing it costs next to nothing."""
    table = mode.table
    if mode.pad == "choices":
        return _Choices(look.words, look.palette, nav, scorer, size, mode.offers(draft))
    if mode.pad == "digits":
        return _Digits(look.words, look.palette, scorer, size, table.definition.min_amount < 0)
    return _Counts(look.palette, nav, scorer, size, shares_wins(table.options))


@memoized
def _Choices(
    words: Words,
    palette: Palette,
    nav: Navigator,
    scorer: Scorer,
    size: tuple[float, float],
    offers: Sequence[Offer],
) -> ft.Control:
    rows = min(ceil(len(offers) / 4), 3) if size[1] < UPRIGHT_PAD[1] else ceil(len(offers) / 3)
    columns = ceil(len(offers) / rows)
    across, down = (size[0] + _KEY_GAP) / columns, (size[1] + _KEY_GAP) / rows
    boxes = (
        Box(n % columns * across, n // columns * down, across - _KEY_GAP, down - _KEY_GAP)
        for n in range(len(offers))
    )
    keys = [_Choice(words, palette, nav, scorer, *each) for each in zip(offers, boxes, strict=True)]
    return ft.Stack(keys, width=size[0], height=size[1])


@memoized
def _Choice(
    words: Words, palette: Palette, nav: Navigator, scorer: Scorer, offer: Offer, box: Box
) -> ft.Control:
    async def choose() -> None:
        scorer.enter(offer.value)
        await record_if_at_once(nav, scorer)

    label, room = offer_text(words, offer), (box.width - 6, box.height - 4)
    color = palette.line if offer.struck else palette.text
    size = 15 if offer.named else 26 if label.isdigit() else 18
    face = button_label(label, color, room, size)
    if offer.struck:
        face.style = ft.TextStyle(
            height=LINE_HEIGHT,
            decoration=ft.TextDecoration.LINE_THROUGH,
            decoration_color=palette.muted,
            decoration_thickness=2,
        )
    fill = palette.surface if offer.struck else palette.raised
    return quick_button(
        palette, label, face, None if offer.struck else choose, fill=fill, **box.placed
    )


@memoized
def _Counts(
    palette: Palette, nav: Navigator, scorer: Scorer, size: tuple[float, float], zero_wins: bool
) -> ft.Control:
    def type_it() -> None:
        game = scorer.game
        if (asked := entry_mode(game.table).asked(scorer.draft(game))) is not None:
            nav.open_dialog(_AmountDialog, scorer, game.table, asked)

    keys = [_Key(str(n), partial(scorer.enter, n)) for n in range(_FIRST_TYPED)]
    if zero_wins:
        cup = ft.Icon(ft.Icons.EMOJI_EVENTS, palette.accent, 16)
        face = ft.Row([text("0", palette.text, 19, bold=True), cup], spacing=2, tight=True)
        keys[0] = keys[0]._replace(face=face)
    columns = 6 if size[0] >= _ROOM_FOR_SIX and size[1] < UPRIGHT_PAD[1] else 4
    last = _Key(f"{_FIRST_TYPED}+", type_it, span=1 if columns == 6 else 3)
    return _laid_out(palette, [*keys, last], columns, size)


@memoized
def _Digits(
    words: Words, palette: Palette, scorer: Scorer, size: tuple[float, float], signed: bool
) -> ft.Control:
    def key(label: str, pressed: PadKey, face: ft.Control | None = None, span: int = 1) -> _Key:
        return _Key(label, partial(scorer.press, pressed), face, span)

    digit = [key(str(n), n) for n in range(10)]
    erase = key(words.say("Erase"), "erase", ft.Icon(ft.Icons.BACKSPACE_OUTLINED, palette.text))
    sign = [key(words.say("Minus"), "sign", text("+/−", palette.text, 19, bold=True))] * signed
    rest, onward = words.say("The rest get 0"), words.say("Next")
    if size[1] < UPRIGHT_PAD[1]:
        keys = [*digit[1:4], key(rest, "rest", span=2)]
        keys += [*digit[4:7], *sign, erase._replace(span=2 - signed)]
        return _laid_out(palette, [*keys, *digit[7:], digit[0], key(onward, "next")], 5, size)
    keys = [*digit[1:], *sign, digit[0]._replace(span=2 - signed), erase]
    return _laid_out(palette, [*keys, key(rest, "rest", span=2), key(onward, "next")], 3, size)


class _Key(NamedTuple):
    """A key, which shows its `label` unless it has a `face`, and is `span` columns wide."""

    label: str
    on_press: Handler
    face: ft.Control | None = None
    span: int = 1


def _laid_out(
    palette: Palette, keys: list[_Key], columns: int, size: tuple[float, float]
) -> ft.Control:
    across = (size[0] + _KEY_GAP) / columns
    down = (size[1] + _KEY_GAP) / (sum(key.span for key in keys) // columns)
    drawn, cell = [], 0
    for label, on_press, face, span in keys:
        row, column = divmod(cell, columns)
        box = Box(column * across, row * down, span * across - _KEY_GAP, down - _KEY_GAP)
        room, is_number = (box.width - 6, box.height - 4), label[0].isdigit()
        face = face or button_label(label, palette.text, room, 22 if is_number else 16)
        fill = palette.raised if is_number else palette.surface
        drawn.append(quick_button(palette, label, face, on_press, fill=fill, **box.placed))
        cell += span
    return ft.Stack(drawn, width=size[0], height=size[1])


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
    title = amount_question(words, table.unit, called(table, player))
    done = primary_button(palette, words.say("OK"), enter, expand=True)
    return dialog_frame(look, nav, title, [field], [done])
