"""Which screen an address shows, and what that screen is handed."""

from functools import partial
from urllib.parse import unquote

import flet as ft

from companion.content import is_taught, teaching
from companion.keeper.guests import other_game
from companion.play.run_through import has_its_cast
from companion.scoring.game import Game
from companion.ui import directory as screens
from companion.ui.page.look import Look
from companion.ui.page.visit import Visit
from companion.ui.widgets.component import keyed

_TRANSFER = "transfer"


def game_shown(visit: Visit) -> Game | None:
    if visit.admission.role != "host":
        return visit.guests_game
    match _path(visit):
        case ["game" | "past", game_id, *_]:
            return visit.services.keeper.game(game_id)
    return None


def screen_for(visit: Visit, look: Look, game: Game | None) -> ft.Control:
    """An address that leads nowhere shows Home."""
    if visit.admission.role != "host":
        return _for_a_guest(visit, look, game)
    if game:
        return _of_a_game(visit, look, game)
    match _path(visit):
        case ["data"]:
            return screens.DataScreen(look, visit.nav, visit.services.keeper, transfer_of(visit))
        case ["sent", *packed]:
            keeper, transfer = visit.services.keeper, transfer_of(visit)
            return screens.SentScreen(look, visit.nav, keeper, transfer, "/".join(packed))
        case ["share"] if sharing := visit.services.sharing:
            return screens.ShareScreen(look, visit.nav, sharing)
    found = _of_the_games(visit, look) or _of_the_history(visit, look)
    return found or screens.HomeScreen(look, visit.nav, visit.services, visit.admission)


def transfer_of(visit: Visit) -> "screens.Transfer":
    return visit.nav.page_memory.of(
        _TRANSFER, lambda: screens.Transfer(visit.services, visit.redraw)
    )


def is_transferring(visit: Visit) -> bool:
    return _TRANSFER in visit.nav.page_memory and transfer_of(visit).is_under_way


def _path(visit: Visit) -> list[str]:
    return visit.nav.route.strip("/").split("/")


def _for_a_guest(visit: Visit, look: Look, game: Game | None) -> ft.Control:
    """A page can act only through the controls that it was sent, so this is all a guest can do."""
    nav, keeper, admission, path = visit.nav, visit.services.keeper, visit.admission, _path(visit)
    if admission.role is None:
        return screens.ShutOutScreen(look)
    match path:
        case ["learn", key, "rules"] if key in keeper.definitions and is_taught(key):
            return screens.rules_screen(look, nav, keeper, keeper.definitions[key])
    if game is None:
        return screens.WaitingScreen(look, nav, keeper, admission)
    page = "/".join(path[2:]) if path[:2] == ["game", game.id] else ""
    if page == "rules":
        screen = screens.table_rules_screen(look, nav, game)
    elif admission.role == "watcher" or game.id not in admission.device.games:
        screen = screens.WatchScreen(look, nav, keeper, admission, game)
    elif page == "scores":
        screen = screens.ScoresScreen(look, nav, visit.scorer(game), game)
    else:
        other = other_game(keeper, admission.device)
        change = partial(visit.change_to, other) if other else None
        screen = screens.TableScreen(look, nav, visit.services, visit.scorer(game), game, change)
    return keyed(game.id, screen)


def _of_a_game(visit: Visit, look: Look, game: Game) -> ft.Control:
    nav, scorer, (kind, _, *page) = visit.nav, visit.scorer(game), _path(visit)
    if page == ["correct"] and game.table.result and game.table.shelf == "kept":
        return screens.ResultScreen(look, nav, visit.services.keeper, game)
    if kind == "past" or game.table.shelf != "kept" or game.table.result:
        return screens.PastScreen(look, nav, visit.services, scorer, game)
    if page == ["scores"]:
        return screens.ScoresScreen(look, nav, scorer, game)
    if page == ["rules"]:
        return screens.table_rules_screen(look, nav, game)
    taught = teaching(game.table.definition.key) if page == ["run-through"] else None
    if taught and has_its_cast(game.table):
        return screens.RunThroughScreen(look, nav, scorer, game, taught)
    return screens.TableScreen(look, nav, visit.services, scorer, game)


def _of_the_games(visit: Visit, look: Look) -> ft.Control | None:
    nav, keeper = visit.nav, visit.services.keeper
    games = keeper.definitions
    match _path(visit):
        case ["new", key] if key in games:
            return screens.SetupScreen(look, nav, keeper, games[key])
        case ["games"]:
            return screens.GamesScreen(look, nav, keeper)
        case ["own"]:
            return screens.OwnGameScreen(look, nav, keeper, None)
        case ["own", key] if key in games and key in keeper.catalogue.own:
            return screens.OwnGameScreen(look, nav, keeper, keeper.catalogue.own[key])
        case ["learn"]:
            return screens.GamesToLearn(look, nav, keeper)
        case ["learn", key, "rules"] if key in games:
            return screens.rules_screen(look, nav, keeper, games[key])
        case ["learn", key, "lesson"] if key in games and (taught := teaching(key)):
            return screens.LessonScreen(look, nav, keeper, games[key], taught)
        case ["learn", key, "practice"] if key in games and (taught := teaching(key)):
            return screens.PracticeScreen(look, nav, keeper, games[key], taught)
        case ["learn", key, *_] if key in games and (taught := teaching(key)):
            return screens.LearnScreen(look, nav, keeper, games[key], taught)
    return None


def _of_the_history(visit: Visit, look: Look) -> ft.Control | None:
    nav, keeper = visit.nav, visit.services.keeper
    match _path(visit):
        case ["night", game_id] if night := keeper.archive.night_of(game_id):
            return screens.NightScreen(look, nav, visit.services, night)
        case ["history", "deleted"]:
            return screens.ShelfScreen(look, nav, keeper, "deleted")
        case ["history", "in-play"]:
            return screens.ShelfScreen(look, nav, keeper, "kept")
        case ["history", "versions"]:
            return screens.ShelfScreen(look, nav, keeper, "unsettled")
        case ["history", "paper"]:
            return screens.ResultScreen(look, nav, keeper, None)
        case ["seasons", "new"]:
            return screens.SeasonForm(look, nav, keeper, None)
        case ["seasons", season_id, "change"] if season := keeper.seasons.find(season_id):
            return screens.SeasonForm(look, nav, keeper, season)
        case ["seasons", season_id] if season := keeper.seasons.find(season_id):
            return screens.SeasonScreen(look, nav, keeper, visit.filtering, season)
        case ["seasons", *_]:
            return screens.SeasonsScreen(look, nav, keeper)
        case ["history" | "night", *_]:
            return screens.HistoryScreen(look, nav, keeper, visit.filtering)
        case ["statistics"]:
            return screens.StatisticsScreen(look, nav, keeper, visit.filtering)
        case ["players", person_id] if player := keeper.roster.player(unquote(person_id)):
            return screens.PlayerScreen(look, nav, keeper, visit.filtering, player)
        case ["players", *_]:
            return screens.PlayersScreen(look, nav, keeper)
    return None
