"""Changes at the table between rounds."""

from tests.support.games import LIVES, METERS, A, B, W, lose, new_game, sink
from tests.support.screen import starting
from tests.support.server import history

NAMES = ["Anna", "Bo", "Cilla", "David"]


def test_a_latecomer_sits_after_whom_they_choose(app):
    screen = app.at(sink(new_game(METERS, NAMES[:3]), [W, 4, 7], [3, W, 2]))
    screen.tap("Menu", "Add a player")
    screen.type("bo")
    screen.tap("Join the game")
    screen.says("Bo is already seated.")
    screen.type("David")
    screen.tap("After Anna", "Join the game")
    screen.has("David, 6 meters")
    assert app.standings("name") == ["Anna", "David", "Bo", "Cilla"]


def test_once_someone_is_out_the_next_game_is_suggested_and_lives_can_be_edited(app):
    screen = app.at(lose(new_game(LIVES, NAMES), B, B, B, A))
    screen.tap("Players", "Add a player")
    screen.says("it is fairer to join the next game")
    screen.type("Elsa")
    screen.tap("Lives: less", "Join the game")
    screen.has("Elsa, 1 life")


def test_a_latecomer_keeps_their_lives_when_an_earlier_round_is_corrected(app):
    screen = app.at(lose(new_game(LIVES, NAMES), A, B))
    screen.tap("Menu", "Add a player")
    screen.type("Elsa")
    screen.enter()
    screen.says("Elsa joined with 2 lives")
    screen.tap("Scores", starting("Round 2,"), "Bo lost a life", "Anna lost a life", "Save")
    screen.says("Round 2 was corrected")
    assert app.standings() == [1, 3, 3, 3, 2]


def test_a_player_leaves_and_comes_back(app):
    screen = app.at(new_game(LIVES, NAMES))
    screen.tap("Players", "David", "Leave the game")
    screen.has("David, 3 lives, left")
    screen.lose("Anna")
    screen.lose("Anna")
    screen.tap("Players", "David", "Come back")
    screen.says("David is back")
    screen.tap("Come back")
    screen.has("David, 1 life, plays first", "Cilla, 3 lives, dealer")


def test_reseating_handing_the_deal_and_renaming(app):
    screen = app.at(new_game(LIVES, NAMES))
    screen.tap("Players", "David", "Change seat", "Anna")
    screen.has("David, 3 lives, plays first")
    screen.tap("Menu", "Hand the deal", "Bo")
    screen.has("Bo, 3 lives, dealer")
    screen.tap("Players", "Bo", "Rename")
    screen.type("anna")
    screen.enter()
    screen.says("Anna is already seated.")
    screen.type("<b>{Bosse}</b>")
    screen.enter()
    screen.has("<b>{Bosse}</b>, 3 lives, dealer")
    assert app.standings("name") == ["Anna", "David", "<b>{Bosse}</b>", "Cilla"]


def test_catching_up_and_then_abandoning(app):
    screen = app.at(new_game(LIVES, NAMES))
    screen.tap("Menu", "Catch up", "Anna: less")
    screen.type("12", into="Bo")
    screen.tap("Cilla deals next", "Save")
    screen.says("Give a whole number from 0 to 9.")
    screen.type("0", into="Bo")
    screen.tap("Save")
    screen.has("Anna, 2 lives", "Bo, 0 lives, out, 4th", "Cilla, 3 lives, dealer")
    screen.tap("Menu", "End the game", "Abandon it")
    screen.says("Abandoned")
    (game,) = history(app.data)
    assert (game["status"], game["rounds"]) == ("abandoned", 0)
