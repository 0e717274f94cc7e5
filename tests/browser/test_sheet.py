"""The score sheet and its corrections."""

from tests.support.games import LIVES, METERS, A, B, C, W, lose, new_game, sink
from tests.support.screen import starting
from tests.support.server import until

NAMES = ["Anna", "Bo", "Cilla", "David"]


def test_a_correction_brings_a_player_back_and_a_deletion_can_be_undone(app):
    screen = app.at(lose(new_game(LIVES, NAMES), B, B, B, C))
    screen.tap("Scores", "Round 2, Bo dealt, Bo lost a life")
    screen.tap("Bo lost a life", "Anna lost a life", "Save")
    screen.has("Round 2, Bo dealt, Anna lost a life", "Round 4, David dealt, Cilla lost a life")
    assert app.standings() == [2, 1, 2, 3]
    screen.tap(starting("Round 1,"), "Delete")
    screen.has("Round 1, Bo dealt, Anna lost a life")
    screen.tap("Undo", "Back")
    screen.has("Anna, 2 lives, dealer", "Bo, 1 life, plays first")


def test_a_contradiction_is_refused_with_the_round_named(app):
    screen = app.at(lose(new_game(LIVES, NAMES[:3], lives=2), A, B, B))
    screen.tap("Scores", starting("Round 1,"), "Anna lost a life", "Bo lost a life", "Save")
    screen.says("That contradicts round 3: Bo would already be out.")
    assert app.standings() == [1, 0, 2]
    screen.tap("Bo lost a life", "Anna lost 2 lives", "Save")
    screen.has("Round 1, Anna dealt, Anna is out")
    assert app.standings("place") == [3, 2, 1]


def test_meters_winners_and_sitting_out_can_be_corrected(app):
    screen = app.at(sink(new_game(METERS, NAMES), [W, 4, 7, 2]))
    screen.tap("Scores", starting("Round 1,"), "Bo went out", "David sat out", "Save")
    screen.says("Give Anna a score")
    screen.type("26", into="Anna")
    screen.tap("Save")
    screen.says("Anna gets 26 meters")
    screen.tap("Yes, record")
    screen.has("Round 1, Anna dealt, Bo went out, Anna 26, Cilla 7, David missed it and got 11")


def test_players_who_do_not_fit_are_a_page_away(app):
    screen = app.at(lose(new_game(LIVES, 16), 15))
    screen.tap("Scores")
    screen.says("Players 1–8 of 16", "A, 3 lives")
    screen.tap("Next players")
    screen.says("Players 9–16 of 16", "P, 2 lives")
    screen.has("Round 1, A dealt, P lost a life")


def test_the_names_stay_in_view_down_to_the_first_round(app):
    screen = app.at(sink(new_game(METERS, NAMES[:2]), *[[W, 1]] * 90))
    screen.tap("Scores")
    screen.has(starting("Round 90,"))
    names = screen.reading("Bo, 90 meters")
    before = names.bounding_box()
    screen.page.mouse.move(200, 400)

    def at_the_first_round():
        screen.page.mouse.wheel(0, 600)
        return screen.button(starting("Round 1,")).count()

    until(at_the_first_round)
    assert names.bounding_box() == before
