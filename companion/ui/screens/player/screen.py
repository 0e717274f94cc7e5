"""One player's record."""

from collections.abc import Iterator
from dataclasses import replace

import flet as ft

from companion.history.roster import Player
from companion.history.statistics import Record, Rivalry, Statistics, Tally, nemesis, rivalries
from companion.keeper.keeper import Keeper
from companion.scoring.definition import is_a_depth
from companion.ui.page import routes
from companion.ui.page.filtering import Filtering
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.filters import filter_row
from companion.ui.parts.tiles import partnership_rows, rivalry_row, tiles
from companion.ui.screens.player.changes import change_tools
from companion.ui.widgets.buttons import menu_row
from companion.ui.widgets.component import component
from companion.ui.widgets.frames import TWO_COLUMNS_FROM, column, header, page_frame, side_by_side
from companion.ui.widgets.labels import heading, note
from companion.ui.widgets.layout import MARGIN, scrolling, stacked
from companion.ui.widgets.paged import Paged, bookmark_in
from companion.words.history import decimal, games_text, percent, wins_text
from companion.words.language import Words
from companion.words.names import short
from companion.words.scores import brief_score, rounds_text, unit_heading

_WIDEST = 960


@component
def PlayerScreen(
    look: Look, nav: Navigator, keeper: Keeper, filtering: Filtering, player: Player
) -> ft.Control:
    words, palette = look.words, look.palette
    wanted, roster = replace(filtering.chosen, player=None), keeper.roster
    found = keeper.archive.statistics(wanted, roster)
    rivals = ft.use_memo(
        lambda: rivalries(keeper.archive.matching(wanted, roster), roster, player.id), [found]
    )

    async def show_games() -> None:
        filtering.choose(player=player.id)
        nav.go(routes.HISTORY)

    if record := found.of(player.id):
        figures = _figures(look, keeper, found, record, nemesis(rivals))
    else:
        figures = [note(palette, words.say("No finished games to count."))]
    figures.append(menu_row(palette, words.say("Their games"), ft.Icons.HISTORY, show_games))
    wide = look.size[0] >= TWO_COLUMNS_FROM

    def rows() -> Iterator[ft.Control]:
        if not wide:
            yield stacked(*figures, spacing=6)
        if rivals:
            yield heading(palette, words.say("Head to head"))
        yield from (
            rivalry_row(words, palette, r, palette.players[roster.color(r.opponent)])
            for r in rivals
        )

    listed = Paged(palette, rows, words.say("More players"), bookmark_in(nav))
    state = words.say("Archived") if player.archived else ""
    content = column(
        header(look, nav, routes.PLAYERS, player.name, state),
        filter_row(
            look, nav, keeper, filtering, min(look.size[0] - 2 * MARGIN, _WIDEST), by_player=False
        ),
        side_by_side(scrolling(figures, 6), column(listed)) if wide else listed,
        change_tools(look, nav, keeper, player),
        spacing=6,
    )
    return page_frame(look, content, _WIDEST)


def _figures(
    look: Look, keeper: Keeper, found: Statistics, record: Record, rival: Rivalry | None
) -> list[ft.Control]:
    words, palette = look.words, look.palette
    luck = words.say("Luck alone gives {rate}", rate=percent(words, record.lucky_rate))
    ahead, everyone = words.say("Nobody leads them"), keeper.roster.names
    if rival:
        ahead = words.say(
            "Beat {name} in {n} of {all}",
            name=short(record.person.name, everyone),
            n=rival.behind,
            all=rival.games,
        )
    overall = [
        (
            words.say("Wins"),
            str(record.wins),
            words.say("in {games}", games=games_text(words, record.games)),
        ),
        (words.say("Win rate"), percent(words, record.win_rate), luck),
        (
            words.say("Average place"),
            decimal(words, record.average_place) if record.average_place else "–",
            "",
        ),
        (words.say("Nemesis"), short(rival.opponent.name, everyone) if rival else "–", ahead),
        (words.say("Longest streak"), wins_text(words, record.longest_streak), ""),
        (words.say("Streak now"), wins_text(words, record.streak), ""),
    ]
    own = [pair for pair in found.partnerships if record.person in pair.people]
    parts = [tiles(palette, overall), *partnership_rows(look, own)]
    for (key, _), tally in record.tallies.items():
        if figures := _tally_figures(words, tally):
            names = keeper.catalogue.names_now(key, found.names[key])
            parts += [heading(palette, words.pick(names)), tiles(palette, figures)]
    return parts


def _tally_figures(words: Words, tally: Tally) -> list[tuple[str, str, str]]:
    def lost(name: str, lives: int, rounds: int) -> tuple[str, str, str]:
        share = percent(words, lives / rounds) if rounds else "–"
        return name, share, words.say("{n} in {rounds}", n=lives, rounds=rounds_text(words, rounds))

    if tally.unit == "lives":
        otherwise = tally.amount - tally.as_dealer, tally.rounds - tally.dealt
        both = [
            lost(words.say("Lives lost as dealer"), tally.as_dealer, tally.dealt),
            lost(words.say("Lives lost otherwise"), *otherwise),
        ]
        return both if tally.rounds else []
    figures = []
    if tally.per_round is not None:
        name = words.say("{what} per round", what=unit_heading(words, tally.unit))
        most = words.say("Most in a round: {n}", n=brief_score(tally.unit, tally.most))
        if tally.unit == "losses":
            most = words.say(
                "{n} in {rounds}", n=tally.amount, rounds=rounds_text(words, tally.rounds)
            )
        figures.append((name, decimal(words, tally.per_round), most))
    if is_a_depth(tally.unit):
        depth = brief_score("meters", tally.highest_score)
        figures.append((words.say("Deepest dive"), depth, words.say("At the end of a game")))
    return figures
