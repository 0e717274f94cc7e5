"""Setting up a season, or changing one."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

import flet as ft

from companion.history.filters import Span
from companion.history.seasons import MOST_LEAST_GAMES, Season
from companion.keeper.keeper import Keeper
from companion.scoring.log import new_id
from companion.scoring.names import tidy_name
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.filters import games_by_key, use_span
from companion.ui.parts.search import use_search
from companion.ui.widgets.buttons import button, primary_button
from companion.ui.widgets.component import component
from companion.ui.widgets.confirm import ConfirmDialog
from companion.ui.widgets.fields import (
    chip,
    chips,
    choices,
    labelled,
    or_below,
    stepper,
    use_text_box,
)
from companion.ui.widgets.frames import column, header, page_frame
from companion.ui.widgets.labels import heading, note
from companion.ui.widgets.layout import GAP, scrolling, spaced, stacked
from companion.words.language import Words

_MOST_CHIPS, _LEAST_AT_FIRST = 24, 3


@component
def SeasonForm(look: Look, nav: Navigator, keeper: Keeper, old: Season | None) -> ft.Control:
    words, palette, roster = look.words, look.palette, keeper.roster
    season, set_season = ft.use_state(ft.use_memo(lambda: old or _this_year(words, keeper), []))
    first_least: int | None = season.least_games
    least, set_least = ft.use_state(first_least)
    name = use_text_box(season.name)
    dates, span = use_span(look, Span(season.first_day, season.last_day))

    def change(**changes: Any) -> None:
        set_season(replace(season, **changes))

    async def save() -> None:
        first, last = span()
        dated = replace(season, first_day=first, last_day=last)
        await keeper.seasons.save(
            replace(dated, name=tidy_name(name.text), least_games=or_below(least, 1))
        )
        nav.replace(routes.season(season.id))

    async def remove() -> None:
        await keeper.seasons.save(replace(old or season, removed=True))
        nav.replace(routes.SEASONS)

    ways = {"beaten": words.say("The share of opponents beaten"), "wins": words.say("Wins")}
    examples = {
        "beaten": words.say("Fair between small and large tables. A tie counts half."),
        "wins": words.say("Favours whoever plays most."),
    }
    label, members = words.say("Least games for a place"), season.members(roster)
    players = {p.id: p.name for p in roster.distinct if not p.archived or p.id in members}
    rows = [
        spaced(
            name.draw(palette, label=words.say("Name of the season"), autofocus=old is None), "name"
        ),
        *dates,
        heading(palette, words.say("Rank by")),
        choices(palette, ways, season.ranks_by, lambda way: change(ranks_by=way), examples),
        labelled(palette, label, stepper(look, label, least, (1, MOST_LEAST_GAMES), set_least)),
        heading(palette, words.say("Players")),
        _Some(look, nav, words.say("Everyone"), players, members, lambda ids: change(players=ids)),
        note(
            palette, words.say("With chosen players, a game counts when they are half its table.")
        ),
        heading(palette, words.say("Games")),
        _Some(
            look,
            nav,
            words.say("All games"),
            games_by_key(words, keeper),
            {*season.games},
            lambda keys: change(games=keys),
        ),
    ]
    if old:
        said, title = words.say("Its games stay in the history."), words.say("Remove the season")
        ask = partial(nav.open_dialog, ConfirmDialog, title, said, words.say("Remove it"), remove)
        rows.append(button(palette, title, ask, icon=ft.Icons.DELETE_OUTLINE, color=palette.danger))
    top = header(
        look,
        nav,
        routes.SEASONS,
        words.say("Change the season") if old else words.say("New season"),
    )
    return page_frame(
        look, column(top, scrolling(rows), primary_button(palette, words.say("Save"), save)), 640
    )


@component
def _Some(
    look: Look,
    nav: Navigator,
    every: str,
    names: Mapping[str, str],
    chosen: set[str],
    choose: Callable[[tuple[str, ...]], None],
) -> ft.Control:
    """Any number of `names`. None chosen is all of them."""
    search, found = use_search(look, nav, names, _MOST_CHIPS)
    shown = found | {key: name for key, name in names.items() if key in chosen}
    each = [
        chip(look.palette, name, key in chosen, partial(choose, tuple(sorted(chosen ^ {key}))))
        for key, name in shown.items()
    ]
    return stacked(
        *search,
        chips([chip(look.palette, every, not chosen, partial(choose, ())), *each]),
        spacing=GAP,
    )


def _this_year(words: Words, keeper: Keeper) -> Season:
    year = (now := keeper.now()).year
    return Season(
        new_id(),
        words.say("Season {year}", year=year),
        date(year, 1, 1),
        date(year, 12, 31),
        now,
        least_games=_LEAST_AT_FIRST,
    )
