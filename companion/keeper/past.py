"""Use cases that reach from one game into the history."""

from collections.abc import Sequence
from datetime import date, datetime

from companion.exchange.paper import paper_game
from companion.history.dates import evening_of, is_undated, on_the_evening_of
from companion.keeper.keeper import Keeper
from companion.scoring.definition import Definition
from companion.scoring.game import Game
from companion.scoring.log import Person, Redate


async def redate(keeper: Keeper, game: Game, day: date) -> Game:
    """Keeps the time of the evening."""
    now, was = keeper.now(), game.played_at
    to: datetime = on_the_evening_of(day, now)
    if not is_undated(was):
        to = min(was + (day - evening_of(was)), now)
    return await keeper.write(game, Redate(keeper.archive.free_moment(to)))


async def add_paper_result(
    keeper: Keeper,
    game_id: str,
    definition: Definition,
    at: datetime,
    scores: Sequence[tuple[Person, int]],
) -> Game:
    """The caller picks the id beforehand, so that a double tap adds one game."""
    game = paper_game(game_id, definition, keeper.archive.free_moment(at), scores)
    if not keeper.stored_game(game_id):
        await keeper.players.save(keeper.roster.knowing(game.setup.people))
        await keeper.take_in(game)
        keeper.notify()
    return game


def next_to_deal(keeper: Keeper) -> list[str]:
    """The names of those in tonight's last game, from whoever's deal it would be."""
    now = keeper.now()
    night = next((night for night in keeper.archive.nights() if not night.lies_ahead(now)), None)
    if not (night and night.is_going_on(now) and (game := keeper.game(night.games[0].id))):
        return []
    *others, first = game.table.around(game.rematch_dealer)
    return [seat.name for seat in (first, *others)]
