from functools import partial

import flet as ft

from companion.keeper.keeper import Keeper
from companion.scoring.definition import Definition
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.options import option_rows
from companion.ui.screens.setup.advice import crowd_advice
from companion.ui.screens.setup.house_rules import house_rules_line, house_rules_summary
from companion.ui.screens.setup.lineup import Lineup
from companion.ui.screens.setup.name_entry import NameEntry
from companion.ui.screens.setup.seats import KnownPlayers, seat_rows
from companion.ui.screens.setup.teams import team_rows, teams_text
from companion.ui.screens.setup.typed_names import TypedNames
from companion.ui.widgets.buttons import button, icon_button, pressable, primary_button
from companion.ui.widgets.component import component
from companion.ui.widgets.frames import (
    TWO_COLUMNS_FROM,
    column,
    column_width,
    dialog_frame,
    header,
    page_frame,
    side_by_side,
)
from companion.ui.widgets.labels import fitted, heading, note
from companion.ui.widgets.layout import MARGIN, TOUCH, scrolling
from companion.words.names import short
from companion.words.options import house_rules
from companion.words.scores import options_text, scoring_text

_WIDEST = 960
_SEATS_THAT_HIDE_THE_OPTIONS, _ROOM_FOR_A_SUMMARY = 4, 500


@component
def SetupScreen(look: Look, nav: Navigator, keeper: Keeper, definition: Definition) -> ft.Control:
    words, palette = look.words, look.palette
    lineup = nav.memory.of(Lineup, lambda: Lineup(keeper, definition, nav.redraw))
    typed = nav.memory.of(TypedNames, lambda: TypedNames(lineup))

    async def start() -> None:
        # A name left in the field is seated too, unless it has just been refused.
        typed.read()
        if typed.last.strip() and typed.last != lineup.refused and not typed.seat_the_last():
            return
        if game := await lineup.start():
            nav.begin(routes.table(game.id))

    width = column_width(look, _WIDEST)
    entry = NameEntry(look, nav, lineup, typed)
    players = [KnownPlayers(look, lineup), *seat_rows(look, keeper, lineup, width)]
    options = _options(look, nav, keeper, lineup)
    go = primary_button(
        palette,
        words.say("Start"),
        None if lineup.bad_option else start,
        _start_caption(look, lineup),
    )
    closing = [*crowd_advice(look, lineup, width), go]
    if look.size[0] >= TWO_COLUMNS_FROM:
        body = side_by_side(column(entry, scrolling(players)), column(scrolling(options), *closing))
    else:
        if (
            len(lineup.names) >= _SEATS_THAT_HIDE_THE_OPTIONS
            and look.size[1] >= _ROOM_FOR_A_SUMMARY
        ):
            closing.insert(0, _options_row(look, nav, keeper, lineup))
        body = column(entry, scrolling(players + options), *closing)
    read = partial(nav.go, routes.learn(definition.key, "rules"))
    rules = icon_button(palette, words.say("Rules"), ft.Icons.MENU_BOOK, read)
    name = words.pick(definition.names)
    top = header(look, nav, routes.HOME, name, words.say("Who is playing?"), rules)
    return page_frame(look, column(top, body), _WIDEST)


def _options(look: Look, nav: Navigator, keeper: Keeper, lineup: Lineup) -> list[ft.Control]:
    definition = lineup.definition
    if definition.key in keeper.catalogue.own:
        return [*team_rows(look, lineup), *_own_scoring(look, nav, definition)]
    folded = house_rules(look.words, definition, lineup.options)
    unfolded = (key for key in definition.offers if key not in folded)
    return [
        *team_rows(look, lineup),
        *option_rows(look, lineup, unfolded),
        house_rules_line(look, nav, lineup),
    ]


def _options_row(look: Look, nav: Navigator, keeper: Keeper, lineup: Lineup) -> ft.Control:
    """Stays in view, where the options themselves lie under a long list of seats."""
    words, palette = look.words, look.palette
    said = teams_text(words, lineup) or options_text(words, lineup.definition, lineup.options)
    if house_rules_summary(words, lineup):
        said += f" · {words.say('House rules')}"
    room = min(look.size[0] - 2 * MARGIN, _WIDEST) - 64, TOUCH - 6
    face: list[ft.Control] = [
        ft.Icon(ft.Icons.TUNE, palette.accent),
        fitted(said, palette.text, room, 15, expand=True),
    ]
    return pressable(
        palette,
        f"{words.say('Options')}: {said}",
        ft.Row(face, spacing=12),
        partial(nav.open_dialog, _OptionsDialog, keeper, lineup),
        fill=palette.raised,
        padding=ft.Padding.symmetric(horizontal=14),
        height=TOUCH,
    )


@component
def _OptionsDialog(look: Look, nav: Navigator, keeper: Keeper, lineup: Lineup) -> ft.Control:
    done = primary_button(look.palette, look.words.say("Done"), nav.close_dialog, expand=True)
    name = look.words.pick(lineup.definition.names)
    return dialog_frame(look, nav, name, _options(look, nav, keeper, lineup), [done])


def _own_scoring(look: Look, nav: Navigator, definition: Definition) -> list[ft.Control]:
    words, palette = look.words, look.palette
    change = partial(nav.go, routes.own_game(definition.key))
    return [
        heading(palette, words.say("Scoring")),
        note(palette, scoring_text(words, definition, definition.defaults)),
        button(palette, words.say("Change the game"), change, icon=ft.Icons.EDIT_OUTLINED),
    ]


def _start_caption(look: Look, lineup: Lineup) -> str:
    words, count = look.words, len(lineup.names)
    if lineup.bad_option:
        return look.explain(lineup.bad_option)
    if (missing := lineup.definition.min_players - count) > 0:
        return words.plural("Add {n} more player", "Add {n} more players", missing)
    if (extra := count - lineup.definition.max_players) > 0:
        return words.plural("{n} player too many", "{n} players too many", extra)
    dealer = words.say("{name} deals first", name=short(lineup.names[lineup.dealer], lineup.names))
    players = words.plural("{n} player", "{n} players", count)
    return f"{players} · {dealer}"
