from functools import partial
from math import ceil

import flet as ft

from companion.history.dates import evening_of
from companion.history.seasons import Season, SeasonTable
from companion.keeper.keeper import Keeper
from companion.ui.drawing.lines import Lines, PlayerLine
from companion.ui.page import routes
from companion.ui.page.filtering import Filtering
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.posters import use_poster
from companion.ui.parts.season_row import season_row
from companion.ui.widgets.buttons import Tool, primary_button, tool_row
from companion.ui.widgets.component import component
from companion.ui.widgets.frames import (
    TWO_COLUMNS_FROM,
    column,
    column_width,
    header,
    page_frame,
    side_by_side,
)
from companion.ui.widgets.labels import note
from companion.ui.widgets.layout import scrolling
from companion.words.posters import season_poster

_WIDEST, _MOST_LINES = 960, 10


@component
def SeasonsScreen(look: Look, nav: Navigator, keeper: Keeper) -> ft.Control:
    words, palette = look.words, look.palette
    about = words.say(
        "A season is a league table between two dates, for everyone or for one crowd."
    )
    rows = [note(palette, about), *(season_row(look, nav, keeper, s) for s in keeper.seasons.kept)]
    new = primary_button(palette, words.say("New season"), partial(nav.go, routes.NEW_SEASON))
    top = header(look, nav, routes.STATISTICS, words.say("Seasons"))
    return page_frame(look, column(top, scrolling(rows), new), 640)


@component
def SeasonScreen(
    look: Look, nav: Navigator, keeper: Keeper, filtering: Filtering, season: Season
) -> ft.Control:
    words, width = look.words, column_width(look, _WIDEST)
    table = keeper.archive.table_of(season, keeper.roster)
    poster = season_poster(words, season, table, keeper.roster, evening_of(keeper.now()))
    card, sharing = use_poster(look, nav, poster, width, f"season-{season.first_day}")

    def show_nights() -> None:
        filtering.choose(period=season, player=None, game=None)
        nav.go(routes.HISTORY)

    change = partial(nav.go, routes.season(season.id, "change"))
    own: list[Tool] = [
        (words.say("Nights"), ft.Icons.HISTORY, show_nights),
        (words.say("Change"), ft.Icons.EDIT_OUTLINED, change),
    ]
    tools, chart = (
        tool_row(look.palette, width, [*sharing, *own]),
        _chart(look, keeper, table, width),
    )
    body: ft.Control = column(scrolling([card, *chart]), tools)
    if look.size[0] >= TWO_COLUMNS_FROM:
        body = side_by_side(scrolling([card]), scrolling([*chart, tools]))
    top = header(look, nav, routes.SEASONS, words.say("Season"))
    return page_frame(look, column(top, body), _WIDEST)


def _chart(look: Look, keeper: Keeper, table: SeasonTable, width: float) -> list[ft.Control]:
    if len(table.places) < 2 or len(table.rungs) < 2:
        return []
    people = [rung.account.person for rung in table.rungs[:_MOST_LINES]]
    lines = [
        PlayerLine(
            person.name,
            look.palette.players[keeper.roster.color(person)],
            tuple(places.get(person.id) for places in table.places),
        )
        for person in people
    ]
    last = int(max(2, *(place or 0 for line in lines for place in line.values)))
    marks = sorted({*range(1, last, ceil(last / _MOST_LINES)), last})
    nights = range(table.nights - len(table.places) + 1, table.nights + 1)
    title = look.words.say("Place after each night")
    return [Lines(look.words, look.palette, title, width, lines, nights, marks)]
