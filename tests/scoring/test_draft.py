"""Entering a round, tap by tap."""

import pytest

from companion.scoring.draft import Draft
from companion.scoring.log import Leave, Round
from companion.scoring.refusal import Refusal, Why
from tests.support.games import LIVES, METERS, A, B, C, D, W, do, held, lost, new_game


def test_tapping_a_loser_again_takes_it_back():
    table = new_game(LIVES, 3).table
    draft = Draft().tap(table, A).tap(table, B).tap(table, C).tap(table, A)
    assert draft.as_round(table) == lost(A, B, C)


def test_the_pad_moves_on_in_seat_order():
    table = new_game(METERS, 4).table
    draft = Draft().tap(table, B).enter(table, 3).enter(table, 0).enter(table, 9)
    assert draft.as_round(table) == held(A, [3, W, 0, 9])


def test_any_order_works_and_a_number_can_be_changed():
    table = new_game(METERS, 4).table
    draft = Draft().tap(table, A).tap(table, D).enter(table, 1).enter(table, 2).enter(table, 3)
    assert draft.asked(table) is None
    assert draft.tap(table, C).enter(table, 4).as_round(table) == held(A, [W, 2, 4, 1])


def test_tapping_the_winner_again_asks_anew_and_keeps_the_numbers():
    table = new_game(METERS, 3).table
    draft = Draft().tap(table, A).tap(table, C).enter(table, 7).tap(table, A)
    assert draft.awaits_winner(table)
    assert draft.tap(table, B).enter(table, 2).as_round(table) == held(A, [2, W, 7])


def test_no_winner_must_be_said():
    table = new_game(METERS, 2, meters=False).table
    with pytest.raises(Refusal) as refused:
        Draft().as_round(table)
    assert refused.value.why is Why.WINNER_MISSING
    assert Draft().with_no_winner().as_round(table) == Round(A, {})


def test_where_an_empty_hand_wins_zero_shares_the_win():
    table = new_game(METERS, 3, empty_hand="wins").table
    draft = Draft().tap(table, A).enter(table, 0).enter(table, 5)
    assert draft.as_round(table) == held(A, [W, W, 5])


def test_with_meters_off_a_second_tap_moves_the_win():
    table = new_game(METERS, 3, meters=False).table
    assert Draft().tap(table, A).tap(table, B).as_round(table) == Round(A, {}, (B,))


def test_a_dealer_who_sits_out_passes_the_deal():
    table = new_game(METERS, 4).table
    draft = Draft().sit_out(table, A).sit_out(table, C)
    assert (draft.dealer(table), draft.starter(table)) == (B, D)


def test_more_than_twenty_five_is_worth_asking_about():
    table = new_game(METERS, 3).table
    assert [seat.name for seat in Draft({B: 25, C: 26}).unlikely(table)] == ["C"]


def test_a_draft_forgets_a_player_who_has_left():
    table = do(new_game(METERS, 4), Leave(B)).table
    assert Draft({A: 0, B: 4}, (A,), focus=B).fitted(table) == Draft({A: 0}, (A,))
