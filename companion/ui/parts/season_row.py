"""A season as a row of a list."""

from functools import partial

import flet as ft

from companion.history.dates import evening_of
from companion.history.seasons import Season
from companion.keeper.keeper import Keeper
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.widgets.buttons import large_row
from companion.words.seasons import season_dates, season_headline


def season_row(look: Look, nav: Navigator, keeper: Keeper, season: Season) -> ft.Control:
    words, table = look.words, keeper.archive.table_of(season, keeper.roster)
    headline = season_headline(words, season, table, keeper.roster, evening_of(keeper.now()))
    about, show = (
        f"{headline} · {season_dates(words, season, table)}",
        partial(nav.go, routes.season(season.id)),
    )
    return large_row(look.palette, ft.Icons.LEADERBOARD, season.name, about, show)
