"""A score sheet as it would come in."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import flet as ft

from companion.exchange.sheets.sheet import Reading, SheetGame, Way
from companion.exchange.text import MAC, WINDOWS, could_be_either
from companion.history.dates import date_of, is_undated
from companion.keeper.keeper import Keeper
from companion.scoring.standings import standings
from companion.ui.page.ambient import on_event
from companion.ui.page.look import Look
from companion.ui.screens.data.cards import cancel_or, card, question, statement
from companion.ui.screens.data.transfer import Transfer
from companion.ui.screens.data.waiting import WaitingSheet
from companion.ui.widgets.buttons import button
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import chip, chips, date_field, use_text_box
from companion.ui.widgets.frames import column
from companion.ui.widgets.labels import heading, note, prose, spoken
from companion.ui.widgets.layout import scrolling
from companion.words.events import standing_text
from companion.words.exchange import other_change_texts, player_texts, remark_texts, twin_text
from companion.words.history import day_text, games_text
from companion.words.language import Words
from companion.words.scores import rounds_text, scores_text

_GAMES_SHOWN, _TWINS_SHOWN = 5, 30


@component
def SheetPreview(
    look: Look, keeper: Keeper, transfer: Transfer, preview: WaitingSheet
) -> ft.Control:
    words, palette, chosen = look.words, look.palette, preview.choices
    date_box, readings = use_text_box(), preview.readings

    def option(label: str, selected: bool, **changes: object) -> ft.Control:
        return chip(palette, label, selected, partial(transfer.choose, **changes))

    async def dated() -> None:
        await transfer.choose_day(date_box.text)

    async def add(way: Way) -> None:
        await dated()
        # A date that was just typed can show that a game is here already.
        if (sheet := transfer.sheet) and not transfer.problem and _twins(sheet) <= _twins(preview):
            await transfer.add(next(r for r in sheet.readings if r.way == way))

    kinds = keeper.definitions.values()
    body = [
        heading(palette, preview.name),
        chips([option(words.pick(g.names), g == chosen.definition, definition=g) for g in kinds]),
    ]
    if preview.encoding in (WINDOWS, MAC) and could_be_either(preview.content):
        body += _encodings(look, transfer, preview.encoding)
    if len(readings) > 1:
        body += _both_ways(look, transfer, readings)
    else:
        read_as = readings[0].way if readings else chosen.way
        ways = [option(label, way == read_as, way=way) for way, label in _ways(words).items()]
        if chosen.month_first or any(m.kind == "day_first" for r in readings for m in r.remarks):
            label = words.say("The month comes first")
            ways.append(option(label, chosen.month_first, month_first=not chosen.month_first))
        body += [note(palette, words.say("What the numbers are:")), chips(ways)]
        if chosen.day or any(is_undated(game.at) for r in readings for game in r.games):
            field = date_field(look, date_box, keeper.now().date(), dated, on_blur=on_event(dated))
            body.append(ft.Container(field, padding=ft.Padding.only(top=6), key="date"))
        body += _against_the_history(look, keeper, transfer, preview)
        body += _result(look, readings[0]) if readings else []
    ready = len(readings) == 1 and not transfer.working
    go = partial(add, readings[0].way) if ready else None
    games = games_text(words, preview.plan.new_games) if preview.plan else ""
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
    planned = replace(sheet.plan.preview(sheet.replacing), alike=0)
    told = other_change_texts(words, planned) + player_texts(words, planned)
    return parts + [statement(palette, line) for line in told]


def _encodings(look: Look, transfer: Transfer, chosen: str) -> list[ft.Control]:
    words, palette = look.words, look.palette
    labels = {WINDOWS: words.say("Saved on Windows"), MAC: words.say("Saved on a Mac")}
    each = [
        chip(palette, label, encoding == chosen, partial(transfer.read_as, encoding))
        for encoding, label in labels.items()
    ]
    return [note(palette, words.say("If the names look wrong, try the other:")), chips(each)]


def _both_ways(look: Look, transfer: Transfer, readings: Sequence[Reading]) -> list[ft.Control]:
    words, palette = look.words, look.palette
    unclear = words.say("The sheet makes sense both ways. Which result is the right one?")
    parts: list[ft.Control] = [spoken(unclear, prose(unclear, palette.text, bold=True))]
    for reading in readings:
        label = words.say("Choose: {way}", way=_ways(words)[reading.way])
        parts.append(button(palette, label, partial(transfer.choose, way=reading.way)))
        parts += _result(look, reading)
    return parts


def _ways(words: Words) -> dict[Way, str]:
    return {"per_round": words.say("Each round’s scores"), "running": words.say("Running totals")}


def _result(look: Look, reading: Reading) -> list[ft.Control]:
    words, palette = look.words, look.palette
    remarks = [remark for remark in reading.remarks if remark.kind != "running_totals"]
    parts = [_game(look, game) for game in reading.games[:_GAMES_SHOWN]]
    if (more := len(reading.games) - _GAMES_SHOWN) > 0:
        parts.append(note(palette, words.say("and {n} more", n=more)))
    return parts + [note(palette, remark) for remark in remark_texts(words, remarks)]


def _game(look: Look, game: SheetGame) -> ft.Control:
    words, palette, table = look.words, look.palette, game.table
    in_play = table.counts_lives and table.status == "playing"
    outcome = words.say("In play") if in_play else standing_text(words, table)
    day = day_text(words, date_of(game.at))
    about = f"{day} · {rounds_text(words, table.rounds)}"
    scores = scores_text(
        words, table.unit, [(row.seat.name, row.score) for row in standings(table)]
    )
    return card(palette, outcome, scores, about)
