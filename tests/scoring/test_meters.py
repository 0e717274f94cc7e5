"""Skittunnan, ruling by ruling."""

import pytest

from companion.scoring.log import CatchUp, ComeBack, Correction, Join, Leave, Round
from companion.scoring.points import with_a_possible_ending
from companion.scoring.refusal import Why
from tests.support.games import (
    METERS,
    OUT,
    A,
    B,
    C,
    D,
    W,
    do,
    held,
    new_game,
    person,
    placed,
    refusal_of,
    round_id,
    scores,
    sink,
)


def test_equal_meters_and_equal_wins_share_a_place():
    game = sink(new_game(METERS, 3), [W, 4, 7], [3, W, 2], [5, 4, W])
    assert (scores(game), placed(game), game.table.dealer) == ([8, 8, 9], [1, 1, 3], A)


def test_rounds_won_break_a_tie():
    game = sink(new_game(METERS, 3), [W, 2, 9], [W, 2, 1], [4, W, 6])
    assert (scores(game), placed(game)) == ([4, 4, 16], [1, 2, 3])


def test_an_empty_hand_is_not_a_win():
    game = sink(new_game(METERS, 3), [W, 0, 51])
    assert [seat.wins for seat in game.table.seats] == [1, 0, 0]


def test_a_round_holds_at_most_fifty_one_cards():
    refusal = refusal_of(new_game(METERS, 3), held(A, [W, 1, 51]))
    assert (refusal.why, refusal.facts["total"]) == (Why.SUM_TOO_HIGH, 52)


def test_a_round_can_have_no_winner():
    game = sink(new_game(METERS, 2), [1, 2])
    assert (scores(game), game.table.dealer) == ([1, 2], B)
    assert [seat.wins for seat in game.table.seats] == [0, 0]


def test_sitting_out_costs_the_mean_rounded_up():
    assert scores(sink(new_game(METERS, 4), [W, 4, 7, OUT])) == [0, 4, 7, 4]


def test_a_latecomer_gets_the_mean_of_every_missed_round():
    game = do(sink(new_game(METERS, 3), [W, 4, 7], [3, W, 2]), Join(D, person("D"), after=C))
    assert scores(game) == [3, 4, 9, 6]
    corrected = do(game, Correction(round_id(game, 1), held(A, [W, 10, 20])))
    assert corrected.table.seat(D).score == 12


def test_a_player_who_went_home_keeps_sinking_and_keeps_a_place():
    game = sink(do(sink(new_game(METERS, 3), [5, 5, W]), Leave(C)), [W, 3, None])
    assert (scores(game), placed(game)) == ([5, 8, 2], [2, 3, 1])
    assert scores(do(game, ComeBack(C))) == [5, 8, 2]


def test_several_win_only_where_an_empty_hand_wins():
    assert refusal_of(new_game(METERS, 3), held(A, [W, W, 9])).why is Why.TOO_MANY_WINNERS
    game = sink(new_game(METERS, 3, empty_hand="wins"), [W, W, 9])
    assert [seat.wins for seat in game.table.seats] == [1, 1, 0]


def test_a_round_needs_everyone_and_two_who_play():
    game = new_game(METERS, 3)
    assert refusal_of(game, held(A, [W, None, None])).facts == {"count": 2}
    assert refusal_of(game, held(A, [W, OUT, OUT])).why is Why.TOO_FEW_PLAYERS
    assert refusal_of(game, held(A, [W, -1, 2])).why is Why.OUT_OF_RANGE
    assert refusal_of(do(game, Leave(A)), Leave(B)).why is Why.TOO_FEW_PLAYERS


@pytest.mark.parametrize(("players", "rounds"), [(2, 6), (3, 6), (4, 8), (5, 10), (6, 6), (10, 10)])
def test_the_number_of_rounds_defaults_to_whole_laps(players, rounds):
    assert new_game(METERS, players, ends="rounds").table.round_limit == rounds


def test_the_game_can_end_after_a_number_of_rounds():
    game = sink(new_game(METERS, 2, ends="rounds", rounds=2), [W, 1])
    assert game.table.status == "playing"
    assert sink(game, [W, 1]).table.status == "finished"


def test_the_game_can_end_when_someone_reaches_a_depth():
    game = sink(new_game(METERS, 2, ends="target", target=10), [W, 9])
    assert game.table.status == "playing"
    assert sink(game, [W, 1]).table.status == "finished"


def test_with_meters_off_most_rounds_won_wins():
    rounds = [Round(A, {}, (B,)), Round(B, {}, (B,)), Round(C, {}, (C,)), Round(A, {})]
    game = do(new_game(METERS, 3, meters=False), *rounds)
    assert (scores(game), placed(game)) == ([0, 2, 1], [3, 1, 2])


def test_turning_meters_off_drops_the_depth_ending():
    options = new_game(METERS, 2, ends="target").setup.options
    chosen = (with_a_possible_ending(options | {"meters": meters}) for meters in (False, True))
    assert [options["ends"] for options in chosen] == ["table", "target"]


def test_catching_up_gives_the_absent_the_mean_of_the_rise():
    game = do(new_game(METERS, 3), Leave(C), CatchUp({A: 10, B: 15}, dealer=B))
    assert (scores(game), game.table.dealer, game.table.rounds) == ([10, 15, 13], B, 0)
    assert do(game, Join(D, person("D"), after=A)).table.seat(D).score == 13
