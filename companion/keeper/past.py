"""Changes to a past game that take more than one entry in its log."""

from datetime import date, datetime

from companion.history.dates import evening_of, is_undated, on_the_evening_of
from companion.keeper.keeper import Keeper
from companion.scoring.game import Game
from companion.scoring.log import Redate, Shelve


async def redate(keeper: Keeper, game: Game, day: date) -> Game:
    """Keeps the time of the evening. A night that had only this game moves with it."""
    now, was = keeper.now(), game.played_at
    to: datetime = on_the_evening_of(day, now)
    if not is_undated(was):
        to = min(was + (day - evening_of(was)), now)
    night = keeper.archive.night_of(game.id)
    game = await keeper.write(game, Redate(to))
    if night and len(night.games) == 1:
        await keeper.archive.move_notes(night, to)
    return game


async def choose_version(keeper: Keeper, game: Game) -> Game:
    """The other versions are deleted first, so that two never count at once."""
    for summary in keeper.archive.versions_of(game):
        if other := keeper.game(summary.id):
            await keeper.write(other, Shelve("deleted"))
    return await keeper.write(game, Shelve("chosen"))
