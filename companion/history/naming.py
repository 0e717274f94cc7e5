"""A game under the names that its players have now."""

from dataclasses import replace

from companion.history.roster import Roster
from companion.scoring.game import Game
from companion.scoring.log import Entry, Join, Rename
from companion.scoring.refusal import Refusal


def with_current_names(game: Game, roster: Roster) -> Game:
    """For showing only. It stays as played if two of its players would then be one."""
    if all(roster.current(seat.person) == seat.person for seat in game.table.seats):
        return game

    def current(entry: Entry) -> Entry:
        if isinstance(action := entry.action, Join | Rename):
            return replace(entry, action=replace(action, person=roster.current(action.person)))
        return entry

    setup = replace(game.setup, people=tuple(map(roster.current, game.setup.people)))
    try:
        return Game.replay(setup, [current(entry) for entry in game.log])
    except Refusal:
        return game
