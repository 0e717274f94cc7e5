"""Adding an event takes a short cut, which must lead where replaying does."""

import pytest

from companion.scoring.game import Game
from companion.scoring.log import Correction, Deletion, HandDeal, Undo
from companion.scoring.refusal import Refusal, Why
from tests.support.games import LIVES, A, B, C, do, lose, lost, new_game, round_id


def test_a_game_is_the_same_added_to_as_replayed():
    game = lose(new_game(LIVES, 3), A, B)
    changes = Correction(round_id(game, 1), lost(A, C)), Deletion(round_id(game, 2)), Undo()
    for change in changes:
        game = do(game, change)
        game = do(game, HandDeal(game.table.next_in(game.table.dealer)))
        assert game == Game.replay(game.setup, game.log)


def test_an_entry_can_not_be_added_twice():
    game = lose(new_game(LIVES, 3), A, B)
    with pytest.raises(Refusal) as refused:
        game.add(game.log[0])
    assert refused.value.why is Why.MALFORMED
