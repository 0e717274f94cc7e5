"""Which screen an address shows."""

from urllib.parse import unquote

import flet as ft

from companion.content import is_taught, teaching
from companion.scoring.game import Game
from companion.ui.page.visit import Visit
from companion.ui.screens.data.screen import DataScreen
from companion.ui.screens.data.transfer import Transfer
from companion.ui.screens.history.screen import HistoryScreen, ShelfScreen
from companion.ui.screens.home.screen import HomeScreen
from companion.ui.screens.learn.screen import GamesToLearn, LearnScreen
from companion.ui.screens.lesson.screen import LessonScreen
from companion.ui.screens.lobby.screen import ShutOutScreen, WaitingScreen
from companion.ui.screens.night.screen import NightScreen
from companion.ui.screens.own_game.screen import OwnGameScreen
from companion.ui.screens.paper.screen import PaperScreen
from companion.ui.screens.past.screen import PastScreen
from companion.ui.screens.player.screen import PlayerScreen
from companion.ui.screens.players.screen import PlayersScreen
from companion.ui.screens.practice.screen import PracticeScreen
from companion.ui.screens.rules.screen import rules_screen, table_rules_screen
from companion.ui.screens.scores.screen import ScoresScreen
from companion.ui.screens.setup.screen import SetupScreen
from companion.ui.screens.share.screen import ShareScreen
from companion.ui.screens.statistics.screen import StatisticsScreen
from companion.ui.screens.table.screen import TableScreen
from companion.ui.screens.watch.screen import WatchScreen
from companion.ui.widgets.component import keyed

_LEARNING = {"lesson": LessonScreen, "practice": PracticeScreen}


def screen_for(visit: Visit, transfer: Transfer) -> tuple[ft.Control, Game | None]:
    """With the game that it shows. An address that leads nowhere shows Home."""
    path = visit.route.partition("?")[0].strip("/").split("/")
    if visit.role != "host":
        return _for_a_guest(visit, path)
    match path:
        case ["game" | "past" as kind, game_id, *page] if game := visit.keeper.game(game_id):
            return _of_a_game(visit, game, "past" if kind == "past" else "/".join(page)), game
        case ["data"]:
            return DataScreen(visit, transfer), None
        case ["share"] if sharing := visit.services.sharing:
            return ShareScreen(visit, sharing), None
    return _of_no_game(visit, path), None


def _for_a_guest(visit: Visit, path: list[str]) -> tuple[ft.Control, Game | None]:
    """A page can act only through the controls that it was sent, so this is all a guest can do."""
    definitions = visit.keeper.definitions
    if visit.role is None:
        return ShutOutScreen(visit), None
    match path:
        case ["learn", key, "rules"] if key in definitions and is_taught(key):
            return rules_screen(visit, definitions[key]), None
    if (game := visit.game_for_a_guest()) is None:
        return WaitingScreen(visit), None
    page = "/".join(path[2:]) if path[:2] == ["game", game.id] else ""
    if page == "rules":
        screen = table_rules_screen(visit, game)
    elif visit.role == "watcher":
        screen = WatchScreen(visit, game)
    else:
        screen = ScoresScreen(visit, game) if page == "scores" else TableScreen(visit, game)
    return keyed(game.id, screen), game


def _of_a_game(visit: Visit, game: Game, page: str) -> ft.Control:
    if page == "past" or game.table.shelf != "kept":
        return PastScreen(visit, game)
    if page == "scores":
        return ScoresScreen(visit, game)
    if page == "rules":
        return table_rules_screen(visit, game)
    return TableScreen(visit, game)


def _of_no_game(visit: Visit, path: list[str]) -> ft.Control:
    keeper = visit.keeper
    match path:
        case ["new", key] if key in keeper.definitions:
            return SetupScreen(visit, keeper.definitions[key])
        case ["own"]:
            return OwnGameScreen(visit, None)
        case ["own", key] if key in keeper.definitions and key in keeper.catalogue.own:
            return OwnGameScreen(visit, keeper.catalogue.own[key])
        case ["learn"]:
            return GamesToLearn(visit)
        case ["learn", key, "rules"] if key in keeper.definitions:
            return rules_screen(visit, keeper.definitions[key])
        case ["learn", key, *page] if key in keeper.definitions and (taught := teaching(key)):
            return _LEARNING.get("/".join(page), LearnScreen)(
                visit, keeper.definitions[key], taught
            )
        case ["night", game_id] if night := keeper.archive.night_of(game_id):
            return NightScreen(visit, night)
        case ["history", "deleted"]:
            return ShelfScreen(visit, "deleted")
        case ["history", "versions"]:
            return ShelfScreen(visit, "unsettled")
        case ["history", "paper"]:
            return PaperScreen(visit)
        case ["history" | "night", *_]:
            return HistoryScreen(visit)
        case ["statistics"]:
            return StatisticsScreen(visit)
        case ["players", person_id] if player := keeper.roster.player(unquote(person_id)):
            return PlayerScreen(visit, player)
        case ["players", *_]:
            return PlayersScreen(visit)
        case _:
            return HomeScreen(visit)
