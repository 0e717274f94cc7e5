"""Plump and Spades: the points follow from the bids and the tricks."""

from asyncio import run

import pytest

from companion.scoring.draft import Draft
from companion.scoring.entry import entry_mode
from companion.scoring.entry.mode import Offer
from companion.scoring.log import CatchUp, Correction, Deletion, Join, Leave, Undo
from companion.scoring.refusal import Refusal, Why
from tests.support.games import (
    PLUMP,
    SPADES,
    A,
    B,
    C,
    D,
    bid,
    bid_round,
    do,
    new_game,
    person,
    placed,
    refusal_of,
    round_id,
    scores,
)
from tests.support.keepers import opened, scorer_of


def bags(game):
    return [seat.bags for seat in game.table.seats]


def test_an_exact_bid_scores_and_any_other_does_not():
    game = bid(new_game(PLUMP, 4), "3/3 0/0 4/5 2/2", "2/1 3/3 0/1 3/4")
    assert scores(game) == [13, 18, 0, 12]
    assert scores(bid(new_game(PLUMP, 4, zero_bid=10), "3/3 0/0 4/5 2/2")) == [13, 10, 0, 12]


@pytest.mark.parametrize(
    ("players", "options", "hands"),
    [
        (4, {}, [*range(10, 1, -1), 1, 1, 1, 1, *range(2, 11)]),
        (6, {}, [*range(8, 1, -1), *[1] * 6, *range(2, 9)]),
        (3, {"largest_hand": 3, "hands": "down"}, [3, 2, 1, 1, 1]),
        (5, {"largest_hand": 3, "one_card": "single"}, [3, 2, 1, 2, 3]),
    ],
)
def test_the_hands_go_down_and_up_as_the_deck_allows(players, options, hands):
    table = new_game(PLUMP, players, **options).table
    assert (list(table.hands), table.round_limit) == (hands, len(hands))


@pytest.mark.parametrize(
    ("written", "why"),
    [
        ("4/3 0/0 4/5 2/2", Why.BIDS_ADD_UP),
        ("11/3 0/0 4/5 2/2", Why.IMPOSSIBLE_BID),
        ("3/11 0/0 4/0 2/0", Why.IMPOSSIBLE_TRICKS),
        ("3/3 0/0 4/5 2/1", Why.WRONG_TRICKS),
        ("3/3 0/0 4/7", Why.BID_MISSING),
    ],
)
def test_an_impossible_round_is_refused(written, why):
    assert refusal_of(new_game(PLUMP, 4), bid_round(A, written)).why is why


def test_a_free_dealer_lets_everyone_be_right():
    game = bid(new_game(PLUMP, 4, dealers_bid="free"), "4/4 0/0 4/4 2/2")
    assert scores(game) == [14, 5, 14, 12]


@pytest.mark.parametrize(
    ("rounds", "points", "left_over"),
    [
        (["4/5 3/3 3/4 2/1"], [72, -50], [2, 0]),
        (["0/1 5/6 2/1 4/5"], [-120, 92], [1, 2]),
        (["0/0 3/4 4/5 3/4"], [141, 62], [1, 2]),
        (["2/5 2/2 2/5 1/1"] * 2, [-8, 60], [2, 0]),
    ],
)
def test_contracts_nils_and_bags(rounds, points, left_over):
    game = bid(new_game(SPADES, 4), *rounds)
    assert (scores(game), bags(game)) == (points * 2, left_over * 2)


def test_spades_ends_at_either_limit_but_level_teams_play_on():
    fallen = bid(new_game(SPADES, 4), "10/3 2/3 10/4 2/3")
    assert (fallen.table.status, placed(fallen)) == ("finished", [2, 1, 2, 1])
    level = do(new_game(SPADES, 4), CatchUp({A: 510, B: 510}, A))
    assert level.table.status == "playing"
    assert placed(won := bid(level, "4/5 3/3 3/4 2/1")) == [1, 2, 1, 2]
    assert won.table.status == "finished"


def test_a_correction_changes_the_bags_and_the_fine_of_a_later_round():
    game = bid(new_game(SPADES, 4), *["2/5 2/2 2/5 1/1"] * 2)
    game = do(game, Correction(round_id(game, 1), bid_round(A, "5/5 2/2 5/5 1/1")))
    assert (scores(game)[A], bags(game)[A]) == (146, 6)


def test_catching_up_sets_the_bags_that_a_later_fine_goes_by():
    game = do(new_game(SPADES, 4), CatchUp({A: 99, B: 0}, A, 2, {A: 9, B: 1}))
    game = bid(game, "4/5 3/3 3/4 2/1")
    assert (scores(game), bags(game)) == ([71, -50] * 2, [1] * 4)


def test_bids_are_set_aside_while_a_deletion_has_changed_the_hand(data):
    scorer = scorer_of(opened(data, game := bid(new_game(PLUMP, 4), "3/3 0/0 4/5 2/2")), game)
    scorer.enter(2)
    run(scorer.write(game, Deletion(round_id(game, 1))))
    assert scorer.draft(scorer.game).bids == {}
    run(scorer.write(scorer.game, Undo()))
    assert scorer.draft(scorer.game).bids == {C: 2}


def test_spades_is_for_four_who_stay():
    with pytest.raises(Refusal) as refused:
        new_game(SPADES, 5)
    assert (refused.value.why, refused.value.facts) == (Why.TOO_MANY_PLAYERS, {"limit": 4})
    for change in (Join(4, person("E"), D), Leave(B)):
        assert refusal_of(new_game(SPADES, 4), change).why is Why.TEAMS_ARE_SET


def test_a_round_for_four_is_eight_taps_and_the_bids_outlast_a_restart(data):
    scorer = scorer_of(opened(data, game := new_game(PLUMP, 4)), game)
    mode, asked = entry_mode(game.table), []
    for number in (0, 4, 2):
        asked.append(mode.asked(scorer.draft(game)))
        scorer.enter(number)
    assert (asked, mode.asked(scorer.draft(game))) == ([B, C, D], A)
    assert [offer for offer in mode.offers(scorer.draft(game)) if offer.struck] == [
        Offer(4, struck=True)
    ]
    scorer.enter(4)
    assert A not in scorer.draft(game).bids
    scorer.enter(3)

    scorer = scorer_of(opened(data), game)
    for tricks in (0, 5, 2):
        scorer.enter(tricks)
    run(scorer.record(scorer.game))
    assert (scores(scorer.game), scorer.game.table.dealer) == ([13, 5, 0, 12], B)


def test_more_tricks_than_are_left_cannot_be_entered_and_none_left_fills_in_the_rest():
    mode, draft = entry_mode(new_game(PLUMP, 4).table), Draft(bids={A: 1, B: 1, C: 1, D: 1})
    draft = mode.enter(draft, 7)
    assert mode.enter(draft, 4) == draft
    assert mode.enter(draft, 3).tricks == {B: 7, C: 3, D: 0, A: 0}


def test_a_round_of_plump_that_is_missed_gives_nothing():
    game = do(new_game(PLUMP, 4), Leave(D))
    assert scores(bid(game, "3/3 0/0 4/7")) == [13, 5, 0, 0]
