from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import flet as ft

from companion.history.filters import Filter
from companion.history.nights import Night
from companion.history.summary import Summary
from companion.scoring.table import Shelf
from companion.ui.page import routes
from companion.ui.page.visit import Visit
from companion.ui.parts.filters import filter_row
from companion.ui.parts.history_rows import game_row, night_row
from companion.ui.widgets.buttons import icon_button, menu_row
from companion.ui.widgets.component import component, keyed
from companion.ui.widgets.frames import column, dialog_frame, header, page_frame
from companion.ui.widgets.labels import note
from companion.ui.widgets.layout import stacked
from companion.ui.widgets.paged import Paged
from companion.ui.widgets.tabs import content_width, title_row, top_level

_BESIDE_FROM, _GAMES_BESIDE = 800, 6


@component
def HistoryScreen(visit: Visit) -> ft.Control:
    words, palette, keeper = visit.words, visit.palette, visit.keeper
    if chosen := visit.filter.player:
        visit.filter = replace(visit.filter, player=keeper.roster.identity(chosen))

    def rows() -> Iterator[ft.Control]:
        count = 0
        for count, (night, games) in enumerate(
            keeper.archive.browse(visit.filter, keeper.roster), 1
        ):
            if content_width(visit) >= _BESIDE_FROM:
                yield _night_beside_its_games(visit, night, games)
            else:
                yield night_row(visit, night, gap=10 if count > 1 else 0)
                yield from (game_row(visit, game) for game in games)
        if not count:
            yield from nothing_here(visit)

    menu = partial(visit.open_dialog, _MenuDialog)
    return top_level(
        visit,
        routes.HISTORY,
        title_row(
            visit,
            words.say("History"),
            icon_button(palette, words.say("Menu"), ft.Icons.MORE_VERT, menu),
        ),
        filter_row(visit, content_width(visit), by_player=True),
        keyed(repr(visit.filter), Paged(palette, rows, words.say("Earlier games"))),
    )


def _night_beside_its_games(visit: Visit, night: Night, games: list[Summary]) -> ft.Control:
    rows = [game_row(visit, game) for game in games[:_GAMES_BESIDE]]
    route = routes.night(night.games[-1].id)
    if (more := len(games) - _GAMES_BESIDE) > 0:
        rows.append(_link(visit, visit.words.say("and {n} more", n=more), ft.Icons.LIST, route))
    sides: list[ft.Control] = [
        ft.Container(night_row(visit, night), expand=2),
        ft.Container(stacked(*rows, spacing=4), expand=3),
    ]
    beside = ft.Row(sides, spacing=12, vertical_alignment=ft.CrossAxisAlignment.START)
    return ft.Container(beside, padding=ft.Padding.only(top=4, bottom=10), key=route)


def nothing_here(visit: Visit) -> list[ft.Control]:
    words, palette = visit.words, visit.palette
    if visit.filter != Filter():

        def show_all() -> None:
            visit.filter = Filter()
            visit.refresh()

        everything = menu_row(palette, words.say("Show all"), ft.Icons.FILTER_ALT_OFF, show_all)
        return [note(palette, words.say("No games match that choice.")), everything]
    hint = words.say("Finished games gather here. Play one, or bring in your old results.")
    return [note(palette, hint), *_ways_in(visit)]


@component
def ShelfScreen(visit: Visit, shelf: Shelf) -> ft.Control:
    """The games that are deleted, or those of which a version must be chosen."""
    words, palette = visit.words, visit.palette
    games = [game for game in visit.keeper.archive.games() if game.shelf == shelf]
    if shelf == "deleted":
        title, hint = words.say("Deleted games"), words.say("Open a game to bring it back.")
    else:
        title, hint = words.say("Games in two versions"), words.say("Open one to choose.")
    rows = Paged(palette, lambda: map(partial(game_row, visit), games), words.say("Earlier games"))
    said = note(palette, hint if games else words.say("There are none."))
    return page_frame(visit, column(header(visit, routes.HISTORY, title), said, rows), 720)


def _ways_in(visit: Visit) -> list[ft.Control]:
    words = visit.words
    return [
        _link(visit, words.say("Add a result from paper"), ft.Icons.EDIT_NOTE, routes.PAPER),
        _link(visit, words.say("Backup and import"), ft.Icons.IMPORT_EXPORT, routes.DATA),
    ]


def _link(visit: Visit, label: str, icon: ft.IconData, route: str) -> ft.Control:
    return menu_row(visit.palette, label, icon, partial(visit.go, route))


@component
def _MenuDialog(visit: Visit) -> ft.Control:
    words = visit.words
    shelves = [
        _link(visit, words.say("Deleted games"), ft.Icons.DELETE_OUTLINE, routes.DELETED),
        _link(visit, words.say("Games in two versions"), ft.Icons.CALL_SPLIT, routes.UNSETTLED),
    ]
    return dialog_frame(visit, words.say("History"), [*_ways_in(visit), *shelves])
