from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

import flet as ft

from companion.history.statistics import Record, Statistics, Tally
from companion.keeper.keeper import Keeper
from companion.scoring.definition import is_a_depth
from companion.ui.drawing.charts import Series, bars
from companion.ui.page import routes
from companion.ui.page.filtering import Filtering
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.filters import filter_row
from companion.ui.parts.no_games import nothing_here
from companion.ui.parts.tiles import partnership_rows, tiles
from companion.ui.widgets.buttons import button, pressable
from companion.ui.widgets.component import component, keyed
from companion.ui.widgets.frames import TWO_COLUMNS_FROM, column, side_by_side
from companion.ui.widgets.labels import heading, prose, text
from companion.ui.widgets.layout import scrolling, stacked
from companion.ui.widgets.paged import Paged, bookmark_in
from companion.ui.widgets.tabs import content_width, title_row, top_level
from companion.words.history import decimal, games_text, percent, wins_text
from companion.words.names import short
from companion.words.scores import brief_score, rounds_text, unit_heading

_MOST_IN_A_CHART, _MOST_PARTNERSHIPS = 12, 6


@component
def StatisticsScreen(
    look: Look, nav: Navigator, keeper: Keeper, filtering: Filtering
) -> ft.Control:
    words, palette = look.words, look.palette
    ft.use_effect(keeper.players.recall_everyone, [])
    found = keeper.archive.statistics(replace(filtering.chosen, player=None), keeper.roster)
    width, wide = content_width(look), look.size[0] >= TWO_COLUMNS_FROM
    totals = f"{games_text(words, found.games)} · {rounds_text(words, found.rounds)}"

    def ranking() -> Iterator[ft.Control]:
        yield heading(palette, totals)
        yield from (_ranked(look, nav, keeper, record) for record in found.records)

    body: ft.Control
    if not found.records:
        body = scrolling(nothing_here(look, nav, filtering))
    elif wide:
        players = Paged(
            palette, ranking, words.say("More players"), bookmark_in(nav, filtering.chosen)
        )
        body = side_by_side(
            column(players), scrolling(_pictures(look, keeper, found, (width - 24) / 2))
        )
    else:
        # The pictures follow the first players, so that a crowd does not bury them.
        def rows() -> Iterator[ft.Control]:
            listed = ranking()
            yield from islice(listed, 1 + _MOST_IN_A_CHART)
            yield stacked(*_pictures(look, keeper, found, width), spacing=8)
            yield from listed

        body = Paged(palette, rows, words.say("More players"), bookmark_in(nav, filtering.chosen))
    return top_level(
        look,
        nav,
        routes.STATISTICS,
        title_row(
            look,
            words.say("Statistics"),
            button(palette, words.say("Seasons"), partial(nav.go, routes.SEASONS), width=104),
        ),
        filter_row(look, nav, keeper, filtering, width, by_player=False),
        keyed(repr(filtering.chosen), body),
    )


def _ranked(look: Look, nav: Navigator, keeper: Keeper, record: Record) -> ft.Control:
    words, palette = look.words, look.palette
    rate, wins = percent(words, record.win_rate), wins_text(words, record.wins)
    luck = words.say("luck {rate}", rate=percent(words, record.lucky_rate))
    details = words.say("{wins} in {games}", wins=wins, games=games_text(words, record.games))
    if record.average_place:
        details += " · " + words.say(
            "average place {place}", place=decimal(words, record.average_place)
        )
    color = palette.players[keeper.roster.color(record.person)]
    name = prose(record.person.name, color, 17, bold=True)
    figures = stacked(
        text(rate, palette.text, 19, bold=True), text(luck, palette.muted, 12), centered=True
    )
    lines = stacked(name, prose(details, palette.muted, 13))
    return pressable(
        palette,
        f"{record.person.name}, {details}, {rate}, {luck}",
        ft.Row([ft.Container(lines, expand=True), figures]),
        partial(nav.go, routes.player(record.person.id)),
        padding=ft.Padding.symmetric(horizontal=14, vertical=8),
        key=record.person.id,
    )


def _pictures(look: Look, keeper: Keeper, found: Statistics, width: float) -> list[ft.Control]:
    words, palette, records = look.words, look.palette, found.records[:_MOST_IN_A_CHART]
    rates = [
        Series(words.say("Wins"), palette.accent, tuple(r.win_rate for r in records)),
        Series(words.say("By luck alone"), palette.line, tuple(r.lucky_rate for r in records)),
    ]
    title = words.say("Win rate compared with luck")
    pictures = [
        bars(palette, title, width, _names(records), rates, partial(percent, words)),
        tiles(palette, _bests(look, found.records)),
    ]
    pictures += partnership_rows(look, found.partnerships[:_MOST_PARTNERSHIPS])
    for kind in dict.fromkeys(kind for record in records for kind in record.tallies):
        if played := [r for r in records if kind in r.tallies and r.tallies[kind].rounds]:
            tallies = [record.tallies[kind] for record in played]
            game = words.pick(keeper.catalogue.names_now(kind[0], found.names[kind[0]]))
            pictures.append(_by_round(look, game, _names(played), tallies, width))
    return pictures


def _by_round(
    look: Look, game: str, names: Sequence[str], tallies: Sequence[Tally], width: float
) -> ft.Control:
    words, palette = look.words, look.palette
    if tallies[0].unit == "lives":
        what, scale = (
            words.say("lives lost per 100 rounds"),
            lambda share: f"{100 * share:.0f}",
        )
        as_dealer = tuple(tally.per_round_as_dealer or 0 for tally in tallies)
        otherwise = tuple(tally.per_round_otherwise or 0 for tally in tallies)
        series = [
            Series(words.say("As dealer"), palette.heart, as_dealer),
            Series(words.say("Otherwise"), palette.line, otherwise),
        ]
    else:
        what = words.say("{what} per round", what=unit_heading(words, tallies[0].unit).lower())
        scale = partial(decimal, words)
        series = [Series(what, palette.accent, tuple(tally.per_round or 0 for tally in tallies))]
    return bars(palette, f"{game}: {what}", width, names, series, scale)


def _bests(look: Look, records: Sequence[Record]) -> list[tuple[str, str, str]]:
    words = look.words

    def holders(values: Mapping[str, float]) -> tuple[float, str]:
        best = max(values.values())
        names = [record.person.name for record in records]
        holding = [short(name, names) for name, n in values.items() if n == best]
        return best, words.listed(holding, most=2)

    streak, who = holders({record.person.name: record.longest_streak for record in records})
    bests = [(words.say("Longest streak"), wins_text(words, int(streak)), who)]
    dives = {
        record.person.name: max(depths)
        for record in records
        if (depths := [t.highest_score for t in record.tallies.values() if is_a_depth(t.unit)])
    }
    if dives:
        depth, who = holders(dives)
        bests.append((words.say("Deepest dive"), brief_score("meters", depth), who))
    return bests


def _names(records: Sequence[Record]) -> list[str]:
    return [record.person.name for record in records]
