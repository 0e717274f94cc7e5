"""A result from an old paper pad: a date, names and final scores."""

from collections.abc import Sequence
from datetime import datetime

from companion.scoring.definition import MAX_LIVES, Definition
from companion.scoring.game import Game
from companion.scoring.lives import LIVES_EACH
from companion.scoring.log import CatchUp, End, Entry, Person, Setup, new_id


def paper_game(
    game_id: str, definition: Definition, at: datetime, scores: Sequence[tuple[Person, int]]
) -> Game:
    """A finished game with no rounds, or a `Refusal`."""
    people, options = tuple(person for person, _ in scores), definition.defaults
    totals = {player: score for player, (_, score) in enumerate(scores)}
    if definition.scoring == "lives":
        options = LIVES_EACH.set(
            options, min(max([LIVES_EACH.of(options), *totals.values()]), MAX_LIVES)
        )
    game = Game.replay(Setup(game_id, at, definition, options, people, dealer=0))
    still_in = max(totals, key=totals.__getitem__)
    game = game.add(Entry(new_id(), at, CatchUp(totals, dealer=still_in)))
    if game.table.status == "playing":
        game = game.add(Entry(new_id(), at, End(counted=True)))
    return game
