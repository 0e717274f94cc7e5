"""Use cases that reach from one game into the history."""

from dataclasses import replace
from datetime import date, datetime

from companion.history.dates import evening_of, is_undated, on_the_evening_of
from companion.keeper.keeper import Keeper
from companion.scoring.game import Game
from companion.scoring.log import Entry, FinalResult, Redate, Setup, Shelve, new_id


async def redate(keeper: Keeper, game: Game, day: date) -> Game:
    """Keeps the time of the evening."""
    now, was = keeper.now(), game.played_at
    to: datetime = on_the_evening_of(day, now)
    if not is_undated(was):
        to = min(was + (day - evening_of(was)), now)
    return await keeper.write(game, Redate(keeper.archive.free_moment(to)))


async def save_result(
    keeper: Keeper, setup: Setup, result: FinalResult, old: Game | None = None
) -> Game:
    """The caller picks the id beforehand, so that a double tap adds one game.

    An `old` one is corrected, or with other players or another game is replaced and deleted.
    """
    if old and _is_the_same_game(keeper, old, setup):
        return old if old.table.result == result else await keeper.write(old, result)
    at = setup.at if old else keeper.archive.free_moment(setup.at)
    game = Game.replay(replace(setup, at=at)).add(Entry(new_id(), at, result))
    if not keeper.stored_game(game.id):
        await keeper.players.save(keeper.roster.having_seen(setup.people, keeper.now()))
        await keeper.take_in(game)
        if old:
            await keeper.write(old, Shelve("deleted"))
        keeper.notify()
    return game


def _is_the_same_game(keeper: Keeper, old: Game, setup: Setup) -> bool:
    people = tuple(keeper.roster.current(seat.person) for seat in old.table.seats)
    return (old.setup.definition.key, people) == (setup.definition.key, setup.people)


def next_to_deal(keeper: Keeper) -> list[str]:
    """The names of those in tonight's last game, from whoever's deal it would be."""
    now = keeper.now()
    night = next((night for night in keeper.archive.nights() if not night.lies_ahead(now)), None)
    if not (night and night.is_going_on(now) and (game := keeper.game(night.games[0].id))):
        return []
    *others, first = game.table.around(game.rematch_dealer)
    return [seat.name for seat in (first, *others)]
