"""The screens by name. Each is imported when it is first wanted, so that a start waits for one."""

import asyncio
from importlib import import_module
from typing import TYPE_CHECKING

_PLACES = {
    "home.screen": ("HomeScreen",),
    "table.screen": ("TableScreen",),
    "setup.screen": ("SetupScreen",),
    "data.screen": ("DataScreen",),
    "history.screen": ("HistoryScreen", "ShelfScreen"),
    "learn.screen": ("GamesToLearn", "LearnScreen"),
    "lesson.screen": ("LessonScreen",),
    "lobby.screen": ("ShutOutScreen", "WaitingScreen"),
    "night.screen": ("NightScreen",),
    "own_game.screen": ("OwnGameScreen",),
    "games.screen": ("GamesScreen",),
    "result.screen": ("ResultScreen",),
    "season.screen": ("SeasonScreen", "SeasonsScreen"),
    "season.form": ("SeasonForm",),
    "past.screen": ("PastScreen",),
    "player.screen": ("PlayerScreen",),
    "players.screen": ("PlayersScreen",),
    "practice.screen": ("PracticeScreen",),
    "rules.screen": ("rules_screen", "table_rules_screen"),
    "run_through.screen": ("RunThroughScreen",),
    "scores.screen": ("ScoresScreen",),
    "share.screen": ("ShareScreen",),
    "statistics.screen": ("StatisticsScreen",),
    "watch.screen": ("WatchScreen",),
    "data.sent": ("SentScreen",),
    "data.transfer": ("Transfer",),
}
_PAUSE = 0.05


async def import_the_first() -> None:
    """Home, and the theme that any first screen needs."""
    await asyncio.sleep(_PAUSE)
    import_module("flet.controls.theme")
    import_module("companion.ui.screens.home.screen")


async def import_all() -> None:
    """The likeliest first, with time for taps between them."""
    for place in _PLACES:
        await asyncio.sleep(_PAUSE)
        import_module(f"companion.ui.screens.{place}")


if TYPE_CHECKING:
    from companion.ui.screens.data.screen import DataScreen as DataScreen
    from companion.ui.screens.data.sent import SentScreen as SentScreen
    from companion.ui.screens.data.transfer import Transfer as Transfer
    from companion.ui.screens.games.screen import GamesScreen as GamesScreen
    from companion.ui.screens.history.screen import HistoryScreen as HistoryScreen
    from companion.ui.screens.history.screen import ShelfScreen as ShelfScreen
    from companion.ui.screens.home.screen import HomeScreen as HomeScreen
    from companion.ui.screens.learn.screen import GamesToLearn as GamesToLearn
    from companion.ui.screens.learn.screen import LearnScreen as LearnScreen
    from companion.ui.screens.lesson.screen import LessonScreen as LessonScreen
    from companion.ui.screens.lobby.screen import ShutOutScreen as ShutOutScreen
    from companion.ui.screens.lobby.screen import WaitingScreen as WaitingScreen
    from companion.ui.screens.night.screen import NightScreen as NightScreen
    from companion.ui.screens.own_game.screen import OwnGameScreen as OwnGameScreen
    from companion.ui.screens.past.screen import PastScreen as PastScreen
    from companion.ui.screens.player.screen import PlayerScreen as PlayerScreen
    from companion.ui.screens.players.screen import PlayersScreen as PlayersScreen
    from companion.ui.screens.practice.screen import PracticeScreen as PracticeScreen
    from companion.ui.screens.result.screen import ResultScreen as ResultScreen
    from companion.ui.screens.rules.screen import rules_screen as rules_screen
    from companion.ui.screens.rules.screen import table_rules_screen as table_rules_screen
    from companion.ui.screens.run_through.screen import RunThroughScreen as RunThroughScreen
    from companion.ui.screens.scores.screen import ScoresScreen as ScoresScreen
    from companion.ui.screens.season.form import SeasonForm as SeasonForm
    from companion.ui.screens.season.screen import SeasonScreen as SeasonScreen
    from companion.ui.screens.season.screen import SeasonsScreen as SeasonsScreen
    from companion.ui.screens.setup.screen import SetupScreen as SetupScreen
    from companion.ui.screens.share.screen import ShareScreen as ShareScreen
    from companion.ui.screens.statistics.screen import StatisticsScreen as StatisticsScreen
    from companion.ui.screens.table.screen import TableScreen as TableScreen
    from companion.ui.screens.watch.screen import WatchScreen as WatchScreen
else:

    def __getattr__(name: str) -> object:
        for place, names in _PLACES.items():
            if name in names:
                return getattr(import_module(f"companion.ui.screens.{place}"), name)
        raise AttributeError(name)
