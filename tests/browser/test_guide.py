"""A real round, followed by the guide."""

import re

from playwright.sync_api import expect

from tests.support.games import LIVES, METERS, new_game
from tests.support.screen import SMALL_PHONE

NAMES = ["Anna", "Bo", "Cilla", "David", "Elsa"]


def assert_turn(screen, name):
    expect(screen.button(re.compile("turn"))).to_have_accessible_name(re.compile(f"^{name}, "))


def test_a_first_game_points_to_the_guide_which_follows_a_round_of_lives(app):
    screen = app.at(new_game(LIVES, NAMES), SMALL_PHONE)
    screen.says("New to the game? Tap Guide.")
    screen.tap("Guide", "Draw for dealer")
    screen.says("Everyone, draw a card")
    screen.tap_seat("Elsa")
    screen.says("Elsa, shuffle and deal")
    screen.tap("Next")
    assert_turn(screen, "Anna")
    screen.says("Anna, keep or swap?", "swap with Bo")

    screen.tap("Why?")
    screen.says("They must agree unless they show a king")
    screen.tap("Close", "King blocked")
    assert_turn(screen, "Cilla")
    screen.says("Bo keeps the king and is skipped")
    screen.tap("Undo")
    assert_turn(screen, "Anna")
    screen.tap("Swap", "Keep")
    assert_turn(screen, "Cilla")

    screen.reload()
    assert_turn(screen, "Cilla")
    screen.tap_seat("Elsa")
    screen.says("As dealer")
    screen.tap("King on top")
    screen.says("Everyone, show your card")
    screen.tap_seat("David")
    screen.tap("Record round")
    screen.says("Anna, shuffle and deal")
    screen.tap("Undo")
    screen.says("Everyone, show your card")
    screen.tap("Redo")
    screen.says("Anna, shuffle and deal")
    assert app.standings() == [3, 3, 3, 2, 3]

    screen.tap("Guide")
    screen.says("Round 1: David lost a life")
    expect(screen.reading("New to the game")).to_have_count(0)


def test_a_round_of_skittunnan_ends_in_the_entry_with_its_winner(app):
    screen = app.at(new_game(METERS, NAMES[:3]))
    screen.tap("Guide")
    screen.says("Anna, lay the ring")
    screen.tap("Next", "Hit", "Hit with the first card")
    assert_turn(screen, "Anna")
    screen.tap("Emptied the ring", "Laid", "Picked up")
    screen.says("Anna, play from your hand")
    screen.tap("Went out")
    screen.has("Anna, 0 meters, dealer, went out")
    screen.tap("Undo")
    assert_turn(screen, "Anna")
    screen.tap("Went out", "4", "7", "Record round")
    screen.says("Bo, lay the ring")
    assert app.standings() == [0, 4, 7]


def test_in_swedish_it_is_brief_after_a_lap_and_an_empty_hand_wins(app):
    screen = app.at(new_game(METERS, NAMES[:2], empty_hand="wins"), locale="sv-SE")
    screen.tap("Guide")
    screen.says("mittkort")
    screen.tap("Nästa", "Träff", "Träff med första kortet", "Kortversion")
    screen.says("Så länge ringen räcker")
    screen.lacks("Träff")
    screen.tap("Ringen är slut")
    screen.says("Har någon tom hand?")
    screen.tap_seat("Bo")
    screen.tap("9", "Spara rundan")
    screen.has("Anna, 9 meter, förhand")


def test_a_ruling_is_two_taps_from_the_table_and_nothing_is_lost(app):
    screen = app.at(new_game(LIVES, NAMES, last_tie="shared"))
    screen.tap_seat("Bo")
    screen.tap("Rules")
    screen.says("Chase the Ace", "Lives to start with: 3")
    screen.tap("What if…?")
    screen.says("Two or more tie for lowest?")
    screen.type("everyone ties on last life", into="Search the rules")
    screen.says("they share the win", "Our ruling")
    expect(screen.reading("misdeal")).to_have_count(0)
    screen.type("xyzzy", into="Search the rules")
    screen.says("Nothing matches")
    screen.tap("Full rules")
    screen.says("Lowest: ace of spades")
    screen.tap("Back")
    screen.has("Bo, 3 lives, plays first, loses a life")


def test_a_double_tap_answers_once(app):
    screen = app.at(new_game(LIVES, NAMES[:3]))
    screen.tap("Guide")
    for name, turn in (("Next", "Bo"), ("Keep", "Cilla"), ("Keep", "Anna")):
        screen.button(name).dblclick(delay=40)
        expect(screen.button("Keep")).to_be_enabled()
        assert_turn(screen, turn)
