"""Only the latest few pages without a socket are held."""

from companion.launch.absent import MOST_ABSENT_PAGES
from scripts.wire import by_link
from tests.support.games import LIVES, new_game
from tests.support.screen import starting

NAMES = ["Anna", "Bo", "Cilla"]


def visit(address):
    with by_link(address) as page:
        page.open().until("New game")


def test_a_phone_whose_page_was_closed_while_it_slept_catches_up(app):
    game = new_game(LIVES, NAMES)
    awake = app.at(game)
    phone = app.screen().able_to_sleep().open(f"/game/{game.id}")
    phone.tap("Menu")
    phone.has("Catch up")
    with phone.asleep():
        awake.lose("Anna")
        awake.tap_seat("Bo")
        for _ in range(4 * MOST_ABSENT_PAGES):
            visit(phone.address)
    phone.has(starting("Anna, 2 lives"))
    phone.lacks("Catch up")
    phone.record()
    awake.has(starting("Bo, 2 lives"))
