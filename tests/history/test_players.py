"""History follows a player who is renamed or merged."""

from asyncio import run

import pytest

from companion.history.roster import Player, Roster
from companion.scoring.log import Rename, Undo
from companion.scoring.refusal import Refusal, Why
from tests.support.games import LIVES, A, B, C, lose, new_game, order, person
from tests.support.keepers import files_in, opened, wins


def won_by_the_first(*names):
    return lose(new_game(LIVES, names, lives=1), (B, C))


@pytest.fixture
def games():
    return won_by_the_first("Anna", "Bo", "Cia"), won_by_the_first("Ana", "Bo", "Dan")


def test_a_new_name_shows_in_past_games_and_in_the_last_crowd(data, games):
    keeper = opened(data, *games)
    keeper.settings.remember_crowd(["Bo", "Anna"])
    run(keeper.players.rename("id-Anna", " Annika "))
    keeper = opened(data)
    assert (order(keeper.game(games[0].id)), wins(keeper)) == (
        "AnnikaBoCia",
        {"Annika": 1, "Ana": 1},
    )
    assert keeper.settings.preferences.crowd == ("Bo", "Annika")
    with pytest.raises(Refusal) as refused:
        run(keeper.players.rename("id-Ana", "ANNIKA"))
    assert refused.value.why is Why.NAME_TAKEN


def test_a_merge_rewrites_no_game_and_can_be_undone(data, games):
    keeper = opened(data, *games)
    before = files_in(data / "finished")
    run(keeper.players.merge(person("Ana"), into=person("Anna")))
    assert (wins(opened(data)), order(keeper.game(games[1].id))) == ({"Anna": 2}, "AnnaBoDan")
    assert files_in(data / "finished") == before
    run(keeper.players.separate(*keeper.roster.merged_into("id-Anna")))
    assert wins(keeper) == {"Anna": 1, "Ana": 1}


def test_two_who_sat_in_one_game_are_not_merged_even_by_way_of_a_third(data, games):
    keeper = opened(data, *games)
    run(keeper.players.merge(person("Ana"), into=person("Anna")))
    with pytest.raises(Refusal) as refused:
        run(keeper.players.merge(person("Dan"), into=person("Anna")))
    assert refused.value.facts == {"name": "Dan", "other": "Anna", "date": "2026-03-06"}


def test_a_seat_is_given_to_someone_else_without_renaming_anybody(data, games):
    keeper = opened(data, *games)
    run(keeper.players.rename("id-Anna", "Annika"))
    game = run(keeper.write(games[0], Rename(A, keeper.roster.person("Anna K"))))
    assert wins(keeper) == {"Anna K": 1, "Ana": 1}
    run(keeper.write(game, Undo()))
    assert wins(keeper) == {"Annika": 1, "Ana": 1}
    assert keeper.settings.preferences.crowd == ()


def test_an_archived_player_is_not_offered_until_they_play_again(data, games):
    keeper = opened(data, *games)
    run(keeper.players.set_archived("id-Anna", True))
    assert (person("Anna") in keeper.roster.people, wins(keeper)["Anna"]) == (False, 1)
    people = [keeper.roster.person(name) for name in ("anna", "Bo", "Cia")]
    run(keeper.start("g", LIVES, LIVES.defaults, people, A))
    assert person("Anna") in keeper.roster.people


def test_two_at_a_table_never_share_a_colour():
    roster = Roster((Player("a", "A", 3), Player("b", "B", 3), Player("c", "C", 0)))
    assert roster.colors([*roster.people, person("New")]) == (3, 1, 0, 2)


def test_merges_made_in_opposite_ways_end_in_one_player():
    chain = [("c", "b"), ("b", "a"), ("a", "b"), ("d", "gone")]
    roster = Roster(tuple(Player(one, one.upper(), merged_into=into) for one, into in chain))
    assert [roster.identity(one) for one in "abcd"] == list("aaad")
    assert [player.id for player in roster.distinct] == ["a", "d"]
