"""Nights, past games, players and statistics from the screen."""

import re
from datetime import timedelta

from companion.scoring.log import End
from tests.support.games import EVENING, LIVES, METERS, B, C, W, do, lose, new_game, sink, stored
from tests.support.screen import DESKTOP, SMALL_PHONE, starting
from tests.support.server import history

NAMES = ["Anna", "Bo", "Cilla"]


def won_by_the_first(names=NAMES, hours=0):
    return lose(new_game(LIVES, names, at=EVENING + timedelta(hours=hours), lives=1), (B, C))


def test_a_night_gathers_its_games_and_has_a_recap_to_take_away(app):
    meters = sink(new_game(METERS, NAMES, at=EVENING + timedelta(hours=5.5)), (W, 4, 21))
    stored(app.data, won_by_the_first(), do(meters, End(counted=True)), won_by_the_first(hours=-48))
    screen = app.home(permissions=["clipboard-read", "clipboard-write"])
    screen.tap("History", starting("Friday 6 March 2026, Anna is champion with 2 wins"))
    screen.tap("Title and note")
    screen.type("At <b>the</b> cabin", into="Title")
    screen.type("Rain.", into="Note")
    screen.tap("Save")
    screen.says("At <b>the</b> cabin")
    screen.tap("Copy as text")
    screen.has("Copied")
    assert screen.page.evaluate("navigator.clipboard.readText()") == (
        "At <b>the</b> cabin, Friday 6 March 2026\nAnna is champion with 2 wins\n"
        "2 games, 19:00–00:31\nCilla sank deepest: 21\u00a0m\n\n"
        "1. Anna, 2 wins\n2. Bo, 0 wins\n3. Cilla, 0 wins\n\n"
        "Screw your neighbor: 1st Anna, 2nd Bo and Cilla\n"
        "Skittunnan: 1st Anna, 2nd Bo, 3rd Cilla\n\nRain."
    )
    name, picture = screen.download("Save as picture")
    assert (name, picture[:4]) == ("game-night-2026-03-06.png", b"\x89PNG")

    screen.tap("Back", "Game: All games", "Skittunnan")
    screen.lacks(starting("Wednesday 4 March"))
    screen.has(starting("At <b>the</b> cabin · Friday"))


def test_home_shows_tonight_so_far_until_the_table_ends_it(app):
    screen = app.at(new_game(LIVES, NAMES, lives=1))
    screen.lose("Bo", "Cilla")
    screen.tap("Share the result")
    assert screen.download("Save as picture")[1].startswith(b"\x89PNG")
    screen.tap("Close", "Back", starting("Tonight, Anna leads with 1 win"), "End the night")
    screen.reload().says("Anna is champion with 1 win")


def test_a_past_game_is_corrected_redated_deleted_brought_back_and_reopened(app):
    game = do(sink(new_game(METERS, NAMES), (W, 4, 7), (3, W, 2)), End(counted=True))
    stored(app.data, game)
    screen = app.home(DESKTOP)
    screen.tap("History", starting("Anna wins"))
    screen.says("Meters by round", "1st, Anna, 3 meters")
    screen.tap(starting("Round 2, "))
    screen.type("9", into="Anna")
    screen.tap("Save")
    screen.says("1st, Bo, 4 meters")

    screen.tap("Date")
    screen.type("2/3/2025", into="Date")
    screen.enter()
    screen.says("Day and month can’t be told apart")
    screen.type("24 dec 2025", into="Date")
    screen.enter()
    screen.says("Wednesday 24 December 2025")

    screen.tap("Players", "Bo", "It was someone else")
    screen.type("Bo K")
    screen.enter()
    screen.says("1st, Bo K, 4 meters")

    screen.tap("Delete")
    screen.says("This game is deleted")
    screen.tap("Back")
    screen.says("Finished games gather here")
    assert history(app.data) == []
    screen.tap("Menu", "Deleted games", starting("Bo K wins"), "Bring it back")
    screen.lacks("Bring it back")
    screen.tap("Reopen")
    screen.has("Record round", "Bo K, 4 meters")


def test_two_players_are_merged_and_history_follows(app):
    stored(app.data, won_by_the_first(), won_by_the_first(["Ana", "Bo", "David"], hours=1))
    screen = app.home(SMALL_PHONE)
    screen.tap("Players", "Anna", "Merge", "Cilla")
    screen.says("Cilla and Anna sat in the same game, on 2026-03-06")
    screen.tap("Ana")
    screen.says("Wins, 2, in 2 games", "Longest streak, 2 wins")
    screen.tap("Rename")
    screen.type("Annika")
    screen.enter()
    screen.lacks("Save")
    screen.tap("Colour", "Pink")
    screen.lacks("Pink")
    screen.tap("Back", "History")
    screen.has(re.compile("Annika is champion with 2 wins"))
    assert [game["standings"][0]["name"] for game in history(app.data)] == ["Annika", "Annika"]

    screen.tap("Players", "Annika", "Merge", "Separate Ana again")
    screen.says("Wins, 1, in 1 game")
    screen.tap("Archive")
    screen.has("Unarchive")
    screen.tap("Back")
    screen.says("Archived")
    screen.has("Ana")
