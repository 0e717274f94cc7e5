from functools import partial

import flet as ft

from companion.keeper.keeper import Keeper
from companion.scoring.definition import Definition
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.options import option_rows
from companion.ui.screens.setup.advice import crowd_advice
from companion.ui.screens.setup.lineup import Lineup
from companion.ui.screens.setup.name_entry import NameEntry
from companion.ui.screens.setup.seats import KnownPlayers, seat_rows
from companion.ui.screens.setup.typed_names import TypedNames
from companion.ui.widgets.buttons import button, icon_button, primary_button
from companion.ui.widgets.component import component
from companion.ui.widgets.frames import TWO_COLUMNS_FROM, column, header, page_frame, side_by_side
from companion.ui.widgets.labels import heading, note
from companion.ui.widgets.layout import scrolling
from companion.words.scores import scoring_text, short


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

    entry = NameEntry(look, nav, lineup, typed)
    players = [KnownPlayers(look, lineup), *seat_rows(look, keeper, lineup)]
    options = option_rows(look, lineup, definition.offers) + _own_scoring(
        look, nav, keeper, definition
    )
    go = primary_button(
        palette,
        words.say("Start"),
        None if lineup.bad_option else start,
        _start_caption(look, lineup),
    )
    closing = [*crowd_advice(look, lineup), go]
    if look.size[0] >= TWO_COLUMNS_FROM:
        body = side_by_side(column(entry, scrolling(players)), column(scrolling(options), *closing))
    else:
        body = column(entry, scrolling(players + options), *closing)
    read = partial(nav.go, routes.learn(definition.key, "rules"))
    rules = icon_button(palette, words.say("Rules"), ft.Icons.MENU_BOOK, read)
    name = words.pick(definition.names)
    top = header(look, nav, routes.HOME, name, words.say("Who is playing?"), rules)
    return page_frame(look, column(top, body), widest=960)


def _own_scoring(
    look: Look, nav: Navigator, keeper: Keeper, definition: Definition
) -> list[ft.Control]:
    words, palette = look.words, look.palette
    if definition.key not in keeper.catalogue.own:
        return []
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
    dealer = words.say("{name} deals first", name=short(lineup.names[lineup.dealer]))
    players = words.plural("{n} player", "{n} players", count)
    return f"{players} · {dealer}"
