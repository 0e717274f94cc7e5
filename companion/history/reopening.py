"""A game that was finished stays on its night, whatever is recorded in it afterwards."""

from datetime import datetime
from itertools import islice

from companion.history.dates import NIGHT_GAP
from companion.scoring.game import Game
from companion.scoring.log import Amendment, Redate, Undo

# Each costs a replay, and a game is reopened by one of its last few changes.
_CHANGES_TO_LOOK_AT = 20


def time_of_play(game: Game, now: datetime) -> datetime:
    """When a round that is recorded `now` counts as played."""
    if abs(now - game.played_at) < NIGHT_GAP:
        return now
    numbered = reversed(list(enumerate(game.log)))
    changes = (n for n, entry in numbered if isinstance(entry.action, Amendment | Undo))
    for position in islice(changes, _CHANGES_TO_LOOK_AT):
        if (before := Game.replay(game.setup, game.log[:position])).table.status == "finished":
            is_redated = any(isinstance(entry.action, Redate) for entry in game.log[position:])
            return game.played_at if is_redated else before.played_at
    return now
