"""A score sheet as it would come in."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.exchange.sheets.sheet import Reading, SheetGame, Way
from companion.exchange.text import MAC, WINDOWS
from companion.history.dates import date_of, is_undated
from companion.keeper.keeper import Keeper
from companion.scoring.standings import standings
from companion.ui.page.ambient import on_event
from companion.ui.page.look import Look
from companion.ui.screens.data.transfer import Preview, Transfer
from companion.ui.widgets.buttons import button, primary_button
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import chip, chips, date_field, use_text_box
from companion.ui.widgets.frames import column
from companion.ui.widgets.labels import heading, note, prose, spoken
from companion.ui.widgets.layout import PRIMARY_HEIGHT, scrolling, stacked
from companion.words.events import standing_text
from companion.words.exchange import remark_texts
from companion.words.history import day_text, games_text
from companion.words.language import Words
from companion.words.scores import rounds_text, scores_text

_GAMES_SHOWN = 5


@component
def SheetPreview(look: Look, keeper: Keeper, transfer: Transfer, preview: Preview) -> ft.Control:
    words, palette, chosen = look.words, look.palette, preview.choices
    date_box, readings = use_text_box(), preview.readings

    def option(label: str, selected: bool, **changes: object) -> ft.Control:
        return chip(palette, label, selected, partial(transfer.choose, **changes))

    async def dated() -> None:
        await transfer.choose_day(date_box.text)

    async def add(way: Way) -> None:
        await dated()
        if transfer.preview and not transfer.problem:
            await transfer.add(next(r for r in transfer.preview.readings if r.way == way))

    games = keeper.definitions.values()
    body = [
        heading(palette, preview.name),
        chips([option(words.pick(g.names), g == chosen.definition, definition=g) for g in games]),
    ]
    if preview.encoding in (WINDOWS, MAC):
        body += _encodings(look, transfer, preview.encoding)
    if len(readings) > 1:
        body += _both_ways(look, transfer, readings)
    else:
        read_as = readings[0].way if readings else chosen.way
        ways = [option(label, way == read_as, way=way) for way, label in _ways(words).items()]
        if chosen.month_first or any(m.kind == "day_first" for r in readings for m in r.remarks):
            label = words.say("The month comes first")
            ways.append(option(label, chosen.month_first, month_first=not chosen.month_first))
        body.append(chips(ways))
        if chosen.day or any(is_undated(game.at) for r in readings for game in r.games):
            field = date_field(look, date_box, keeper.now().date(), dated, on_blur=on_event(dated))
            body.append(ft.Container(field, padding=ft.Padding.only(top=6), key="date"))
        body += _result(look, readings[0]) if readings else []
    ready = len(readings) == 1 and not transfer.working
    actions = [
        button(palette, words.say("Cancel"), transfer.cancel, height=PRIMARY_HEIGHT),
        primary_button(
            palette,
            words.say("Import"),
            partial(add, readings[0].way) if ready else None,
            games_text(words, len(readings[0].games)) if ready else "",
            expand=True,
        ),
    ]
    return column(scrolling(body), ft.Row(actions))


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
        words, table.unit, ((row.seat.name, row.score) for row in standings(table))
    )
    lines = stacked(
        prose(outcome, palette.text, bold=True),
        prose(scores, palette.text, 15),
        prose(about, palette.muted, 13),
    )
    said = spoken(f"{outcome}, {scores}, {about}", lines)
    return ft.Container(said, bgcolor=palette.surface, border_radius=14, padding=12)
