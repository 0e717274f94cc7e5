"""Putting right who sat at the table, what was missed, and what was mistyped."""

from tests.support.games import METERS, W, new_game, own_game, sink
from tests.support.screen import starting
from tests.support.server import history


def test_a_player_seated_by_mistake_is_taken_off_and_one_who_left_keeps_their_total(app):
    screen = app.at(sink(new_game(own_game().definition, 4), (10, 7, 0, 0)))
    screen.tap("Players", "D", "Seated by mistake", "Players", "A")
    screen.lacks("Seated by mistake")
    screen.tap("Leave the game")
    screen.has("A, 10 points, left")
    assert app.standings("name") == ["A", "B", "C"]
    screen.tap("Scores", starting("Round 1"))
    screen.type("7.5", into="B")
    screen.tap("Save")
    screen.says("Give B a score, as a whole number.")
    screen.type("12+3", into="B")
    screen.tap("Save")
    screen.says("B, 15 points")


def test_missed_rounds_are_caught_up_and_the_catch_up_is_corrected(app):
    screen = app.at(sink(new_game(METERS, 2, ends="rounds", rounds=6), (W, 4)))
    screen.tap("Menu", "Catch up", *["Rounds missed: more"] * 3, "B: more", "Save")
    screen.says("Round 5 of 6")
    screen.has("A, 0 meters, dealer")
    screen.tap("Scores", starting("Round 1"))
    screen.says("The totals were set by a later catch-up.")
    screen.tap("Close", "3 rounds were caught up", "B: more", "Save")
    screen.says("B, 6 meters")
    assert history(app.data)[0]["rounds"] == 4


def test_the_own_game_form_offers_both_rules_for_a_missed_round(app):
    screen = app.home((1280, 1000))
    screen.tap(starting("Your own game"))
    screen.type("Rummy", into="Name of the game")
    screen.tap("Save")
    screen.says("A missed round gives 0.")
    screen.tap("Change the game", "Gets the others’ average", "Save")
    screen.says("A missed round gives the others’ average.")
