"""When one night of cards is over."""

from datetime import datetime, timedelta

from companion.scoring.game import Game

# Measured in silence and not by the calendar, since evenings run past midnight.
NIGHT_GAP = timedelta(hours=6)


def last_touched(game: Game) -> datetime:
    return game.log[-1].at if game.log else game.setup.at


def is_left_open(game: Game, now: datetime) -> bool:
    return game.table.status == "playing" and now - last_touched(game) >= NIGHT_GAP
