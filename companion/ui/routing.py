"""Which screen an address shows, and what that screen is handed."""

from urllib.parse import unquote

import flet as ft

from companion.content import is_taught, teaching
from companion.scoring.game import Game
from companion.ui.page.look import Look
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
from companion.ui.screens.run_through.screen import RunThroughScreen
from companion.ui.screens.scores.screen import ScoresScreen
from companion.ui.screens.setup.screen import SetupScreen
from companion.ui.screens.share.screen import ShareScreen
from companion.ui.screens.statistics.screen import StatisticsScreen
from companion.ui.screens.table.offer import can_run_through
from companion.ui.screens.table.screen import TableScreen
from companion.ui.screens.watch.screen import WatchScreen
from companion.ui.widgets.component import keyed

_LEARNING = {"lesson": LessonScreen, "practice": PracticeScreen}


def game_shown(visit: Visit) -> Game | None:
    if visit.admission.role != "host":
        return visit.guests_game
    match _path(visit):
        case ["game" | "past", game_id, *_]:
            return visit.services.keeper.game(game_id)
    return None


def screen_for(visit: Visit, look: Look, game: Game | None, transfer: Transfer) -> ft.Control:
    """An address that leads nowhere shows Home."""
    if visit.admission.role != "host":
        return _for_a_guest(visit, look, game)
    if game:
        return _of_a_game(visit, look, game)
    match _path(visit):
        case ["data"]:
            return DataScreen(look, visit.nav, visit.services.keeper, transfer)
        case ["share"] if sharing := visit.services.sharing:
            return ShareScreen(look, visit.nav, sharing)
    found = _of_the_games(visit, look) or _of_the_history(visit, look)
    return found or HomeScreen(look, visit.nav, visit.services, visit.admission)


def _path(visit: Visit) -> list[str]:
    return visit.nav.route.strip("/").split("/")


def _for_a_guest(visit: Visit, look: Look, game: Game | None) -> ft.Control:
    """A page can act only through the controls that it was sent, so this is all a guest can do."""
    nav, keeper, admission, path = visit.nav, visit.services.keeper, visit.admission, _path(visit)
    if admission.role is None:
        return ShutOutScreen(look)
    match path:
        case ["learn", key, "rules"] if key in keeper.definitions and is_taught(key):
            return rules_screen(look, nav, keeper, keeper.definitions[key])
    if game is None:
        return WaitingScreen(look, nav, keeper, admission)
    page = "/".join(path[2:]) if path[:2] == ["game", game.id] else ""
    if page == "rules":
        screen = table_rules_screen(look, nav, game)
    elif admission.role == "watcher":
        screen = WatchScreen(look, nav, keeper, admission, game)
    elif page == "scores":
        screen = ScoresScreen(look, nav, visit.scorer(game), game)
    else:
        hosts = keeper.on_the_table()
        other_game = visit.follow_the_table if hosts and hosts.id != game.id else None
        screen = TableScreen(look, nav, visit.services, visit.scorer(game), game, other_game)
    return keyed(game.id, screen)


def _of_a_game(visit: Visit, look: Look, game: Game) -> ft.Control:
    nav, scorer, (kind, _, *page) = visit.nav, visit.scorer(game), _path(visit)
    if kind == "past" or game.table.shelf != "kept":
        return PastScreen(look, nav, scorer, game)
    if page == ["scores"]:
        return ScoresScreen(look, nav, scorer, game)
    if page == ["rules"]:
        return table_rules_screen(look, nav, game)
    taught = teaching(game.table.definition.key) if page == ["run-through"] else None
    if taught and can_run_through(scorer, game):
        return RunThroughScreen(look, nav, scorer, game, taught)
    return TableScreen(look, nav, visit.services, scorer, game)


def _of_the_games(visit: Visit, look: Look) -> ft.Control | None:
    nav, keeper = visit.nav, visit.services.keeper
    games = keeper.definitions
    match _path(visit):
        case ["new", key] if key in games:
            return SetupScreen(look, nav, keeper, games[key])
        case ["own"]:
            return OwnGameScreen(look, nav, keeper, None)
        case ["own", key] if key in games and key in keeper.catalogue.own:
            return OwnGameScreen(look, nav, keeper, keeper.catalogue.own[key])
        case ["learn"]:
            return GamesToLearn(look, nav, keeper)
        case ["learn", key, "rules"] if key in games:
            return rules_screen(look, nav, keeper, games[key])
        case ["learn", key, *page] if key in games and (taught := teaching(key)):
            return _LEARNING.get("/".join(page), LearnScreen)(look, nav, keeper, games[key], taught)
    return None


def _of_the_history(visit: Visit, look: Look) -> ft.Control | None:
    nav, keeper = visit.nav, visit.services.keeper
    match _path(visit):
        case ["night", game_id] if night := keeper.archive.night_of(game_id):
            return NightScreen(look, nav, keeper, night)
        case ["history", "deleted"]:
            return ShelfScreen(look, nav, keeper, "deleted")
        case ["history", "versions"]:
            return ShelfScreen(look, nav, keeper, "unsettled")
        case ["history", "paper"]:
            return PaperScreen(look, nav, keeper)
        case ["history" | "night", *_]:
            return HistoryScreen(look, nav, keeper, visit.filtering)
        case ["statistics"]:
            return StatisticsScreen(look, nav, keeper, visit.filtering)
        case ["players", person_id] if player := keeper.roster.player(unquote(person_id)):
            return PlayerScreen(look, nav, keeper, visit.filtering, player)
        case ["players", *_]:
            return PlayersScreen(look, nav, keeper)
    return None
