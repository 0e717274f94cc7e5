from collections.abc import Iterator
from functools import partial

import flet as ft

from companion.history.nights import Night
from companion.history.summary import Summary
from companion.keeper.keeper import Keeper
from companion.scoring.table import Shelf
from companion.ui.page import routes
from companion.ui.page.filtering import Filtering
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.filters import filter_row
from companion.ui.parts.history_rows import game_row, night_row
from companion.ui.parts.no_games import link_row, nothing_here, ways_in
from companion.ui.widgets.buttons import icon_button
from companion.ui.widgets.component import component, keyed
from companion.ui.widgets.frames import column, dialog_frame, header, page_frame
from companion.ui.widgets.labels import note
from companion.ui.widgets.layout import stacked
from companion.ui.widgets.paged import Paged, bookmark_in
from companion.ui.widgets.tabs import content_width, title_row, top_level

_BESIDE_FROM, _GAMES_BESIDE = 800, 6


@component
def HistoryScreen(look: Look, nav: Navigator, keeper: Keeper, filtering: Filtering) -> ft.Control:
    words, palette = look.words, look.palette

    def rows() -> Iterator[ft.Control]:
        count = 0
        for count, (night, games) in enumerate(
            keeper.archive.browse(filtering.chosen, keeper.roster), 1
        ):
            if content_width(look) >= _BESIDE_FROM:
                yield _night_beside_its_games(look, nav, keeper, night, games)
            else:
                yield night_row(look, nav, keeper, night, gap=10 if count > 1 else 0)
                yield from (game_row(look, nav, keeper, game) for game in games)
        if not count:
            yield from nothing_here(look, nav, filtering)

    menu = partial(nav.open_dialog, _MenuDialog)
    return top_level(
        look,
        nav,
        routes.HISTORY,
        title_row(
            look,
            words.say("History"),
            icon_button(
                palette, words.say("Add a result"), ft.Icons.ADD, partial(nav.go, routes.ADD_RESULT)
            ),
            icon_button(palette, words.say("Menu"), ft.Icons.MORE_VERT, menu),
        ),
        filter_row(look, nav, keeper, filtering, content_width(look), by_player=True),
        keyed(
            repr(filtering.chosen),
            Paged(palette, rows, words.say("Earlier games"), bookmark_in(nav, filtering.chosen)),
        ),
    )


def _night_beside_its_games(
    look: Look, nav: Navigator, keeper: Keeper, night: Night, games: list[Summary]
) -> ft.Control:
    rows = [game_row(look, nav, keeper, game) for game in games[:_GAMES_BESIDE]]
    route = routes.night(night.games[-1].id)
    if (more := len(games) - _GAMES_BESIDE) > 0:
        rows.append(
            link_row(look, nav, look.words.say("and {n} more", n=more), ft.Icons.LIST, route)
        )
    sides: list[ft.Control] = [
        ft.Container(night_row(look, nav, keeper, night), expand=2),
        ft.Container(stacked(*rows, spacing=4), expand=3),
    ]
    beside = ft.Row(sides, spacing=12, vertical_alignment=ft.CrossAxisAlignment.START)
    return ft.Container(beside, padding=ft.Padding.only(top=4, bottom=10), key=route)


@component
def ShelfScreen(look: Look, nav: Navigator, keeper: Keeper, shelf: Shelf) -> ft.Control:
    """The games that are deleted, those of which a version must be chosen, or those in play."""
    words, palette = look.words, look.palette
    games = [game for game in keeper.archive.games() if game.shelf == shelf]
    if shelf == "deleted":
        title, hint = (
            words.say("Deleted games"),
            words.say("Open a game to bring it back, or to erase it for good."),
        )
    elif shelf == "kept":
        title, hint = words.say("In play"), words.say("Open a game to play on, or to end it.")
        games = [game for game in games if game.status == "playing"]
    else:
        title, hint = words.say("Games in two versions"), words.say("Open one to choose.")
    rows = Paged(
        palette,
        lambda: map(partial(game_row, look, nav, keeper), games),
        words.say("Earlier games"),
        bookmark_in(nav),
    )
    said = note(palette, hint if games else words.say("There are none."))
    return page_frame(look, column(header(look, nav, routes.HISTORY, title), said, rows), 720)


@component
def _MenuDialog(look: Look, nav: Navigator) -> ft.Control:
    words = look.words
    shelves = [
        link_row(look, nav, words.say("Seasons"), ft.Icons.LEADERBOARD, routes.SEASONS),
        link_row(look, nav, words.say("Deleted games"), ft.Icons.DELETE_OUTLINE, routes.DELETED),
        link_row(
            look, nav, words.say("Games in two versions"), ft.Icons.CALL_SPLIT, routes.UNSETTLED
        ),
    ]
    return dialog_frame(look, nav, words.say("History"), [*ways_in(look, nav), *shelves])
