"""A game under the names that its players have now."""

from companion.history.roster import Roster
from companion.scoring.game import Game
from companion.scoring.refusal import Refusal


def with_current_names(game: Game, roster: Roster) -> Game:
    """For showing only. It stays as played if two of its players would then be one."""
    if all(roster.current(seat.person) == seat.person for seat in game.table.seats):
        return game

    try:
        return game.recast(lambda _, person: roster.current(person))
    except Refusal:
        return game
