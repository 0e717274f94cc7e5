"""Plump, Spades, Gurka and Chicago from the screen, and an own game that has their parts."""

import re

from playwright.sync_api import expect

from tests.support.games import CHICAGO, GURKA, A, new_game, take
from tests.support.screen import DESKTOP, starting

NAMES = ["Anna", "Bo", "Cilla", "David"]


def test_a_round_of_plump_is_eight_taps_outlasts_a_restart_and_is_corrected(app):
    screen = app.home()
    screen.tap(starting("All games"))
    screen.type("oh hell", into="Search")
    screen.lacks(starting("Hearts"))
    screen.start("Plump", *NAMES)
    screen.says("Anna deals 10 cards each", "Bo, your bid?")
    screen.taps = 0
    screen.tap("0", "4", "2")
    screen.says("Bid: 6 of 10. Not 4")
    expect(screen.button("4")).to_be_disabled()
    screen.tap("3")
    app.crash()
    app.serve()
    screen.reload().says("Bo, how many tricks?")
    screen.tap("0", "5", "2")
    screen.record()
    assert (screen.taps, app.standings()) == (8, [13, 5, 0, 12])

    screen.tap("Scores", starting("Round 1"))
    screen.type("5", into="Cilla’s bid")
    screen.tap("Save")
    screen.says("may not make the bids add up")
    screen.type("2", into="Anna’s bid")
    screen.tap("Save")
    screen.says("Cilla, 15 points")
    screen.tap("Back", "Back")
    screen.has(starting("Plump, "))


def test_spades_pairs_opposites_and_refuses_a_fifth(app):
    screen = app.home(DESKTOP)
    screen.tap(starting("All games"), starting("Spades"))
    screen.add_players(*NAMES)
    screen.has("Cilla: team 1", "David: team 2")
    screen.type("Elsa")
    screen.enter()
    screen.says("at most 4")
    screen.type("")
    screen.tap("Start", "3", "3", "2", "4", "3", "4", "1")
    screen.record()
    screen.has(starting("Cilla, 72 points"), starting("David, -50 points"))
    screen.tap("Menu", "Catch up", "Anna’s bags: more", "Save")
    screen.has(re.compile("^Cilla, .*3 bags"))
    screen.tap("Menu", "End the game", "Count it as it stands")
    screen.says("Anna and Cilla win")
    screen.tap("Back", "Statistics")
    screen.says("Partnerships")


def test_whoever_reaches_the_limit_is_out(app):
    screen = app.at(take(new_game(GURKA, NAMES[:3], out_at=21), (14, A)))
    screen.tap(starting("Anna, "))
    screen.has("2", "10", "J 11", "K 13", "A 14")
    screen.tap("Q 12", starting("Cilla, "))
    screen.record()
    screen.has("Anna, 26 points, out, 3rd", starting("Cilla, 12 points, dealer"))


def test_a_key_scores_in_mid_deal_and_the_last_trick_passes_it(app):
    screen = app.at(new_game(CHICAGO, NAMES))
    screen.tap(starting("Bo, "), "Full house 6")
    screen.has("Anna, 0 points, dealer", starting("Bo, 6 points"))
    screen.tap(starting("Cilla, "), "Last trick 5")
    screen.has("Bo, 6 points, dealer")
    screen.tap("Undo")
    screen.has("Anna, 0 points, dealer", starting("Bo, 6 points"))
    screen.tap("End the deal")
    screen.has("Bo, 6 points, dealer")


def test_an_own_game_has_teams_and_keys_and_a_tie_is_broken(app):
    screen = app.home((1280, 1400))
    screen.tap(starting("Your own game"))
    screen.type("Whist", into="Name of the game")
    screen.tap("Teams, a limit or named keys", starting("In teams"), "Add a key")
    screen.type("Slam", into=re.compile("^Key 1"))
    screen.type("7", into="Points of key 1")
    screen.tap("Save")
    screen.add_players(*NAMES)
    screen.tap("Start", starting("Anna, "), "Slam 7", starting("David, "), "Slam 7")
    screen.has(starting("Bo, 7 points"))
    screen.tap("Menu", "End the game", "Count it as it stands", "Break the tie", "Bo and David")
    screen.says("Bo and David win")
    assert app.standings("place") == [2, 1, 2, 1]
