"""A score sheet as it would come in."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import flet as ft

from companion.exchange.found import Caveat, FoundGame, Reading, Way
from companion.history.dates import is_undated
from companion.keeper.keeper import Keeper
from companion.ui.page.ambient import on_event
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.screens.data.cards import cancel_or, card, question, statement
from companion.ui.screens.data.sheet_choices import (
    column_rows,
    game_rows,
    sheet_chips,
    way_chips,
    way_labels,
)
from companion.ui.screens.data.transfer import Transfer
from companion.ui.screens.data.waiting import WaitingSheet
from companion.ui.widgets.buttons import button
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import date_field, use_text_box
from companion.ui.widgets.frames import column
from companion.ui.widgets.labels import heading, note, prose, spoken
from companion.ui.widgets.layout import GAP, scrolling, spaced, stacked
from companion.words.exchange import other_change_texts, player_texts, twin_text
from companion.words.history import games_text
from companion.words.reading import found_texts, own_game_texts, remark_texts

_GAMES_SHOWN, _MORE_AT_A_TIME, _TWINS_SHOWN = 4, 50, 30


@component
def SheetPreview(
    look: Look, nav: Navigator, keeper: Keeper, transfer: Transfer, preview: WaitingSheet
) -> ft.Control:
    words, palette, chosen = look.words, look.palette, preview.choices
    date_box, readings = use_text_box(), preview.readings

    async def dated() -> None:
        await transfer.choose_day(date_box.text)

    async def add(way: Way | None) -> None:
        await dated()
        # A date that was just typed can show that a game is here already.
        if (sheet := transfer.sheet) and not transfer.problem and _twins(sheet) <= _twins(preview):
            await transfer.add(next(r for r in sheet.readings if r.way == way))

    body = [heading(palette, preview.name), *sheet_chips(look, transfer, preview)]
    if preview.columns:
        body += game_rows(look, nav, keeper, transfer, preview)
    body += way_chips(look, transfer, preview)
    if len(readings) > 1:
        body += _both_ways(look, transfer, readings)
    elif readings:
        if preview.columns and (chosen.day or any(is_undated(g.at) for g in readings[0].games)):
            field = date_field(look, date_box, keeper.now().date(), dated, on_blur=on_event(dated))
            body.append(spaced(field, "date"))
        body += _against_the_history(look, keeper, transfer, preview)
        new = preview.plan.new_games if preview.plan else readings[0].games
        body.append(_Found(look, new, readings[0].remarks))
    if preview.columns:
        body += column_rows(look, nav, transfer, preview)
    ready = len(readings) == 1 and not transfer.working
    go = partial(add, readings[0].way) if ready else None
    games = games_text(words, len(preview.plan.new_games)) if preview.plan else ""
    return column(scrolling(body), cancel_or(look, transfer, words.say("Import"), go, games))


def _twins(sheet: WaitingSheet) -> set[str]:
    return {twin.old.id for twin in sheet.plan.twins} if sheet.plan else set()


def _against_the_history(
    look: Look, keeper: Keeper, transfer: Transfer, sheet: WaitingSheet
) -> list[ft.Control]:
    if sheet.plan is None:
        return []
    words, palette = look.words, look.palette
    parts: list[ft.Control] = []
    for twin in sheet.plan.twins[:_TWINS_SHOWN]:
        said = twin_text(words, twin.old, keeper.roster)
        labels = {True: words.say("Replace it"), False: words.say("Keep both")}
        chosen = twin.old.id in sheet.replacing
        parts.append(question(palette, said, labels, chosen, partial(transfer.settle, twin)))
    planned = replace(sheet.plan.preview(sheet.replacing), own_games=0)
    planned = replace(planned, alike=planned.alike - len(sheet.plan.twins) + planned.replaced)
    told = own_game_texts(words, sheet.readings[0].own_games)
    told += other_change_texts(words, planned) + player_texts(words, planned)
    return parts + [statement(palette, line) for line in told]


def _both_ways(look: Look, transfer: Transfer, readings: Sequence[Reading]) -> list[ft.Control]:
    words, palette = look.words, look.palette
    unclear = words.say("The sheet makes sense both ways. Which result is the right one?")
    parts: list[ft.Control] = [spoken(unclear, prose(unclear, palette.text, bold=True))]
    for reading in readings:
        label = words.say("Choose: {way}", way=way_labels(words)[reading.way or "per_round"])
        parts.append(button(palette, label, partial(transfer.choose, way=reading.way)))
        parts.append(_Found(look, reading.games, reading.remarks))
    return parts


@component
def _Found(look: Look, games: Sequence[FoundGame], remarks: Sequence[Caveat]) -> ft.Control:
    words, palette = look.words, look.palette
    shown, show = ft.use_state(_GAMES_SHOWN)
    told = remark_texts(words, [remark for remark in remarks if remark.kind != "running_totals"])
    parts = [note(palette, remark) for remark in told]
    parts += [card(palette, *found_texts(words, game)) for game in games[:shown]]
    if (more := len(games) - shown) > 0:
        parts.append(
            button(
                palette, words.say("and {n} more", n=more), partial(show, shown + _MORE_AT_A_TIME)
            )
        )
    return stacked(*parts, spacing=GAP)
