"""Only the latest few pages without a socket are held."""

from companion.launch.absent import MOST_ABSENT_PAGES
from scripts.wire import by_link
from tests.support.games import LIVES, new_game
from tests.support.screen import starting
from tests.support.server import Server, until

NAMES = ["Anna", "Bo", "Cilla"]


def visit(address, session=""):
    with by_link(address) as page:
        page.open(session=session)
        if page.session != session:
            page.until("New game")
        return page.session


def is_resumed_after(address, others):
    first = visit(address)
    for _ in range(others):
        visit(address)
    return visit(address, first) == first


def test_a_page_is_held_until_too_many_others_have_come_and_gone(data):
    with Server(data, "--no-open", "--port", 0) as server:
        # The server notices a closed socket a moment later, so either can take another try.
        until(lambda: is_resumed_after(server.address, MOST_ABSENT_PAGES - 1))
        until(lambda: not is_resumed_after(server.address, 3 * MOST_ABSENT_PAGES))
    assert "Traceback" not in server.output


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
