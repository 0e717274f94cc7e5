"""What both games share: seats, limits, the log, undo and corrections."""

from datetime import timedelta

import pytest

from companion.history.nights import is_left_open
from companion.scoring.game import Game
from companion.scoring.log import (
    ComeBack,
    Deletion,
    End,
    Entry,
    HandDeal,
    Join,
    Leave,
    Person,
    Redo,
    Rename,
    Reseat,
    Undo,
)
from companion.scoring.names import tidy_name
from companion.scoring.refusal import Refusal, Why
from tests.support.games import (
    EVENING,
    LIVES,
    METERS,
    A,
    B,
    C,
    D,
    W,
    do,
    held,
    lose,
    lost,
    new_game,
    order,
    person,
    refusal_of,
    round_id,
    scores,
)


@pytest.mark.parametrize(
    ("names", "why"),
    [
        (["A", "B", " "], Why.NAME_BLANK),
        (["A", "B", "\u200b"], Why.NAME_BLANK),
        (["A", "B", "x" * 41], Why.NAME_TOO_LONG),
        (["A", "Åsa", "åSA"], Why.NAME_SEATED),
        (["A", "Åsa", "A\u030asa"], Why.NAME_SEATED),
        (["A", "Bo", "\uff22\uff4f"], Why.NAME_SEATED),
        (["A", "Strauß", "STRAUSS"], Why.NAME_SEATED),
        (["A", "B"], Why.TOO_FEW_PLAYERS),
        ([str(n) for n in range(101)], Why.TOO_MANY_PLAYERS),
    ],
)
def test_a_bad_table_is_refused(names, why):
    with pytest.raises(Refusal) as refused:
        new_game(LIVES, names)
    assert refused.value.why is why


def test_the_limits_themselves_are_allowed():
    names = ["x" * 40, "Åsa", "Asa", *map(str, range(97))]
    assert len(new_game(LIVES, names).table.seats) == 100


def test_a_name_is_tidied_but_keeps_its_script_and_emoji():
    assert tidy_name("  A\u030asa\t\n Ek\x00 ") == "Åsa Ek"
    assert tidy_name("美咲 👩\u200d🚀") == "美咲 👩\u200d🚀"


def test_a_full_table_takes_a_latecomer_only_when_someone_has_left():
    game, join = new_game(METERS, 10), Join(10, person("K"), after=A)
    assert refusal_of(game, join).facts == {"limit": 10}
    assert refusal_of(do(game, Leave(B), join), ComeBack(B)).why is Why.TOO_MANY_PLAYERS


def test_a_game_holds_two_thousand_rounds():
    log = [Entry(str(n), EVENING, held(n % 2, [W, 1])) for n in range(2000)]
    game = Game.replay(new_game(METERS, 2).setup, log)
    assert scores(game) == [0, 2000]
    assert refusal_of(game, held(A, [W, 1])).why is Why.TOO_MANY_ROUNDS


def test_the_deal_follows_the_seats_after_a_reseat():
    game = do(new_game(LIVES, 4), Reseat(D, after=A))
    assert (order(game), game.table.dealer) == ("ADBC", A)
    assert lose(game, B).table.dealer == D


def test_the_deal_can_be_handed_on_and_moves_on_from_there():
    game = do(new_game(LIVES, 4), HandDeal(C))
    assert (game.table.dealer, lose(game, A).table.dealer) == (C, D)


def test_a_dealer_who_leaves_passes_the_deal():
    assert do(new_game(LIVES, 4), Leave(A)).table.dealer == B


def test_a_player_can_be_renamed_but_not_to_a_seated_name():
    game = new_game(LIVES, 3)
    assert order(do(game, Rename(A, Person("id-A", "a")))) == "aBC"
    assert refusal_of(game, Rename(A, Person("id-A", "b"))).why is Why.NAME_SEATED


def test_undo_and_redo_go_to_any_depth():
    start = new_game(LIVES, 3, lives=1)
    end = lose(do(lose(start, A), Reseat(A, after=B)), B)
    undone = do(end, Undo(), Undo(), Undo())
    assert undone.table == start.table
    assert refusal_of(undone, Undo()).why is Why.NOTHING_TO_UNDO
    assert do(undone, Redo(), Redo(), Redo()).table == end.table
    assert refusal_of(lose(undone, C), Redo()).why is Why.NOTHING_TO_REDO


def test_a_deletion_keeps_later_dealers_and_can_be_undone():
    game = lose(new_game(LIVES, 4), A, B, C)
    deleted = do(game, Deletion(round_id(game, 2)))
    assert (scores(deleted), deleted.table.rounds, deleted.table.dealer) == ([2, 3, 2, 3], 2, D)
    assert do(deleted, Undo()).table == game.table
    assert refusal_of(deleted, Deletion(round_id(game, 2))).why is Why.NO_SUCH_ROUND


def test_a_deletion_that_contradicts_a_later_round_names_it():
    game = lose(do(lose(new_game(LIVES, 3), A), Join(D, person("D"), after=C)), A, D)
    refusal = refusal_of(game, Deletion(game.steps[1].entry.id))
    assert (refusal.why, refusal.facts) == (Why.CONTRADICTS_ROUND, {"round": 3})


def test_nothing_is_played_after_the_end():
    game = do(lose(new_game(LIVES, 3), A), End(counted=False))
    assert game.table.status == "abandoned"
    for action in (lost(B, B), Leave(A), End(counted=True)):
        assert refusal_of(game, action).why is Why.GAME_OVER


def test_a_game_counted_later_is_dated_by_its_last_round():
    game = lose(new_game(LIVES, 3), A, B)
    counted = game.add(Entry("end", EVENING + timedelta(days=1), End(counted=True)))
    assert counted.played_at == game.log[-1].at


def test_a_game_is_left_open_after_a_night_but_not_at_midnight():
    game = lose(new_game(LIVES, 3, at=EVENING.replace(hour=23, minute=50)), A)
    assert not is_left_open(game, game.played_at + timedelta(hours=1))
    assert is_left_open(game, game.played_at + timedelta(hours=8))


def test_in_a_rematch_the_deal_moves_on_to_players_who_were_out():
    assert lose(new_game(LIVES, 3, lives=1), C, A).rematch_dealer == C
