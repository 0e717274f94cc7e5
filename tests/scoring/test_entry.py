"""Entering a round, tap by tap."""

import pytest

from companion.scoring.draft import Draft
from companion.scoring.entry import entry_mode
from companion.scoring.entry.losers import Losers
from companion.scoring.entry.number_each import NumberEach
from companion.scoring.entry.one_loser import OneLoser
from companion.scoring.entry.winner import Winner
from companion.scoring.entry.winner_then_counts import WinnerThenCounts
from companion.scoring.log import Leave, Round
from companion.scoring.refusal import Refusal, Why
from tests.support.games import (
    EIGHTS,
    HEARTS,
    LIVES,
    METERS,
    TENS,
    THIRTY_ONE,
    A,
    B,
    C,
    D,
    W,
    do,
    held,
    lost,
    new_game,
    own_game,
)


class Entering:
    """A draft that is changed through its table's entry mode: `Entering(table).tap(A).enter(3)`."""

    def __init__(self, table):
        self.mode, self.draft = entry_mode(table), Draft()

    def __getattr__(self, change):
        def changed(*arguments):
            self.draft = getattr(self.mode, change)(self.draft, *arguments)
            return self

        return changed

    def question(self):
        return self.mode.question(self.draft)

    def round(self):
        return self.mode.round(self.draft)


@pytest.mark.parametrize(
    ("definition", "options", "mode"),
    [
        (LIVES, {}, Losers),
        (THIRTY_ONE, {}, Losers),
        (TENS, {}, OneLoser),
        (METERS, {"meters": False}, Winner),
        (METERS, {}, WinnerThenCounts),
        (EIGHTS, {}, WinnerThenCounts),
        (HEARTS, {}, NumberEach),
        (own_game().definition, {}, NumberEach),
    ],
)
def test_a_games_definition_and_options_choose_its_mode(definition, options, mode):
    assert type(entry_mode(new_game(definition, 3, **options).table)) is mode


def test_tapping_a_loser_again_takes_it_back():
    table = new_game(LIVES, 3).table
    entry = Entering(table).tap(A).tap(B).tap(C).tap(A)
    assert entry.round() == lost(A, B, C)


def test_the_pad_moves_on_in_seat_order():
    table = new_game(METERS, 4).table
    entry = Entering(table).tap(B).enter(3).enter(0).enter(9)
    assert entry.round() == held(A, [3, W, 0, 9])


def test_any_order_works_and_a_number_can_be_changed():
    table = new_game(METERS, 4).table
    entry = Entering(table).tap(A).tap(D).enter(1).enter(2).enter(3)
    assert entry.question().kind == "done"
    assert entry.tap(C).enter(4).round() == held(A, [W, 2, 4, 1])


def test_tapping_the_winner_again_asks_anew_and_keeps_the_numbers():
    table = new_game(METERS, 3).table
    entry = Entering(table).tap(A).tap(C).enter(7).tap(A)
    assert entry.question().kind == "who_went_out"
    assert entry.tap(B).enter(2).round() == held(A, [2, W, 7])


def test_no_winner_must_be_said():
    table = new_game(METERS, 2, meters=False).table
    with pytest.raises(Refusal) as refused:
        Entering(table).round()
    assert refused.value.why is Why.WINNER_MISSING
    assert Entering(table).take("nobody", None).round() == Round(A, {})


def test_where_an_empty_hand_wins_zero_shares_the_win():
    table = new_game(METERS, 3, empty_hand="wins").table
    entry = Entering(table).tap(A).enter(0).enter(5)
    assert entry.round() == held(A, [W, W, 5])


def test_with_meters_off_a_second_tap_moves_the_win():
    table = new_game(METERS, 3, meters=False).table
    assert Entering(table).tap(A).tap(B).round() == Round(A, {}, (B,))


def test_a_dealer_who_sits_out_passes_the_deal():
    table = new_game(METERS, 4).table
    draft = Entering(table).sit_out(A).sit_out(C).draft
    assert (draft.dealer(table), draft.starter(table)) == (B, D)


def test_more_than_twenty_five_is_worth_asking_about():
    table = new_game(METERS, 3).table
    assert [doubt.seat.name for doubt in entry_mode(table).doubts(Draft({B: 25, C: 26}))] == ["C"]


def test_a_draft_forgets_a_player_who_has_left():
    table = do(new_game(METERS, 4), Leave(B)).table
    assert Draft({A: 0, B: 4}, (A,), focus=B).fitted(table) == Draft({A: 0}, (A,))
