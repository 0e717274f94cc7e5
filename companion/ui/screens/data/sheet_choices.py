"""What can be said of a sheet: which one, which game, and what its columns and numbers are."""

from functools import partial

import flet as ft

from companion.exchange.found import Way
from companion.exchange.sheets.columns import Column
from companion.exchange.sheets.headings import Role
from companion.exchange.text import MAC, WINDOWS, could_be_either
from companion.keeper.keeper import Keeper
from companion.scoring.definition import Definition
from companion.scoring.names import tidy_name
from companion.ui.page.ambient import on_event
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.search import matching
from companion.ui.screens.data.transfer import Transfer
from companion.ui.screens.data.waiting import WaitingSheet
from companion.ui.widgets.buttons import button, menu_row, pressable
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import chip, chips, choices, use_text_box
from companion.ui.widgets.frames import dialog_frame
from companion.ui.widgets.labels import heading, note, prose
from companion.ui.widgets.layout import spaced, stacked
from companion.words.language import Words
from companion.words.reading import column_name, role_labels, role_text
from companion.words.scores import best_labels

_MOST_GAMES, _MOST_COLUMNS = 40, 40


def way_labels(words: Words) -> dict[Way, str]:
    return {
        "per_round": words.say("Each round’s scores"),
        "running": words.say("Running totals"),
        "per_game": words.say("A whole game in each row"),
    }


def sheet_chips(look: Look, transfer: Transfer, sheet: WaitingSheet) -> list[ft.Control]:
    """Its workbook's other sheets, or the other way of reading its letters."""
    words, palette, incoming = look.words, look.palette, sheet.incoming
    if len(incoming.sheets) > 1:
        each = [
            chip(palette, n, n == incoming.sheet, partial(transfer.turn_to, n))
            for n in incoming.sheets
        ]
        return [note(palette, words.say("Which sheet:")), chips(each)]
    if incoming.encoding in (WINDOWS, MAC) and could_be_either(sheet.content):
        labels = {WINDOWS: words.say("Saved on Windows"), MAC: words.say("Saved on a Mac")}
        each = [
            chip(palette, label, encoding == incoming.encoding, partial(transfer.read_as, encoding))
            for encoding, label in labels.items()
        ]
        return [note(palette, words.say("If the names look wrong, try the other:")), chips(each)]
    return []


def game_rows(
    look: Look, nav: Navigator, keeper: Keeper, transfer: Transfer, sheet: WaitingSheet
) -> list[ft.Control]:
    words, palette, chosen, rows = look.words, look.palette, sheet.choices, list[ft.Control]()
    names_its_games = any(column.role == "game" for column in sheet.columns)
    if not names_its_games:
        name = words.pick(chosen.definition.names) if chosen.definition else chosen.new_game
        label = words.say("Game: {name}", name=name) if name else words.say("Choose the game")
        ask = partial(nav.open_dialog, _GameDialog, keeper, transfer)
        rows.append(button(palette, label, ask, icon=ft.Icons.ARROW_DROP_DOWN))
    if names_its_games or chosen.new_game:
        each = [
            chip(
                palette,
                label,
                best == chosen.best,
                partial(transfer.choose, best=None if best == chosen.best else best),
            )
            for best, label in best_labels(words).items()
        ]
        rows += [note(palette, words.say("In a game that is not here yet:")), chips(each)]
    return rows


def way_chips(look: Look, transfer: Transfer, sheet: WaitingSheet) -> list[ft.Control]:
    words, palette, chosen, readings = look.words, look.palette, sheet.choices, sheet.readings
    read_as = readings[0].way if len(readings) == 1 else chosen.way
    has_a_column_each = any(column.role == "player" for column in sheet.columns)
    ways = [
        chip(palette, label, way == read_as, partial(transfer.choose, way=way))
        for way, label in way_labels(words).items()
        if has_a_column_each or (sheet.columns and "per_game" not in (way, read_as))
    ]
    if chosen.month_first or any(m.kind == "day_first" for r in readings for m in r.remarks):
        turn = partial(transfer.choose, month_first=not chosen.month_first)
        ways.append(chip(palette, words.say("The month comes first"), chosen.month_first, turn))
    return [note(palette, words.say("What the numbers are:")), chips(ways)] if ways else []


def column_rows(
    look: Look, nav: Navigator, transfer: Transfer, sheet: WaitingSheet
) -> list[ft.Control]:
    words, palette = look.words, look.palette
    columns = sheet.readings[0].columns if sheet.readings else sheet.columns

    def row(column: Column) -> ft.Control:
        name, role = column_name(words, column), role_text(words, column)
        color = palette.muted if column.role == "ignored" else palette.accent
        lines = stacked(prose(name, palette.text, 15, bold=True), prose(role, color, 13))
        change = partial(nav.open_dialog, _RoleDialog, transfer, column) if column.heading else None
        padding = ft.Padding.symmetric(horizontal=14, vertical=7)
        return pressable(palette, f"{name}: {role}", lines, change, padding=padding)

    title = heading(palette, words.say("The columns. Tap one to change what it is."))
    return [title, stacked(*map(row, columns[:_MOST_COLUMNS]), spacing=4)]


@component
def _RoleDialog(look: Look, nav: Navigator, transfer: Transfer, column: Column) -> ft.Control:
    async def choose(role: Role) -> None:
        nav.close_dialog()
        if transfer.sheet:
            await transfer.choose(roles={**transfer.sheet.choices.roles, column.heading: role})

    options = choices(look.palette, role_labels(look.words), column.role, choose)
    return dialog_frame(look, nav, column.heading, [options])


@component
def _GameDialog(look: Look, nav: Navigator, keeper: Keeper, transfer: Transfer) -> ft.Control:
    words, palette, box = look.words, look.palette, use_text_box()
    names = {key: words.pick(game.names) for key, game in keeper.definitions.items()}

    async def choose(definition: Definition | None, new_game: str = "") -> None:
        nav.close_dialog()
        await transfer.choose(definition=definition, new_game=new_game, best=None)

    found, typed = list(matching(names, box.text))[:_MOST_GAMES], tidy_name(box.text)
    field = box.draw(palette, label=words.say("Name of the game"), on_change=on_event(nav.redraw))
    rows = [
        menu_row(palette, names[key], ft.Icons.STYLE, partial(choose, keeper.definitions[key]))
        for key in found
    ]
    if typed and not keeper.catalogue.named(typed):
        label = words.say("A new game: {name}", name=typed)
        rows.append(menu_row(palette, label, ft.Icons.ADD, partial(choose, None, typed)))
    return dialog_frame(look, nav, words.say("Choose the game"), [spaced(field, "name"), *rows])
