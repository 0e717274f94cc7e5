"""The addresses of the screens."""

from typing import Literal

HOME = "/"


def setup(game_key: str) -> str:
    return f"/new/{game_key}"


def table(game_id: str) -> str:
    return f"/game/{game_id}"


def sheet(game_id: str) -> str:
    return f"/game/{game_id}/scores"


def table_rules(game_id: str) -> str:
    return f"/game/{game_id}/rules"


def learn(game_key: str, page: Literal["", "lesson", "practice", "rules"] = "") -> str:
    return f"/learn/{game_key}/{page}".rstrip("/")
