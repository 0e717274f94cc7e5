"""Screw your neighbor, ruling by ruling."""

import pytest

from companion.scoring.lives import suggested_lives
from companion.scoring.log import CatchUp, ComeBack, Correction, End, Join, Leave, Round, Undo
from companion.scoring.refusal import Why
from tests.support.games import (
    LIVES,
    METERS,
    A,
    B,
    C,
    D,
    E,
    do,
    lose,
    lost,
    new_game,
    order,
    person,
    placed,
    refusal_of,
    round_id,
    scores,
)


def test_a_player_with_no_lives_is_skipped():
    game = lose(new_game(LIVES, 4), B, B, B)
    assert scores(game) == [3, 0, 3, 3]
    assert game.table.dealer == D
    assert game.table.next_in(D) == A
    assert game.table.next_in(A) == C


def test_the_deal_passes_over_a_next_dealer_who_is_out():
    assert lose(new_game(LIVES, 4), D, D, D).table.dealer == A


def test_the_deal_moves_on_from_a_dealer_who_just_went_out():
    assert lose(new_game(LIVES, 4), C, C, C).table.dealer == D


def test_those_out_in_the_same_round_share_a_place():
    game = lose(new_game(LIVES, 4, lives=1), (B, C), A)
    assert game.table.status == "finished"
    assert placed(game) == [2, 3, 3, 1]


def test_a_tie_on_the_last_lives_is_replayed_by_default():
    game = lose(new_game(LIVES, 3, lives=1), C, (A, B))
    assert (scores(game), game.table.dealer, game.table.rounds) == ([1, 1, 0], A, 2)
    assert game.table.status == "playing"


def test_a_tie_on_the_last_lives_can_share_the_win():
    game = lose(new_game(LIVES, 3, lives=1, last_tie="shared"), C, (A, B))
    assert game.table.status == "finished"
    assert placed(game) == [1, 1, 3]


def test_when_all_tie_and_one_has_a_spare_life_all_lose_one():
    game = lose(new_game(LIVES, 3, lives=2), C, C, A, (A, B))
    assert scores(game) == [0, 1, 0]
    assert placed(game) == [2, 1, 3]


def test_undo_reopens_a_finished_game():
    game = do(lose(new_game(LIVES, 3, lives=2), C, C, A, (A, B)), Undo())
    assert (game.table.status, scores(game), game.table.dealer) == ("playing", [1, 2, 0], B)


def test_a_correction_brings_a_player_back_and_keeps_past_dealers():
    game = lose(new_game(LIVES, 4), B, B, B, C)
    game = do(game, Correction(round_id(game, 2), lost(B, A)))
    assert scores(game) == [2, 1, 2, 3]
    assert game.table.seat(B).is_in
    assert [step.event.dealer for step in game.steps] == [A, B, C, D]
    assert game.table.dealer == A


def test_a_correction_that_contradicts_a_later_round_names_it():
    game = lose(new_game(LIVES, 3, lives=2), A, B, B)
    refusal = refusal_of(game, Correction(round_id(game, 1), lost(A, B)))
    assert (refusal.why, refusal.facts) == (Why.CONTRADICTS_ROUND, {"round": 3})
    assert (refusal.cause.why, refusal.cause.facts) == (Why.PLAYER_OUT, {"name": "B"})


def test_a_correction_may_not_end_the_game_before_its_later_rounds():
    game = lose(new_game(LIVES, 4, lives=1), A, B)
    refusal = refusal_of(game, Correction(round_id(game, 1), lost(A, A, C, D)))
    assert (refusal.facts, refusal.cause.why) == ({"round": 2}, Why.GAME_OVER)


def test_a_returner_gets_the_lower_of_their_own_lives_and_the_fewest():
    game = do(lose(do(new_game(LIVES, 4), Leave(D)), A, A), ComeBack(D))
    assert (scores(game), game.table.dealer) == ([1, 3, 3, 1], C)
    game = do(lose(new_game(LIVES, 4), D, D), Leave(D), ComeBack(D))
    assert scores(game) == [3, 3, 3, 1]


@pytest.mark.parametrize(("chosen", "lives"), [(None, 2), (5, 5)])
def test_a_latecomer_gets_the_fewest_lives_still_in_unless_edited(chosen, lives):
    game = do(lose(new_game(LIVES, 3), A, C, C, C), Join(D, person("D"), after=A, score=chosen))
    assert order(game) == "ADBC"
    assert game.table.seat(D).score == lives


def test_leaving_counts_as_going_out_then():
    game = do(lose(new_game(LIVES, 5, lives=1), A), Leave(B), Leave(C))
    assert placed(lose(game, D)) == [5, 3, 3, 2, 1]


def test_the_last_player_wins_when_the_other_leaves():
    game = do(lose(new_game(LIVES, 3, lives=1), A), Leave(B))
    assert (game.table.status, placed(game)) == ("finished", [3, 2, 1])


def test_a_round_can_take_two_lives_but_not_three():
    game = do(lose(new_game(LIVES, 3), A, A), Round(C, {A: -2, B: -2}))
    assert scores(game) == [0, 1, 3]
    assert refusal_of(game, Round(B, {C: -3})).why is Why.OUT_OF_RANGE


def test_a_round_needs_a_loser_who_is_in():
    game = lose(new_game(LIVES, 3, lives=1), C)
    assert refusal_of(game, lost(B)).why is Why.NOBODY_LOST
    assert refusal_of(game, lost(B, C)).why is Why.PLAYER_OUT


def test_stopping_early_counts_by_lives_left():
    game = do(lose(new_game(LIVES, 5, lives=2), A, A, B, E), End(counted=True))
    assert placed(game) == [5, 3, 1, 1, 3]


def test_catching_up_sets_lives_and_dealer_without_a_round():
    game = do(lose(new_game(LIVES, 4, lives=1), D), CatchUp({A: 0, B: 2, C: 1, D: 1}, dealer=D))
    assert (scores(game), game.table.dealer, game.table.rounds) == ([0, 2, 1, 1], D, 1)
    assert refusal_of(game, CatchUp({B: 0}, dealer=B)).why is Why.PLAYER_OUT
    assert refusal_of(game, CatchUp({B: 0, C: 0, D: 0}, dealer=B)).why is Why.NOBODY_LEFT
    assert do(game, CatchUp({B: 0, C: 0}, dealer=B)).table.status == "finished"


@pytest.mark.parametrize(("players", "decks"), [(3, 1), (51, 1), (52, 2), (100, 2)])
def test_a_deck_serves_fifty_one(players, decks):
    assert LIVES.decks_for(players) == decks


def test_fewer_lives_are_suggested_above_eight_players():
    assert [suggested_lives(LIVES, n) for n in (8, 9, 16, 17)] == [None, 2, 2, 1]
    assert suggested_lives(METERS, 10) is None
