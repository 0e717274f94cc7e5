"""The addresses of the screens."""

HOME = "/"


def setup(game_key: str) -> str:
    return f"/new/{game_key}"


def table(game_id: str) -> str:
    return f"/game/{game_id}"


def sheet(game_id: str) -> str:
    return f"/game/{game_id}/scores"
