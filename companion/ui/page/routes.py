"""The addresses of the screens."""

from typing import Literal
from urllib.parse import quote

HOME = "/"
LEARN = "/learn"
HISTORY = "/history"
DELETED = "/history/deleted"
IN_PLAY = "/history/in-play"
UNSETTLED = "/history/versions"
ADD_RESULT = "/history/paper"
GAMES = "/games"
SEASONS = "/seasons"
NEW_SEASON = "/seasons/new"
STATISTICS = "/statistics"
PLAYERS = "/players"
DATA = "/data"
SHARE = "/share"


def setup(game_key: str) -> str:
    return f"/new/{game_key}"


def own_game(game_key: str = "") -> str:
    return f"/own/{game_key}".rstrip("/")


def table(game_id: str) -> str:
    return f"/game/{game_id}"


def scores(game_id: str) -> str:
    return f"/game/{game_id}/scores"


def table_rules(game_id: str) -> str:
    return f"/game/{game_id}/rules"


def run_through(game_id: str) -> str:
    return f"/game/{game_id}/run-through"


def learn(game_key: str, page: Literal["", "lesson", "practice", "rules"] = "") -> str:
    return f"/learn/{game_key}/{page}".rstrip("/")


def past(game_id: str) -> str:
    return f"/past/{game_id}"


def correct_result(game_id: str) -> str:
    return f"/past/{game_id}/correct"


def season(season_id: str, page: Literal["", "change"] = "") -> str:
    return f"/seasons/{season_id}/{page}".rstrip("/")


def night(game_id: str) -> str:
    """A night is found by any of its games."""
    return f"/night/{game_id}"


def sent(packed: str) -> str:
    return f"/sent/{packed}"


def player(person_id: str) -> str:
    return f"/players/{quote(person_id, safe='')}"


def entrance(secret: str) -> str:
    """Not a screen: at a shared table, the server lets in whoever comes by it."""
    return f"/key/{secret}"


def download(token: str, name: str) -> str:
    """Not a screen: the server answers it once, with that file in transit."""
    return f"/download/{token}/{name}"
