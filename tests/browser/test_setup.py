"""Home, and seating the players."""

from playwright.sync_api import expect

from companion.keeper.keeper import local_now
from tests.support.games import LIVES, METERS, B, W, lose, new_game, sink, stored
from tests.support.screen import starting
from tests.support.server import history, until

TALL = (1280, 1400)


def test_bad_names_get_a_message_and_keep_what_was_typed(app):
    screen = app.home()
    screen.tap(starting("Screw your neighbor"))
    screen.add_players("Åsa", "Bo")
    screen.tap("Add")
    screen.says("Type a name first.")
    for typed, message in [
        ("a\u030aSA", "Åsa is already seated."),
        ("x" * 41, "A name can have at most 40 characters."),
    ]:
        screen.type(typed)
        screen.enter()
        screen.says(f"{message} Backspace brings back what you typed.")
        screen.page.keyboard.press("Backspace")
        expect(screen.box("Player name")).to_have_value(typed)
    screen.type(" ")
    screen.tap("Start")
    screen.says("This game needs at least 3 players.")
    screen.type("af Klint")
    screen.tap("Start")
    screen.has("af Klint, 3 lives")


def test_a_crowd_is_limited_or_offered_fewer_lives(app):
    screen = app.home(TALL)
    screen.tap(starting("Skittunnan"))
    screen.add_players(*(f"P{n}" for n in range(10)))
    screen.type("One more")
    screen.enter()
    screen.says("This game takes at most 10 players.")
    screen.tap("Start")
    screen.has("P9, 0 meters")
    screen.tap("Back", starting("Screw your neighbor"))
    screen.says("With 10 players, fewer lives keep the game short.")
    screen.tap("Use 2 lives", "Start")
    screen.has("P0, 2 lives, dealer")


def test_the_crowd_and_the_options_are_remembered_over_a_restart(app):
    screen = app.home(TALL)
    screen.tap(starting("Screw your neighbor"))
    screen.add_players("Anna", "Bo", "Cilla", "David")
    screen.tap("Lives each: more", "Move David up")
    screen.says("David has seat 3.")
    screen.tap("Cilla", "Start")
    screen.has("Cilla, 4 lives, dealer", "Anna, 4 lives, plays first")
    assert app.standings("name") == ["Anna", "Bo", "David", "Cilla"]

    app.crash()
    app.serve()
    screen.open().tap(starting("Screw your neighbor"))
    screen.has("Anna, deals first")
    screen.tap("Clear seats", "Seat Cilla", "Seat Bo", "Seat Anna", "Start")
    screen.has("Cilla, 4 lives, dealer")
    assert app.standings("name") == ["Cilla", "Bo", "Anna"]


def test_the_first_dealer_can_be_drawn_at_random(app):
    screen = app.home(TALL)
    screen.tap(starting("Skittunnan"))
    screen.add_players("Anna", "Bo")

    def bo_is_drawn():
        screen.press("Random dealer")
        return screen.button("Bo, deals first").count()

    assert until(bo_is_drawn)


def test_home_resumes_a_game_and_offers_to_count_last_nights(app):
    tonight = lose(new_game(LIVES, ["Anna", "Bo", "Cilla"], at=local_now()), B)
    stored(app.data, tonight, sink(new_game(METERS, ["David", "Elsa"]), [W, 3]))
    screen = app.home()
    screen.says("Last played 2026-03-06 19:01. Count it as it stands?")
    screen.tap("Count it")
    screen.has("David wins, Skittunnan · 2 players · 1 round")
    assert history(app.data)[0]["played"] == "2026-03-06T19:01:00+01:00"
    screen.tap(starting("Resume Screw your neighbor"))
    screen.has("Bo, 2 lives, dealer")
    screen.once_at("/game/").page.go_back()
    screen.tap(starting("David wins"))
    screen.has("Rematch")


def test_an_address_that_leads_nowhere_shows_home(app):
    app.screen().open("/game/gone").has(starting("Skittunnan"))


def test_names_that_are_typed_without_a_pause_arrive_whole_however_late_the_server_answers(app):
    names = ["Anna", "Bo", "Cilla", "David", "af Klint", "Greta"]
    screen = app.screen(TALL).with_a_slow_line().open("/new/skittunnan")
    expect(screen.box("Player name")).to_be_focused()
    screen.page.keyboard.type("".join(f"{name}\n" for name in [*names, "Hnas"]), delay=20)
    screen.has("Remove Hnas")
    for _ in "\nnas":
        screen.page.keyboard.press("Backspace")
    screen.page.keyboard.type("ans\nIda", delay=20)
    screen.has("Remove Hans")
    screen.tap("Start")
    screen.has("Record round")
    assert app.standings("name") == [*names, "Hans", "Ida"]


def test_a_number_is_not_rewritten_while_it_is_typed(app):
    screen = app.screen(TALL).with_a_slow_line().open("/new/hearts")
    screen.add_players("Anna", "Bo", "Cilla")
    screen.type("0", into="Points")
    screen.says("Give a whole number")
    screen.page.keyboard.type("+1250", delay=60)
    screen.says("3 players · Anna deals first")
    expect(screen.box("Points")).to_have_value("0+1250")
    screen.tap("Start")
    screen.says("to 1250 points")


def test_a_half_typed_name_is_all_that_the_field_holds_when_one_comes_back(app):
    screen = app.screen().open("/new/hearts")
    for seated, come_back in (("Anna", screen.reload), ("Bo", lambda: screen.tap("Rules", "Back"))):
        screen.type(f"{seated}\nCil")
        screen.has(f"Remove {seated}")
        come_back()
        screen.box("Player name").click()
        expect(screen.box("Player name")).to_have_value("Cil")
