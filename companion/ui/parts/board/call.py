"""Who deals and who starts, large enough for the whole table."""

import flet as ft

from companion.scoring.bids import cards_each
from companion.scoring.draft import Draft
from companion.scoring.table import Table
from companion.ui.drawing.geometry import Box
from companion.ui.widgets.component import memoized
from companion.ui.widgets.labels import fitted, spoken
from companion.ui.widgets.layout import stacked
from companion.words.entry import deals_cards_text, threshold_text
from companion.words.language import Words
from companion.words.names import called

_ROOM_FOR_TWO_LINES, _ROOM_FOR_BOTH_SIDES = 52, 84
_TALLEST = 130


def turn_texts(words: Words, table: Table, draft: Draft) -> tuple[str, ...]:
    """Who deals, and then who is under another rule, or who starts if that is known."""
    dealer = called(table, draft.dealer(table))
    if table.definition.bidding:
        return (deals_cards_text(words, dealer, cards_each(table)),)
    deals = words.say("{name} deals", name=dealer)
    if barred := [s.player for s in table.seats if threshold_text(words, table, s.player)]:
        names = words.listed([called(table, player) for player in barred], most=2)
        return deals, f"{names}: {threshold_text(words, table, barred[0])}"
    if (starter := draft.starter(table)) is None:
        return (deals,)
    return deals, words.say("{name} starts", name=called(table, starter))


@memoized
def DealCall(
    box: Box, turns: tuple[str, ...], colors: tuple[str, str], both_sides: bool = False
) -> ft.Control:
    """For a `Stack`. With `both_sides`, those across the table have it the right way up too."""
    is_double = both_sides and box.height >= _ROOM_FOR_BOTH_SIDES
    width, height = box.width - 8, min(box.height / (1 + is_double) - 4 * is_double, _TALLEST)

    def lines() -> ft.Control:
        if len(turns) == 1 or height < _ROOM_FOR_TWO_LINES:
            said = " · ".join(turns)
            return fitted(said, colors[0], (width, height), 36, bold=True, centered=True)
        return stacked(
            fitted(turns[0], colors[0], (width, height * 0.6), 36, bold=True, centered=True),
            fitted(turns[1], colors[1], (width, height * 0.4), 22, centered=True),
            spacing=0,
        )

    drawn = lines()
    if is_double:
        between = min(box.height - 2 * height, 40)
        drawn = stacked(ft.RotatedBox(quarter_turns=2, content=lines()), drawn, spacing=between)
    return ft.Container(
        spoken(", ".join(turns), drawn), alignment=ft.Alignment.CENTER, **box.placed
    )
