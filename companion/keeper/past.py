"""Changes to a past game that take more than one entry in its log."""

from datetime import date, datetime

from companion.history.dates import evening_of, is_undated, on_the_evening_of
from companion.keeper.keeper import Keeper
from companion.scoring.draft import Draft
from companion.scoring.game import Game
from companion.scoring.log import Deletion, Redate, Round, Shelve


async def reopen(keeper: Keeper, game: Game, device: str) -> Game:
    """Takes back what ended it. If that was a round, it is put back on the table to be recorded."""
    if game.table.status == "playing" or (ending := game.last_step_of_play) is None:
        return game
    game = await keeper.write(game, Deletion(ending.entry.id))
    if isinstance(ending.event, Round):
        await keeper.keep_draft(game, device, Draft.of(ending.event))
    return game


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
