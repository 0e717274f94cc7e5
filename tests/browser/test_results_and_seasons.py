"""Results with no rounds, a season's table, and erasing."""

import re
from datetime import timedelta

from companion.keeper.keeper import local_now
from companion.scoring.log import Shelve
from tests.support.files import workbook
from tests.support.games import do, in_order
from tests.support.keepers import opened
from tests.support.screen import starting
from tests.support.server import history, until

TALL = (1280, 1100)


def test_a_result_of_any_game_is_kept_corrected_and_counted(app):
    screen = app.home(TALL)
    screen.tap(starting("Add a result"))
    screen.type("Yatzy", into="Name of the game")
    for name in ("Farmor", "Bo"):
        screen.type(name)
        screen.enter()
        screen.has(f"{name} won")
    screen.tap("Add a guest", "Add to history")
    screen.says("Tap the cup of whoever won.")
    screen.tap("Farmor won")
    screen.type("1998-07-14", into="Date")
    screen.tap("Add to history")
    screen.says("Tuesday 14 July 1998", "1st, Farmor")

    screen.tap("Correct", "Farmor won", "With scores")
    for name, score in (("Farmor", "210"), ("Bo", "many"), ("Guest", "12+3")):
        screen.type(score, into=f"{name}’s score")
    screen.tap("Save")
    screen.says("“many” is not a number.")
    screen.type("211,5", into="Bo’s score")
    screen.tap("Save")
    screen.says("1st, Bo, 211.5 points", "3rd, Guest, 15 points")
    screen.tap("Correct")
    screen.type("300", into="Guest’s score")
    screen.tap("Save")
    screen.says("1st, Guest, 300 points")
    screen.tap("Undo")
    assert len(history(app.data)) == 1

    screen.open("/statistics").has("Bo, 1 win in 1 game · average place 1.0, 100%, luck 33%")
    screen.tap("Period: All time", "Between two dates", "Show")
    screen.says("No games match")


def test_a_season_is_made_shown_on_home_and_narrows_the_history(app):
    now = local_now() - timedelta(minutes=5)
    crowd = ["Anna", "Bo", "Cilla", "David", "Elsa"]
    nights = [(crowd, 400), (crowd, 7), (crowd[::-1], 0), (crowd[::-1], 0)]
    opened(app.data, *(in_order(names, at=now - timedelta(days)) for names, days in nights))
    screen = app.screen(TALL).open("/statistics")
    screen.tap("Seasons", "New season")
    screen.type("<b>Thursdays</b>", into="Name of the season")
    screen.type(f"{now - timedelta(30):%Y-%m-%d}", into="First day")
    screen.type(f"{now + timedelta(30):%Y-%m-%d}", into="Last day")
    screen.tap("Save")
    screen.says("1. Elsa (+4), 2 wins in 3 games, 67% beaten")
    screen.tap("Place after each night: Elsa")
    screen.has("Place after each night: David")
    assert screen.download("Save as picture")[1].startswith(b"\x89PNG")
    screen.tap("Nights")
    screen.has("Period: <b>Thursdays</b>")
    screen.tap("Play")
    screen.has(starting("<b>Thursdays</b>, Elsa leads"))


def test_a_game_a_player_and_everything_are_erased_after_asking(app):
    opened(app.data, in_order(["Zeke", "Bo"]), gone := do(in_order("AB"), Shelve("deleted")))
    screen = app.screen().open(f"/past/{gone.id}")
    screen.tap("Erase for good", "Erase it")
    until(lambda: not list(app.data.rglob(f"{gone.id}.json")))

    screen.open("/players").tap("Zeke", "Erase", "Cancel")
    assert app.standings("name") == ["Zeke", "Bo"]
    screen.tap("Erase", "Erase them")
    screen.has("Bo")
    screen.lacks("Zeke")
    assert app.standings("name") == ["Guest", "Bo"]

    screen.open("/data").tap("Erase everything", "Erase it all")
    screen.says("Pick a game to play")
    assert history(app.data) == []


def test_a_workbooks_sheet_game_and_columns_are_chosen_in_the_preview(app):
    rows = [["Date", "Eva", "Per", "Bank"], ["2026-01-09", 5, 3, 20], ["2026-01-09", 1, 2, 30]]
    screen = app.screen(TALL).open("/data")
    screen.upload("league.xlsx", workbook(Old=[["A", "B"], [1, 2]], New=rows))
    screen.tap("New", re.compile("^(Game: |Choose the game)"))
    screen.type("Yatzy", into="Name of the game")
    screen.tap("A new game: Yatzy", "Highest wins", "A whole game in each row")
    screen.tap("Bank: A player’s scores", "Left out")
    screen.says("Eva 5 points, Per 3 points", "New players: Eva and Per.")
    screen.tap("Import")
    screen.says("Added 2 games")
    screen.open().has(starting("All games"))
    screen.lacks(starting("Yatzy, highest"))
