"""The games that are only scored, and one of the user's own."""

from tests.support.games import HEARTS, TENS, new_game
from tests.support.screen import DESKTOP, SMALL_PHONE, starting
from tests.support.server import SHARING

NAMES = ["Anna", "Bo", "Cilla"]


def test_an_own_game_is_made_played_watched_changed_and_removed(app):
    app.serve(*SHARING)
    screen, guest = app.by_link(app.links[0], DESKTOP), app.by_link(app.links[1])
    screen.tap(starting("Your own game"), "Save")
    screen.says("Type a name first.")
    screen.type("Rummy", "Name of the game")
    screen.type("**Aces** are {high}", "House rules")
    screen.tap("When someone reaches a total", starting("To the right"), "Save")
    screen.says("It ends when someone reaches 100. A missed round gives 0. The deal passes right.")
    screen.add_players(*NAMES)
    screen.tap(
        "Start", starting("Anna, "), "Minus", "2", "5", "Next", "4", "1", "Erase", "0", "Next", "0"
    )
    screen.record()
    guest.has(starting("Anna, -25 points"), "Cilla, 0 points, dealer")
    guest.tap("Rules")
    guest.says("**Aces** are {high}")

    screen.tap("Back", starting("Rummy, highest wins"), "Change the game")
    screen.tap("Points, and the lowest wins", "Save")
    screen.says("The lowest total wins.")
    screen.tap("Change the game", "Remove the game")
    screen.lacks(starting("Rummy, lowest wins"))
    screen.tap(starting("Resume Rummy"), starting("Bo, "), "6", "0", "The rest get 0")
    screen.record()
    screen.says("Bo wins")
    assert app.standings() == [-25, 100, 0]

    screen.tap("Back", "Statistics", "Game: All games", "Rummy (removed)")
    screen.says("Rummy: points per round")
    screen.tap("Play", starting("Your own game"), "Bring back Rummy")
    screen.says("The lowest total wins.")


def test_hearts_counts_down_its_points_and_takes_a_sweep_in_one_tap(app):
    screen = app.at(new_game(HEARTS, NAMES), SMALL_PHONE)
    screen.tap(starting("Anna, "), "13", "4")
    screen.says("9 of 26 are left")
    screen.tap("8")
    screen.says("That makes 25, and it must be 26.")
    screen.tap_seat("Cilla")
    screen.tap("9")
    screen.record()
    screen.tap(starting("Anna, "), "17+")
    screen.type("26", "Number")
    screen.tap("OK", "0", "0", "Record round")
    screen.says("Anna gets all 26.")
    screen.tap("Change it")
    screen.tap_seat("Anna")
    screen.tap("Took all")
    screen.record()
    assert app.standings() == [13, 30, 35]
    screen.tap("Rules")
    screen.says("scoring only", "queen of spades")


def test_a_loss_is_two_taps_and_can_be_corrected(app):
    screen = app.at(new_game(TENS, NAMES))
    screen.tap_seat("Bo")
    screen.record()
    screen.has(starting("Bo, 1 loss"))
    screen.tap("Scores", starting("Round 1"), "Cilla lost", "Save")
    screen.says("Cilla, 1 loss")
    assert app.standings() == [0, 0, 1]
